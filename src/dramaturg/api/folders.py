"""Where a run goes when the user does not say, and what a folder that is given stands for."""

import os
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import TypeGuard

from dramaturg.core.record import digest
from dramaturg.formats.inputs import SHARED_FOLDER, beside_run
from dramaturg.formats.source import SourceFile
from dramaturg.runs.store import STORE_FILE, is_run

PathLike = str | os.PathLike[str]
RUNS = Path("dramaturg-runs")


def run_folder(out: PathLike | None, command: str, *settings: object) -> Path:
    """The default is named after the settings, so the same command finds its run again."""
    return Path(out).expanduser() if out else RUNS / f"{command}-{digest(repr(settings))[:8]}"


def last_and_next(first: Path) -> tuple[Path, Path]:
    """The same command's runs are `first`, `first-2` and so on."""
    endings = (path.name.rpartition("-")[2] for path in first.parent.glob(f"{first.name}-*"))
    last = max((int(text) for text in endings if text.isdecimal()), default=int(first.exists()))
    names = (f"{first.name}-{number}" if number > 1 else first.name for number in (last, last + 1))
    return first.with_name(next(names)), first.with_name(next(names))


def names_a_run(given: object) -> TypeGuard[PathLike]:
    return isinstance(given, str | os.PathLike) and is_run(Path(given))


def stands_for_its_run(given: object, out: PathLike | None) -> TypeGuard[PathLike]:
    """A folder of input that was also made a run's folder is still a folder of input."""
    if not names_a_run(given):
        return False
    path = Path(given)
    is_out = out is not None and path.resolve() == Path(out).expanduser().resolve()
    return not ((path / SHARED_FOLDER).exists() or (is_out and beside_run(path)))


def mark_if_shared(folder: Path, sources: Iterable[SourceFile]) -> None:
    root = folder.resolve()
    files = (source.path for source in sources if source.label == str(source.path))
    if any(file.parent.resolve().is_relative_to(root) for file in files):
        (folder / SHARED_FOLDER).touch()


def stamps(sources: Iterable[SourceFile | PathLike]) -> list[object]:
    """What changes when these inputs do. A copy can keep a file's time of writing, but not both."""
    paths = (source.path if isinstance(source, SourceFile) else Path(source) for source in sources)
    paths = (path / STORE_FILE if is_run(path) else path for path in paths)
    return [
        (path.resolve(), (stat := path.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        if path.name and path.exists()
        else uuid.uuid4()
        for path in paths
    ]
