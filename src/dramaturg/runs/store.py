"""The SQLite file of a run: one writer, and nothing half written after a kill."""

import json
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.runs.migrations import APPLICATION_ID, MIGRATIONS

STORE_FILE = "run.sqlite"
REPORT_FILE = "report.html"
LOCK_FILE = ".dramaturg.lock"
DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR")


def is_run(path: Path) -> bool:
    return (path / STORE_FILE).is_file() or (path.name == STORE_FILE and path.is_file())


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Store:
    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder, self.db = folder, db

    def get(self, key: str, default: Any = None) -> Any:
        row = self.db.execute("SELECT data FROM meta WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else default

    def set(self, key: str, value: Any) -> None:
        self.db.execute("REPLACE INTO meta VALUES (?, ?)", (key, to_json(value)))

    def refusal(self, what: str) -> InputError:
        return InputError(f"{self.folder} holds a run with {what}. Choose another --out.")


@contextmanager
def reading(path: Path) -> Iterator[Store]:
    """Needs no write access, and changes nothing that the run holds."""
    if not is_run(path):
        raise InputError(f"{path}: not a run; a run is a folder that holds {STORE_FILE}")
    folder = path if path.is_dir() else path.parent
    with _explained(folder / STORE_FILE), _readable(folder / STORE_FILE) as db:
        db.execute("PRAGMA query_only = ON")
        store = Store(folder, db)
        if store.get("settings") is None:
            raise InputError(f"{folder}: the run is empty; run its command again")
        yield store


@contextmanager
def writing(folder: Path) -> Iterator[Store]:
    path = folder / STORE_FILE
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / LOCK_FILE, timeout=0))
        except Timeout:
            raise InputError(f"{folder} is in use by another Dramaturg process.") from None
        except OSError as error:
            raise InputError(f"{folder}: cannot be a run folder: {error.strerror}") from None
        with _explained(path), _connect(path) as db:
            _migrate(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            yield Store(folder, db)


@contextmanager
def _readable(path: Path) -> Iterator[sqlite3.Connection]:
    """The run's own file, or a copy where SQLite or a migration would have to write to it."""
    log = path.with_name(f"{path.name}-wal")
    can_share = is_writable(path) and is_writable(path.parent)
    if can_share or not log.exists():
        # SQLite keeps readers in step with a writer through files that it makes beside the store.
        with _connect(path, "" if can_share else "immutable=1") as db:
            if _layout(db, path) == len(MIGRATIONS):
                yield db
                return
    with tempfile.TemporaryDirectory() as folder:
        try:
            for file in filter(Path.exists, (path, log)):
                shutil.copyfile(file, Path(folder, file.name))
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from None
        with _connect(Path(folder, path.name)) as db:
            _migrate(db, path)
            yield db


def _connect(path: Path, query: str = "") -> closing[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?{query}" if query else path
    return closing(sqlite3.connect(address, timeout=30, check_same_thread=False, uri=bool(query)))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith(DISK_ERRORS):
            raise IncompleteError(
                f"Could not write {path}: {error}. Free some space and run the command again; "
                "finished work is kept."
            ) from error
        raise InputError(f"{path}: cannot be used as a run: {error}") from error


def _layout(db: sqlite3.Connection, path: Path) -> int:
    [[version]], [[owner]] = db.execute("PRAGMA user_version"), db.execute("PRAGMA application_id")
    if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise InputError(f"{path}: is a database, but not a Dramaturg run")
    if version > len(MIGRATIONS):
        raise InputError(f"{path}: was written by a newer Dramaturg; upgrade to open it")
    return int(version)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    version = _layout(db, path)
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        stamps = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        db.executescript(f"BEGIN; {step} {stamps} COMMIT;")
