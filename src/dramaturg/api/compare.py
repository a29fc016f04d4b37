"""Did it get worse?"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dramaturg.api.folders import PathLike, run_folder, stamps
from dramaturg.cam.voice.results import HabitChanges
from dramaturg.core.errors import InputError
from dramaturg.gate.breaches import MissedLimit
from dramaturg.gate.comparison import Change, changes, paired
from dramaturg.gate.thresholds import Thresholds
from dramaturg.reports import compare_page
from dramaturg.runs import comparability
from dramaturg.runs import store as stores
from dramaturg.runs.compared_lines import Example, LineFinder
from dramaturg.runs.compared_sides import Changes, outcome_of
from dramaturg.runs.comparing import Side, cam_side
from dramaturg.runs.comparison import Comparison
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.store import Store
from dramaturg.runs.turns import Turns
from dramaturg.runs.voices import habit_changes

MARGIN = 0.02
# How many changes, and how many notes, are given their lines.
EXPLAINED = 200


class Measured(NamedTuple):
    sides: Sequence[Side]
    outcome: Changes
    examples: dict[Hashable, list[Example]]
    habits: HabitChanges
    breaches: list[MissedLimit]


def compare(
    before: PathLike,
    after: PathLike,
    *,
    margin: float = MARGIN,
    allow_missing: bool = False,
    fail_on: str | None = None,
    fail_on_new: bool = False,
    accepted: PathLike | None = None,
    out: PathLike | None = None,
) -> Comparison:
    """Compares two runs, and writes the result as HTML, Markdown and JUnit.

    Args:
        before: The run to hold to, or its folder.
        after: The run after the change.
        margin: The smallest change in a score that matters, from 0 to 1.
        allow_missing: Lets a character be in one run only.
        fail_on: "error" or "warning": the gate fails if `after` has a finding this grave.
        fail_on_new: The gate fails if `after` has an error that `before` lacks.
        accepted: The file of findings that fail nothing. By default that of `after`.
        out: The folder to write to.
    """
    if not 0 <= margin < 1:
        raise InputError("--margin should be from 0 to 1.")
    limits = Thresholds.parse(None, None, fail_on=fail_on)
    with stores.reading(Path(before)) as old, stores.reading(Path(after)) as new:
        comparability.check_comparable(old, new)
        if old.get("settings")["kind"] == "interview":
            if limits or fail_on_new or accepted:
                raise InputError("An interview has no findings to fail on or to accept.")
            found = _of_interviews(old, new, margin)
        else:
            gate = replace(GateSettings.load(new, accepted), thresholds=limits)
            if gate.only_warns and (fail_on_new or limits.fail_on == "error"):
                raise InputError(comparability.NO_ERRORS)
            found = _of_cam(old, new, margin, gate)
        signature = new.get("settings")["signature"]
    problems, notes = comparability.caveats(found.sides, allow_missing, fail_on_new)
    verdict = found.outcome.verdict(margin)
    options = (margin, allow_missing, fail_on, fail_on_new, accepted)
    comparison = Comparison(
        "inconclusive" if problems and verdict != "worse" else verdict,
        *found.outcome,
        found.examples,
        found.habits,
        problems,
        found.breaches,
        fail_on_new,
        margin,
        (old.folder, new.folder),
        signature,
        dict.fromkeys(notes, 0),
        run_folder(out, "compare", stamps([before, after]), *options),
    )
    compare_page.write(comparison)
    return comparison


def _of_interviews(old: Store, new: Store, margin: float) -> Measured:
    from dramaturg.runs.interview_comparing import Interviews

    both = Interviews(old, new)
    pairs = paired(*(side.observations for side in both.sides))
    overall, cast = ([*map(both.named, each)] for each in changes(pairs, margin, both.undirected))
    outcome = Changes(overall, cast, [], [])
    return Measured(both.sides, outcome, _explained(outcome, both.examples), HabitChanges(), [])


def _of_cam(old: Store, new: Store, margin: float, gate: GateSettings) -> Measured:
    sides = before, after = cam_side(old, gate), cam_side(new, gate)
    comparability.check_standards(before, after)
    lines = LineFinder(sides, [Turns(store, gate.accepted) for store in (old, new)])
    outcome = outcome_of(lines, margin)
    examples = _explained(outcome, lines.of_change)
    examples |= {note.key: lines.of_note(note) for note in outcome.notes[:EXPLAINED]}
    breaches = list(gate.missed(new, after.cast, pending=0))
    return Measured(sides, outcome, examples, habit_changes(old, new), breaches)


def _explained(
    outcome: Changes, lines_of: Callable[[Change], list[Example]]
) -> dict[Hashable, list[Example]]:
    moved = sorted(
        (change for change in (*outcome.overall, *outcome.by_character) if change.change.value),
        key=lambda c: (c.character is not None, c.verdict != "worse", -abs(c.change.value)),
    )
    return {(change.character, change.metric): lines_of(change) for change in moved[:EXPLAINED]}
