"""Output from a stored run."""

import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from dramaturg.api.folders import PathLike, run_folder, stamps
from dramaturg.api.options import one_of
from dramaturg.core.errors import InputError
from dramaturg.formats.feedback import read_feedback
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.gate.thresholds import WHOLE_RUN
from dramaturg.reports import exports
from dramaturg.runs import store as stores
from dramaturg.runs.stored_run import StoredRun


class RunKind(NamedTuple):
    """Where the code for one kind of run is. It is imported only for a run of that kind."""

    result: str
    page: str
    exports: str


CAM = RunKind("runs.score_run:ScoreRun", "reports.score_page:write", "reports.score_exports")
KINDS = {
    "score": CAM,
    "play": CAM,
    "arena": RunKind(
        "runs.arena_run:ArenaRun", "reports.arena_page:write", "reports.arena_exports"
    ),
    "playtest": RunKind(
        "runs.playtest_run:PlaytestRun", "reports.playtest_page:write", "reports.playtest_exports"
    ),
    "interview": RunKind(
        "runs.interview_run:InterviewRun",
        "reports.interview_page:write",
        "reports.interview_exports",
    ),
}
# The function that gives each form's rows, and how they are written.
FORMS = {
    "turns": ("turn_rows", exports.json_lines),
    "conversations": ("conversation_rows", exports.json_lines),
    "csv": ("table_rows", exports.csv_lines),
    "preferences": ("preference_rows", exports.json_lines),
    "junit": ("test_cases", exports.junit_lines),
    "rpbench": ("result_rows", exports.json_lines),
}
Run = TypeVar("Run", bound=StoredRun)


def _imported(name: str) -> Any:
    return pkgutil.resolve_name(f"dramaturg.{name}")


def _kind(store: stores.Store) -> RunKind:
    kind = store.get("settings")["kind"]
    if kind not in KINDS:
        raise InputError(
            f"{store.folder} holds only the calls of `dramaturg {kind}`, and no results."
        )
    return KINDS[kind]


def load(run: PathLike) -> Any:
    """The result of a stored run, as the function that made it returned it.

    Args:
        run: Its folder.
    """
    with stores.reading(Path(run)) as store:
        return _imported(_kind(store).result).load(store)


def load_as(run: PathLike, wanted: type[Run]) -> Run:
    found = load(run)
    if not isinstance(found, wanted):
        raise InputError(
            f"{found.path} is a run of `dramaturg {found.settings['kind']}`, which cannot be "
            "used here."
        )
    return found


def report(run: PathLike, *, out: PathLike | None = None) -> Path:
    """Writes a run's HTML report again, and returns its path.

    Args:
        run: The run, or its folder.
        out: The file to write. By default the run's own, or one in a default folder if the run is
            read-only.
    """
    with stores.reading(Path(run)) as store:
        kind, path = _kind(store), Path(out) if out else None
        if not (path or stores.is_writable(store.folder)):
            path = run_folder(None, "report", stamps([run])) / stores.REPORT_FILE
        return Path(_imported(kind.page)(_imported(kind.result).load(store), store, path))


def export(
    run: PathLike,
    as_: str = "turns",
    *,
    feedback: Inputs = None,
    character: str | None = None,
    accepted: PathLike | None = None,
) -> Iterator[str]:
    """The lines that `dramaturg export` prints.

    Args:
        run: The run, or its folder.
        as_: The form, such as "turns", "csv", "preferences", "junit" or "rpbench".
        feedback: Files of writers' corrections, to add to preferences.
        character: Keeps only this character's rows.
        accepted: A file of accepted findings, in place of the one that the run was made with.
    """
    found = load(run).with_accepted(accepted) if accepted else load(run)
    module = _imported(KINDS[found.settings["kind"]].exports)
    forms = [name for name, (rows, _) in FORMS.items() if hasattr(module, rows)]
    rows, lines = FORMS[one_of("For this run, --as", as_, *forms)]
    if feedback and (rows, module.__name__) != ("preference_rows", f"dramaturg.{CAM.exports}"):
        raise InputError("--feedback goes with --as preferences, on a run of score or play.")
    extra = [read_feedback(sources_of(feedback))] if feedback else []
    given = getattr(module, rows)(found, *extra)
    if rows == "test_cases" and character:
        return lines(_cases_of(character, list(given)))
    return lines(row for row in given if character in (None, row.get("character")))


def _cases_of(character: str, cases: list[exports.Row]) -> list[exports.Row]:
    """What fails the whole run fails each character, and a suite of no tests is not green."""
    names = sorted({case["character"] for case in cases} - {WHOLE_RUN})
    if character not in names:
        raise InputError(f"The run has no test of '{character}', only of {', '.join(names):.300}.")
    return [case for case in cases if case["character"] in (character, WHOLE_RUN)]
