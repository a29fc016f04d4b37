"""Finds the sources behind what a user passes: paths, folders, standard input or records."""

import os
import shutil
import sys
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from dramaturg.core.errors import InputError
from dramaturg.core.record import Record
from dramaturg.formats.source import InMemory, SourceFile

Input = str | os.PathLike[str] | dict[str, Any] | Record
Inputs = Input | Iterable[Input] | None
# A folder with one of these is a character, or a run, and not a collection of files.
CHARACTER_FOLDER, RUN_FOLDER = "system_prompt.txt", "run.sqlite"
# A run that was put in a folder of its own input leaves this there.
SHARED_FOLDER = ".dramaturg-input"
FEEDBACK_FILE = "feedback.jsonl"


def listed(inputs: Inputs) -> list[Input]:
    if inputs is None:
        return []
    return [inputs] if isinstance(inputs, str | os.PathLike | dict | Record) else list(inputs)


def sources_of(inputs: Inputs) -> list[SourceFile]:
    given = listed(inputs)
    paths = [Path(item).expanduser() for item in given if isinstance(item, str | os.PathLike)]
    records = [item for item in given if not isinstance(item, str | os.PathLike)]
    found = list({s.path.resolve(): s for path in paths for s in _sources(path)}.values())
    values = [record.data() if isinstance(record, Record) else record for record in records]
    return [*found, InMemory(values)] if values else found


def _sources(path: Path) -> list[SourceFile]:
    try:
        if str(path) == "-":
            return [_spooled(sys.stdin.buffer, "standard input")]
        if path.is_dir():
            return list(_inside(path)) or [SourceFile(path)]
        if path.is_file():
            return [SourceFile(path)]
        with path.open("rb") as pipe:
            return [_spooled(pipe, str(path))]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _inside(root: Path) -> Iterator[SourceFile]:
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        is_only_run = RUN_FOLDER in files and SHARED_FOLDER not in files and Path(folder) != root
        if RUN_FOLDER in files:
            files = list(beside_run(Path(folder)).intersection(files))
        if CHARACTER_FOLDER in files or is_only_run:
            folders.clear()
            yield from [SourceFile(Path(folder))] if CHARACTER_FOLDER in files else []
            continue
        paths = (Path(folder, name) for name in sorted(files) if not name.startswith((".", "~$")))
        yield from (SourceFile(path, in_folder=True) for path in paths if path.is_file())


def beside_run(folder: Path) -> set[str]:
    """The names of what a run's folder holds besides the run."""
    names = (path.name for path in folder.glob("*"))
    ours = (".", RUN_FOLDER, "report.html", FEEDBACK_FILE)
    return {name for name in names if not name.startswith(ours)}


def _spooled(stream: BinaryIO, label: str) -> SourceFile:
    """A stream can be read only once, and telling its format takes a first look."""
    with tempfile.NamedTemporaryFile(prefix="dramaturg-", delete=False) as copy:
        source = SourceFile(Path(copy.name), label)
        weakref.finalize(source, os.unlink, copy.name)
        shutil.copyfileobj(stream, copy)
    return source
