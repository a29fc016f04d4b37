"""A conversation laid out as a script, with its findings marked in the text and noted beside it."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.tally import GRAVITY
from dramaturg.core.actions import State
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.results import Finding, Reason, Turn
from dramaturg.runs.fault_index import by_problem
from dramaturg.runs.inbox import DecisionState, InboxRow

# A score under this is shown with its reasons, even if none of them is a finding.
LOW_SCORE = 0.9
MOST_REASONS = 2
# In characters: how much of a reply a list shows before its fault, and in all.
LEAD_IN, EXCERPT = 50, 220


class Piece(NamedTuple):
    text: str
    findings: Sequence[Finding] = ()
    """Those that it is part of: the gravest first, and of those the narrowest."""


@dataclass(frozen=True)
class LineView:
    message: Message
    turn: Turn | None
    faults: list[InboxRow]
    changes: State
    """What has changed in the game's state since the last line shown."""
    skipped_before: int

    @property
    def pieces(self) -> list[Piece]:
        return marked(self.message.content, self.turn.findings if self.turn else [])

    @property
    def remarks(self) -> list[Finding]:
        findings = self.turn.findings if self.turn else []
        return [f for f in findings if not f.cost and f.kind != "hint_followed"]

    @property
    def low_scores(self) -> dict[str, float]:
        scores = self.turn.scores.items() if self.turn else ()
        return {name: score for name, score in scores if score is not None and score < LOW_SCORE}

    @property
    def reasons(self) -> list[Reason]:
        """What each low score lost most to, if that is too slight to be a finding."""
        if not (turn := self.turn):
            return []
        slight = sorted(turn.reasons or _signals_as_reasons(turn), key=lambda r: -r.cost)
        shown: list[Reason] = []
        for metric in self.low_scores:
            found = max((f.cost for f in turn.findings if f.metric == metric), default=0)
            shown += [r for r in slight if r.metric == metric and r.cost >= found][:MOST_REASONS]
        # Small losses in several metrics can add up to a low CAM.
        is_unexplained = self.low_scores and not (shown or self.faults)
        return turn.reasons[:MOST_REASONS] if is_unexplained else shown

    @property
    def other_reasons(self) -> list[Reason]:
        """The rest of what it lost to, which is shown when the reply is chosen."""
        if not (self.turn and self.turn.reasons):
            return []
        shown = self.reasons
        return [reason for reason in self.turn.reasons if reason not in shown]


def _signals_as_reasons(turn: Turn) -> list[Reason]:
    """Runs of 0.1 and 0.2 kept only the kinds, and weighed them otherwise."""
    kinds = sorted((turn.signals.keys() & FAULTS.keys()) - {f.kind for f in turn.findings})
    return [Reason(kind, FAULTS[kind].metric, FAULTS[kind].title, 0, 0, 0) for kind in kinds]


@dataclass(frozen=True)
class TranscriptView:
    id: str
    character: str
    lines: list[LineView]
    skipped_after: int

    @property
    def replies(self) -> list[Turn]:
        return [line.turn for line in self.lines if line.turn]


def marked(text: str, findings: Sequence[Finding]) -> list[Piece]:
    shown = [finding for finding in findings if finding.kind != "hint_followed"]
    shown.sort(key=lambda finding: (GRAVITY[finding.severity], finding.end - finding.start))
    edges = sorted({0, len(text), *(edge for f in shown for edge in (f.start, f.end))})
    return [
        Piece(text[start:end], [f for f in shown if f.start <= start < f.end])
        for start, end in pairwise(edges)
    ]


def excerpt(row: InboxRow) -> list[Piece]:
    """The part of the reply in which its fault is."""
    text, start = row.turn.text, row.findings[0].start
    first = text.rfind(" ", 0, start - LEAD_IN) + 1 if start > LEAD_IN else 0
    first = max(first, start - 2 * LEAD_IN)
    pieces, place = [Piece("…")] if first else [], 0
    for words, findings in marked(text, row.findings):
        if kept := words[max(0, first - place) : max(0, first + EXCERPT - place)]:
            pieces.append(Piece(kept, findings))
        place += len(words)
    return [*pieces, Piece("…")] if place > first + EXCERPT else pieces


def view(
    conversation: Conversation,
    character: str,
    turns: Sequence[Turn],
    states: Mapping[str, DecisionState],
    kept: Container[int] | None = None,
) -> TranscriptView:
    """`kept` has the indexes of the messages to show, if not all."""
    by_message = {turn.message: turn for turn in turns}
    lines, skipped, changes = [], 0, dict(conversation.state)
    for index, message in enumerate(conversation.messages):
        changes |= message.state
        if message.role not in ("user", "assistant"):
            continue
        if kept is not None and index not in kept:
            skipped += 1
            continue
        turn = by_message.get(index)
        faults = _rows(turn, states) if turn else []
        lines.append(LineView(message, turn, faults, changes, skipped))
        skipped, changes = 0, {}
    return TranscriptView(conversation.id, character, lines, skipped)


def _rows(turn: Turn, states: Mapping[str, DecisionState]) -> list[InboxRow]:
    groups = by_problem(turn).values()
    return [
        InboxRow(turn, faults, states.get(faults[0].id, DecisionState.OPEN)) for faults in groups
    ]
