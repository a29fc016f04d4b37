"""Output from a stored run."""

from collections.abc import Iterator
from pathlib import Path

from dramaturg.api.folders import PathLike
from dramaturg.core.errors import InputError
from dramaturg.reports import exports, score_page
from dramaturg.runs import store as stores
from dramaturg.runs.score_run import ScoreRun

EXPORTS = {
    "turns": (exports.turn_rows, exports.json_lines),
    "conversations": (exports.conversation_rows, exports.json_lines),
    "csv": (exports.table_rows, exports.csv_lines),
}


def load(run: PathLike) -> ScoreRun:
    """The result of a stored run, as the function that made it returned it."""
    with stores.reading(Path(run)) as store:
        return ScoreRun.load(store)


def report(run: PathLike, *, out: PathLike | None = None) -> Path:
    """Writes a run's HTML report again, and returns its path."""
    with stores.reading(Path(run)) as store:
        return score_page.write(ScoreRun.load(store), store, Path(out) if out else None)


def export(run: PathLike, as_: str = "turns") -> Iterator[str]:
    """The lines that `dramaturg export --as` prints."""
    if as_ not in EXPORTS:
        raise InputError(f"Cannot export as '{as_}'; use {', '.join(EXPORTS)}")
    rows, lines = EXPORTS[as_]
    return lines(rows(load(run)))
