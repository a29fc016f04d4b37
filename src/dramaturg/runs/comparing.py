"""Reads a run as observations to compare."""

import zlib
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from dramaturg.cam.scoring.summary import GroupSummary, mean_values, summarise
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import digest
from dramaturg.core.results import Turn
from dramaturg.gate.accepting import forgiven
from dramaturg.gate.broken_notes import NoteKey, Slip
from dramaturg.gate.comparison import Measurement
from dramaturg.gate.coverage import unchecked
from dramaturg.gate.phrase_lists import ListCoverage
from dramaturg.runs.gating import GateSettings, unread_rows
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns


@dataclass
class Side:
    observations: list[Measurement] = field(default_factory=list)
    failures: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each character, the replies that failed and all its replies."""
    standards: dict[str, set[str]] = field(default_factory=dict)
    """For each character, digests of what it was checked against."""
    sheets: dict[str, str] = field(default_factory=dict)
    """For each character, all the text that its actor was given."""
    unread: list[str] = field(default_factory=list)
    """What went unchecked in too many of a character's replies."""
    slips: list[Slip] = field(default_factory=list)
    forgiven: dict[str, Measurement] = field(default_factory=dict)
    """The conversations that have accepted findings, as they would be without them."""
    positions: dict[str, int] = field(default_factory=dict)
    cast: list[GroupSummary] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=dict)

    def without_accepted(self) -> list[Measurement]:
        return [self.forgiven.get(each.id, each) for each in self.observations]

    def add(self, conversation: Conversation, turns: list[Turn]) -> None:
        said = [
            " ".join(m.content.casefold().split())
            for m in conversation.messages
            if m.role == "user"
        ]
        match, character = digest(said), turns[0].character
        self.observations.append(_observation(match, turns))
        if any(finding.accepted for turn in turns for finding in turn.findings):
            self.forgiven[conversation.id] = _observation(match, [*map(forgiven, turns)])
        self.slips += _slips(turns)
        failed, total = self.failures.get(character, (0, 0))
        self.failures[character] = (
            failed + sum(bool(t.failure) for t in turns),
            total + len(turns),
        )


def cam_side(store: Store, gate: GateSettings) -> Side:
    transcripts, turns = Transcripts(store), Turns(store, gate.accepted)
    side, lists = Side(left_out=transcripts.left_out()), ListCoverage(gate.extended_kinds)

    def conversations() -> Iterator[list[Turn]]:
        for stored in transcripts.stored():
            if scored := turns.of(stored.position):
                side.positions[scored[0].conversation] = stored.position
                side.add(stored.subject().conversation, scored)
                for turn in scored:
                    lists.add(turn)
                yield scored

    _, side.cast, _ = summarise(conversations())
    gaps = ((group.name, unchecked(group, lists)) for group in side.cast)
    side.unread = [f"for {name}, {why}" for name, why in gaps if why]
    side.unread += filter(None, [unread_rows(store.get("notes", {}), side.cast)])
    for character, brief in transcripts.roles():
        side.standards.setdefault(character.label, set()).add(digest(brief.data()))
        side.sheets[character.label] = side.sheets.get(character.label, "") + _text(
            character.data()
        )
    return side


def _slips(turns: list[Turn]) -> Iterator[Slip]:
    for place, turn in enumerate(turns):
        for found in (f for f in turn.findings if f.severity == "error"):
            note = NoteKey.of(turn.character, found)
            yield Slip(note, turn.conversation, place, found.id, bool(found.accepted))


def _observation(match: str, turns: list[Turn]) -> Measurement:
    places = {(about, s.place) for s in _slips(turns) for about in (s.note, s.note.metric)}
    counts: Counter[Hashable] = Counter(about for about, _ in places)
    answered = sum(not turn.failure for turn in turns)
    return Measurement(
        turns[0].character,
        match,
        turns[0].conversation,
        mean_values(turn.scores for turn in turns),
        {about: count / answered for about, count in counts.items()},
        tuple(0 if t.failure else 1 + zlib.crc32(t.text.encode(errors="replace")) for t in turns),
    )


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return "".join(map(_text, value.values() if isinstance(value, dict) else value))
    return f"{value}\n"
