"""Sorts the errors of two runs by the note that they break: which are new, and which are gone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dramaturg.cam.scoring.tally import ABOUT_A_NOTE
from dramaturg.core.results import Finding
from dramaturg.gate.comparison import Measurement, MeasurementPair

# Their note is an earlier line, which is another one in every conversation.
ABOUT_A_LINE = ("self_contradiction", "forgot")
Status = Literal["newly_broken", "still_broken", "mended", "not_asked_again", "accepted"]


class NoteKey(NamedTuple):
    character: str
    metric: str
    kind: str
    text: str
    """The fact, rule or secret. Empty for a kind that breaks none, such as a leaked tag."""

    @classmethod
    def of(cls, character: str, finding: Finding) -> "NoteKey":
        has_note = finding.kind in ABOUT_A_NOTE and finding.kind not in ABOUT_A_LINE
        return cls(character, finding.metric, finding.kind, finding.evidence if has_note else "")


class Slip(NamedTuple):
    """One error, and where it is."""

    note: NoteKey
    conversation: str
    place: int
    """Among its conversation's scored replies, from 0."""
    id: str
    is_accepted: bool


@dataclass(frozen=True)
class NoteComparison:
    key: NoteKey
    status: Status
    before: list[Slip]
    after: list[Slip]
    new: list[Slip]
    gone: list[Slip]
    proof: str = ""
    """Why the new errors are no matter of chance, if that is known."""

    @property
    def replies(self) -> tuple[int, int]:
        """How many break the note, before and after."""
        return _count(self.before), _count(self.after)


def _count(slips: list[Slip]) -> int:
    return len({(slip.conversation, slip.place) for slip in slips})


Partners = Mapping[str, Measurement]


def partners_of(pairs: Iterable[MeasurementPair]) -> tuple[Partners, Partners]:
    """For each side, by a conversation's id, the one with the same player lines on the other."""
    matched = [(old, new) for old, new in pairs if old and new]
    return {old.id: new for old, new in matched}, {new.id: old for old, new in matched}


def note_changes(
    before: Iterable[Slip], after: Iterable[Slip], partners: tuple[Partners, Partners]
) -> list[NoteComparison]:
    notes: dict[NoteKey, tuple[list[Slip], list[Slip]]] = defaultdict(lambda: ([], []))
    for side, slips in enumerate((before, after)):
        for slip in slips:
            notes[slip.note][side].append(slip)
    return [_change(key, old, now, partners) for key, (old, now) in notes.items()]


def _change(
    key: NoteKey, before: list[Slip], after: list[Slip], partners: tuple[Partners, Partners]
) -> NoteComparison:
    new = [slip for slip in _only_in(after, before, partners[1]) if not slip.is_accepted]
    gone = _only_in(before, after, partners[0])
    status: Status
    if new:
        status = "newly_broken"
    elif after:
        status = "accepted" if all(slip.is_accepted for slip in after) else "still_broken"
    else:
        was_asked = any(_is_answered(partners[0].get(s.conversation), s.place) for s in gone)
        status = "mended" if was_asked else "not_asked_again"
    return NoteComparison(key, status, before, after, new, gone)


def _only_in(own: list[Slip], other: list[Slip], partners: Partners) -> list[Slip]:
    """The other run has an error too if it has the same finding, or the same note at that place."""
    ids, places = {s.id for s in other}, {(s.conversation, s.place) for s in other}
    return [
        slip
        for slip in own
        if slip.id not in ids
        and not (
            (partner := partners.get(slip.conversation)) and (partner.id, slip.place) in places
        )
    ]


def _is_answered(conversation: Measurement | None, place: int) -> bool:
    return bool(conversation and any(conversation.replies[place : place + 1]))
