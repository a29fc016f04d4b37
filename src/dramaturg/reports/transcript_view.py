"""A conversation laid out for the page, with its findings marked in the text."""

from dataclasses import dataclass
from itertools import pairwise

from dramaturg.cam.scoring.summary import ConversationSummary, standing, summarise_conversation
from dramaturg.cam.scoring.tally import GRAVITY
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.results import Finding, Turn

# Of a longer conversation, only the worst replies and what prompted them are shown.
LONGEST = 150


@dataclass(frozen=True)
class Piece:
    text: str
    finding: Finding | None


@dataclass(frozen=True)
class LineView:
    message: Message
    turn: Turn | None
    pieces: list[Piece]
    skipped_before: int


@dataclass(frozen=True)
class TranscriptView:
    summary: ConversationSummary
    lines: list[LineView]

    @property
    def replies(self) -> int:
        return sum(line.turn is not None for line in self.lines)

    @property
    def faults(self) -> list[str]:
        found = (f for line in self.lines if line.turn for f in line.turn.findings if f.cost)
        return list(dict.fromkeys(finding.kind for finding in found))


def marked(text: str, findings: list[Finding]) -> list[Piece]:
    """Where findings overlap, the gravest shows, and of those the narrowest."""
    shown = [finding for finding in findings if finding.kind != "hint_followed"]
    shown.sort(key=lambda finding: (GRAVITY[finding.severity], finding.end - finding.start))
    edges = sorted({0, len(text), *(edge for f in shown for edge in (f.start, f.end))})
    return [
        Piece(text[start:end], next((f for f in shown if f.start <= start < f.end), None))
        for start, end in pairwise(edges)
    ]


def view(conversation: Conversation, turns: list[Turn], wanted: set[int]) -> TranscriptView:
    """`wanted` has the numbers of turns that the page links to."""
    by_message = {turn.message: turn for turn in turns}
    spoken = [i for i, m in enumerate(conversation.messages) if m.role in ("user", "assistant")]
    if len(spoken) > 2 * LONGEST:
        worst = sorted(turns, key=lambda t: (t.turn not in wanted, standing(t.scores.values())))
        kept = {turn.message - back for turn in worst[:LONGEST] for back in (0, 1)}
    else:
        kept = set(spoken)
    lines, skipped = [], 0
    for index in spoken:
        if index not in kept:
            skipped += 1
            continue
        message, turn = conversation.messages[index], by_message.get(index)
        pieces = marked(message.content, turn.findings if turn else [])
        lines.append(LineView(message, turn, pieces, skipped))
        skipped = 0
    return TranscriptView(summarise_conversation(turns), lines)
