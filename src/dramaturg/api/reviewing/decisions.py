"""Writes a writer's decisions and marks to the accepted and feedback files."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from dramaturg.api.reviewing.workbench import Workbench
from dramaturg.core.accepted import AcceptedFinding
from dramaturg.core.errors import InputError
from dramaturg.core.feedback import Aspect, Feedback, Mark, View
from dramaturg.core.record import Record
from dramaturg.core.results import Finding, Turn
from dramaturg.formats.accepted import edit_accepted
from dramaturg.formats.feedback import edit_feedback
from dramaturg.runs.inbox import Filter

# Tells a false alarm from a known fault that `accept` let pass, which says nothing of a check.
NO_FAULT = "No fault"
# The files are for people to read, and are read again at each decision.
MOST_AT_ONCE = 1000
DecisionName = Literal["confirmed", "accepted", "open"]


class Decision(Record):
    conversation: str
    turn: int
    id: str
    state: DecisionName
    reason: str = NO_FAULT
    also_confirmed: bool = False
    """For undoing: a known fault is both confirmed and accepted."""


class MarkChange(Record):
    """Only what was changed. A view of "" takes that mark away."""

    conversation: str
    turn: int
    text: str = ""
    marks: dict[Aspect, View | Literal[""]] = {}  # noqa: RUF012
    correction: str | None = None


def decide(bench: Workbench, decisions: Sequence[Decision]) -> list[Decision]:
    """Gives the decisions that undo these."""
    found = [(d, *_finding(bench, d)) for d in {d.id: d for d in decisions}.values()]
    accepted, confirmed = bench.accepted.by_id, bench.confirmed
    add = [
        AcceptedFinding.of(t.character, f, d.reason) for d, t, f in found if d.state == "accepted"
    ]
    remove = [d.id for d, _, _ in found if d.state != "accepted" and d.id in accepted]
    confirm = [(t, d.id) for d, t, _ in found if d.state == "confirmed" or d.also_confirmed]
    # The new decision is written before the old one goes, so a failed write loses neither.
    if add:
        restated = [e.id for e in add if accepted.get(e.id, e).reason != e.reason]
        edit_accepted(bench.accepted_file(), add=add, remove=restated)
    if confirm or not confirmed.isdisjoint(d.id for d in decisions):
        decided = {decision.id for decision in decisions}
        edit_feedback(bench.files.feedback, partial(_confirm, decided, confirm))
    if remove:
        edit_accepted(bench.accepted_file(), remove=remove)
    return [_undoing(d, accepted.get(d.id), d.id in confirmed) for d, _, _ in found]


def _undoing(decision: Decision, entry: AcceptedFinding | None, was_confirmed: bool) -> Decision:
    return decision.model_copy(
        update={"state": "accepted", "reason": entry.reason, "also_confirmed": was_confirmed}
        if entry
        else {"state": "confirmed" if was_confirmed else "open", "also_confirmed": False}
    )


def for_every_row(bench: Workbench, wanted: Filter, state: DecisionName) -> Iterator[Decision]:
    rows = bench.inbox.matching(wanted)
    if len(rows) > MOST_AT_ONCE:
        raise InputError(
            f"That is {len(rows):,} replies, and at most {MOST_AT_ONCE:,} can be decided at once. "
            "Narrow the list, set a threshold, or use `dramaturg accept --kind`."
        )
    for turn, findings, _ in bench.inbox.read(rows):
        for finding in findings:
            yield Decision(
                conversation=turn.conversation, turn=turn.turn, id=finding.id, state=state
            )


def dismissed(bench: Workbench) -> set[str]:
    return {entry.id for entry in bench.accepted.accepted if entry.reason.startswith(NO_FAULT)}


def change_marks(bench: Workbench, changes: Sequence[MarkChange]) -> int:
    """Gives the number that were left out, being about lines that the run does not have."""
    placed = [(change, bench.inbox.turn_of(change.conversation, change.turn)) for change in changes]
    fitting = [
        (change, turn)
        for change, turn in placed
        if turn and Mark(conversation="", turn=0, text=change.text).is_about(turn.text)
    ]

    def apply(feedback: Feedback) -> None:
        for change, turn in fitting:
            mark = mark_on(feedback, turn)
            views = {aspect: view for aspect, view in (mark.marks | change.marks).items() if view}
            correction = mark.correction if change.correction is None else change.correction
            update = {"marks": views, "correction": correction.strip()}
            feedback[turn.conversation, turn.turn] = mark.model_copy(update=update)

    edit_feedback(bench.files.feedback, apply)
    return len(changes) - len(fitting)


def _confirm(decided: set[str], confirm: list[tuple[Turn, str]], feedback: Feedback) -> None:
    for place, mark in feedback.items():
        if not decided.isdisjoint(mark.confirmed):
            kept = tuple(name for name in mark.confirmed if name not in decided)
            feedback[place] = mark.model_copy(update={"confirmed": kept})
    for turn, name in confirm:
        mark = mark_on(feedback, turn)
        update = {"confirmed": (*mark.confirmed, name)}
        feedback[turn.conversation, turn.turn] = mark.model_copy(update=update)


def mark_on(feedback: Feedback, turn: Turn) -> Mark:
    mark = feedback.get((turn.conversation, turn.turn))
    if mark and not mark.is_about(turn.text):
        raise InputError(
            f"The feedback file has a mark on {turn.conversation}, reply {turn.turn}, that is "
            "about another run's line. Give this run a file of its own with --feedback."
        )
    return mark or Mark(conversation=turn.conversation, turn=turn.turn, text=turn.text)


def _finding(bench: Workbench, decision: Decision) -> tuple[Turn, Finding]:
    if turn := bench.inbox.turn_of(decision.conversation, decision.turn):
        for finding in turn.findings:
            if finding.id == decision.id and finding.cost:
                return turn, finding
    raise InputError(f"The run has no finding {decision.id:.40} there. Reload the page.")
