"""The file of accepted findings, which a team commits beside its characters."""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import yaml
from filelock import SoftFileLock, Timeout

from dramaturg.core.accepted import Accepted, AcceptedFinding
from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.core.record import validated
from dramaturg.formats import accepted_text, yaml_values
from dramaturg.formats.source import Source

DEFAULT_FILE = Path("dramaturg-accepted.yaml")
WAIT_SECONDS = 30
NEW_FILE = """\
# Findings that fail no gate. `dramaturg accept` and `dramaturg review` write here, and keep your
# comments. Only an entry's id is matched. Delete an entry to make its finding count again.
format: 1
"""
PathLike = str | os.PathLike[str]


def accepted_path(path: PathLike | None) -> Path:
    return Path(path).expanduser() if path else DEFAULT_FILE


def read_accepted(path: PathLike | None = None) -> Accepted:
    """What the file says, or nothing accepted if there is no such file yet."""
    source = Source(accepted_path(path))
    return _parsed(source, _text(source))


def edit_accepted(
    path: PathLike | None = None,
    *,
    add: Iterable[AcceptedFinding] = (),
    remove: Collection[str] = (),
    least_confidence: Mapping[str, float | None] | None = None,
) -> Accepted:
    """Changes the file in one step, whoever else is writing it, and gives what it then says.

    `add` leaves an entry that is there already, unless it gives a new reason. `remove` has ids.
    A `least_confidence` of None takes that kind's limit away.
    """
    source = Source(accepted_path(path))
    with _locked(source.path.resolve()):
        text = _text(source)
        held = _parsed(source, text)
        new = {entry.id: entry for entry in add if _says_more(entry, held.by_id.get(entry.id))}
        gone = held.by_id.keys() & {*remove, *new}
        limits = {kind.lower(): least for kind, least in (least_confidence or {}).items()}
        wanted = _wanted(held, new.values(), gone, limits)
        if text and wanted == held:
            return held
        text = text or NEW_FILE
        # Lines cannot be edited in every layout that YAML allows. The check below tells.
        with suppress(ValueError, yaml.YAMLError, InputError):
            if limits:
                text = accepted_text.with_least_confidence(text, held, limits)
            if new or gone:
                text = accepted_text.with_entries(text, held, new.values(), gone)
            if _meaning(written := _parsed(source, text)) == _meaning(wanted):
                _replace(source, text)
                return written
    raise source.error(
        "cannot be changed without rewriting it; put each entry on lines of its own, "
        "with no [ ] or { } around them"
    )


def _says_more(entry: AcceptedFinding, old: AcceptedFinding | None) -> bool:
    return old is None or entry.reason not in ("", old.reason)


def _wanted(
    held: Accepted,
    new: Iterable[AcceptedFinding],
    gone: Collection[str],
    limits: Mapping[str, float | None],
) -> Accepted:
    entries = [*(entry for entry in held.accepted if entry.id not in gone), *new]
    kept = {k: v for k, v in {**held.least_confidence, **limits}.items() if v is not None}
    try:
        return validated(Accepted, {"accepted": entries, "least_confidence": kept})
    except ValueError as error:
        raise InputError(str(error)) from None


def _meaning(held: Accepted) -> object:
    return held.by_id, held.least_confidence


def _text(source: Source) -> str:
    text = source.whole_text() if source.path.exists() else ""
    return text if text.strip() else ""


def _parsed(source: Source, text: str) -> Accepted:
    try:
        records, _ = yaml_values.by_document(text)
        if len(records) > 1 or not all(isinstance(record, dict) for _, record in records):
            raise ValueError("should be one YAML document with the keys format and accepted")
        return validated(Accepted, records[0][1]) if records else Accepted()
    except ValueError as error:
        raise source.error(str(error)) from None


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """A soft lock is gone once released, and so is never committed with the file."""
    lock = path.with_name(f".{path.name}.lock")
    try:
        with SoftFileLock(lock, timeout=WAIT_SECONDS):
            yield
    except Timeout:
        raise InputError(
            f"{path} is being written. If nothing is running, delete {lock}."
        ) from None
    except (PermissionError, FileExistsError, NotADirectoryError) as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    except OSError as error:
        raise IncompleteError(f"Could not write {path}: {error.strerror}.") from error


def _replace(source: Source, text: str) -> None:
    """A reader sees the old file or the new one. Windows line ends stay, for the sake of diffs."""
    path = source.path.resolve()
    partial = path.with_name(f".{path.name}.partial")
    is_windows = path.exists() and b"\r\n" in source.head
    try:
        partial.write_text(text, encoding="utf-8", newline="\r\n" if is_windows else "\n")
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
