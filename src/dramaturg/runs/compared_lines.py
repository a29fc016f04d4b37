"""Finds the lines behind a change."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from dramaturg.core.results import Finding, Turn
from dramaturg.gate.broken_notes import NoteComparison, NoteKey, partners_of
from dramaturg.gate.comparison import Change, Measurement, paired
from dramaturg.runs.comparing import Side
from dramaturg.runs.turns import Turns
from dramaturg.text.words import topics

SHOWN_LINES = 3
# How many conversations are opened for a change's lines, and for a likeness to an unmatched line.
SEARCHED, SEARCHED_FOR_LIKENESS = 8, 30
CONVERSATIONS_KEPT = 1024


@dataclass(frozen=True)
class ComparedLine:
    prompt: str
    text: str
    score: float | None
    faults: list[Finding]
    causes: list[str] = field(default_factory=list)
    """What lowered the score without being a finding."""
    conversation: str = ""
    turn: int = 0


@dataclass(frozen=True)
class Example:
    """A line from AFTER beside BEFORE's answer to the same player line, or to a similar one."""

    conversation: str
    before: ComparedLine | None
    after: ComparedLine | None


def distinct(examples: Iterable[Example]) -> list[Example]:
    """The first few that differ in what the character says."""
    kept: dict[str, Example] = {}
    for example in examples:
        line = example.after or example.before
        assert line
        kept.setdefault(" ".join(line.text.casefold().split()), example)
        if len(kept) == SHOWN_LINES:
            break
    return list(kept.values())


class LineFinder:
    def __init__(self, sides: Sequence[Side], turns: Sequence[Turns]) -> None:
        self.sides, self.pairs = sides, paired(*(side.observations for side in sides))
        self.partners = partners_of(self.pairs)
        self._read = lru_cache(CONVERSATIONS_KEPT)(
            lambda side, name: turns[side].of(sides[side].positions[name])
        )
        self._cast: dict[tuple[int, str | None], list[Measurement]] = defaultdict(list)
        for number, side in enumerate(sides):
            self._cast[number, None] = side.observations
            for observation in side.observations:
                self._cast[number, observation.character].append(observation)

    def of_change(self, change: Change) -> list[Example]:
        """The replies that moved furthest its way, from the conversations that did."""
        metric, way = change.metric, 1 if change.change.value < 0 else -1

        def moved(new: Measurement) -> float:
            old = self.partners[1].get(new.id)
            return way * (
                new.scores[metric] - (old.scores if old else {}).get(metric, change.before)
            )

        scored = (o for o in self._cast[1, change.character] if metric in o.scores)
        found = []
        for new in heapq.nsmallest(SEARCHED, scored, key=moved):
            for place, turn in enumerate(self._read(1, new.id)):
                old = self._partner(1, new.id, place)
                was = old.scores[metric] if old else change.before
                if (score := turn.scores[metric]) is not None and was is not None:
                    found.append((way * (score - was), old, turn))
        found.sort(key=lambda entry: entry[0])
        return distinct(self._example(old, turn, metric) for step, old, turn in found if step < 0)

    def of_note(self, note: NoteComparison) -> list[Example]:
        if note.after:
            slips = (note.new or note.after)[: SEARCHED * SHOWN_LINES]
            return distinct(
                self._example(self._partner(1, name, n), self._read(1, name)[n], note.key)
                for _, name, n, *_ in slips
            )
        pairs = (
            (self._read(0, name)[n], self._partner(0, name, n))
            for _, name, n, *_ in note.before[: SEARCHED * SHOWN_LINES]
        )
        return distinct(
            Example(old.conversation, _line(old, note.key), _line(new, note.key) if new else None)
            for old, new in pairs
        )

    def turned(self, note: NoteComparison) -> Iterator[tuple[str, str]]:
        """For each conversation with a new error, the reply before and after."""
        for name, place in {slip.conversation: slip.place for slip in note.new}.items():
            if old := self._partner(1, name, place):
                yield old.text, self._read(1, name)[place].text

    def broke_before(self, note: NoteComparison) -> Iterator[str]:
        return (self._read(0, slip.conversation)[slip.place].text for slip in note.before)

    def said_after(self, character: str) -> Iterator[str]:
        return (turn.text for o in self._cast[1, character] for turn in self._read(1, o.id))

    def _partner(self, side: int, conversation: str, place: int) -> Turn | None:
        partner = self.partners[side].get(conversation)
        turns: list[Turn] = self._read(1 - side, partner.id) if partner else []
        return turns[place] if place < len(turns) and not turns[place].failure else None

    def _example(self, old: Turn | None, new: Turn, about: str | NoteKey) -> Example:
        old = old or self._most_alike(new)
        return Example(new.conversation, _line(old, about) if old else None, _line(new, about))

    def _most_alike(self, new: Turn) -> Turn | None:
        wanted = topics(new.prompt)
        earlier = self._cast[0, new.character][:SEARCHED_FOR_LIKENESS]
        turns = (turn for o in earlier for turn in self._read(0, o.id) if not turn.failure)
        return max(turns, key=lambda turn: len(wanted & topics(turn.prompt)), default=None)


def _line(turn: Turn, about: str | NoteKey) -> ComparedLine:
    """With what bears on one metric, or on one note."""
    faults, place = [f for f in turn.findings if f.cost], (turn.conversation, turn.turn)
    if isinstance(about, NoteKey):
        own = [f for f in faults if NoteKey.of(turn.character, f) == about]
        return ComparedLine(turn.prompt, turn.text, None, own, [], *place)
    own = [f for f in faults if about in ("cam", f.metric)]
    causes = [reason.note for reason in turn.reasons if about in ("cam", reason.metric)]
    return ComparedLine(turn.prompt, turn.text, turn.scores[about], own, causes, *place)
