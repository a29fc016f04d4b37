"""Did it get worse?"""

from collections.abc import Iterator
from pathlib import Path

from dramaturg.api.folders import PathLike, run_folder, stamps
from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.gate.comparison import changes, paired, verdict_of
from dramaturg.gate.coverage import MOST_UNCHECKED
from dramaturg.reports import compare_page
from dramaturg.runs import comparing
from dramaturg.runs import store as stores
from dramaturg.runs.comparing import Comparison, Side
from dramaturg.runs.results import Results
from dramaturg.runs.transcripts import Transcripts

MARGIN = 0.02
EXPLAINED = 60


def compare(
    before: PathLike,
    after: PathLike,
    *,
    margin: float = MARGIN,
    allow_missing: bool = False,
    out: PathLike | None = None,
) -> Comparison:
    """Compares two runs, and writes the result to `out` as HTML, Markdown and JUnit.

    A change smaller than `margin`, on a scale from 0 to 1, does not matter.
    """
    if not 0 <= margin < 1:
        raise InputError("--margin should be from 0 to 1.")
    with stores.reading(Path(before)) as old, stores.reading(Path(after)) as new:
        comparing.check_comparable(old, new)
        for store in (old, new):
            _check_finished(store)
        is_interview = old.get("settings")["kind"] == "interview"
        if is_interview:
            from dramaturg.runs import interview_comparing

            (first, second), undirected = interview_comparing.sides(old, new)
        else:
            first, second, undirected = comparing.cam_side(old), comparing.cam_side(new), []
        _check_standards(first, second)
        pairs = paired(first.observations, second.observations)
        overall, by_character = changes(pairs, margin, undirected)
        fallen = sorted(
            (c for c in (*overall, *by_character) if c.verdict == "worse"),
            key=lambda c: c.change.value,
        )
        explain = interview_comparing.examples if is_interview else comparing.cam_examples
        examples = {
            (c.character, c.metric): explain((old, new), pairs, c) for c in fallen[:EXPLAINED]
        }
        signature = new.get("settings")["signature"]
    missing = list(_missing(first, second))
    problems = [
        *_failures(first, second),
        *_unread(first, second),
        *([] if allow_missing else missing),
    ]
    verdict = verdict_of(overall, by_character, margin)
    comparison = Comparison(
        "inconclusive" if problems and verdict != "worse" else verdict,
        overall,
        by_character,
        examples,
        problems,
        margin,
        (old.folder, new.folder),
        signature,
        dict.fromkeys(missing if allow_missing else (), 0),
        run_folder(out, "compare", stamps([before, after]), margin, allow_missing),
    )
    compare_page.write(comparison)
    return comparison


def _check_finished(store: stores.Store) -> None:
    """Work that failed is counted as failures; work that was never tried cannot be."""
    if Transcripts(store).untried() or Results(store).untried():
        raise IncompleteError(f"{store.folder} is incomplete. Run its command again, then compare.")


def _check_standards(before: Side, after: Side) -> None:
    shared = before.standards.keys() & after.standards.keys()
    if differing := sorted(
        name for name in shared if before.standards[name] != after.standards[name]
    ):
        raise InputError(
            f"These runs checked {', '.join(differing[:5])} against different facts or "
            "hints, so a trait that was "
            "deleted would also lose its test. Write one brief (dramaturg brief CHARACTER) "
            "and rescore both: "
            "dramaturg score RUN --brief brief.yaml --out NEW"
        )


def _missing(before: Side, after: Side) -> Iterator[str]:
    measured = [
        {(o.character, metric) for o in side.observations for metric in o.scores}
        for side in (before, after)
    ]
    for name, side, other in (("BEFORE", before, after), ("AFTER", after, before)):
        if absent := sorted(other.failures.keys() - side.failures.keys()):
            yield (
                f"{len(absent)} missing from {name}: {', '.join(absent[:10])}. --allow-missing "
                "lets that pass."
            )
    if lost := sorted(
        f"{name} ({metric})" for name, metric in measured[0] - measured[1] if name in after.failures
    ):
        yield f"Measured in BEFORE and not in AFTER: {', '.join(lost[:10])}."


def _unread(before: Side, after: Side) -> Iterator[str]:
    for name, side in (("BEFORE", before), ("AFTER", after)):
        yield from (f"In {name}, {gap}." for gap in side.unread[:10])


def _failures(before: Side, after: Side) -> Iterator[str]:
    for name, side in (("BEFORE", before), ("AFTER", after)):
        failed, total = (sum(counts[n] for counts in side.failures.values()) for n in (0, 1))
        worst = [
            who
            for who, (count, replies) in side.failures.items()
            if count > max(1, 4 * MOST_UNCHECKED * replies)
        ]
        if failed > MOST_UNCHECKED * total or worst:
            yield (
                f"{failed} of {total} replies failed in "
                f"{name}{''.join(f', many of them by {who}' for who in worst[:3])}."
            )
