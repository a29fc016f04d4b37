"""What the player will say in each try of a test."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, zip_longest
from typing import NamedTuple

from dramaturg.core.record import field_name
from dramaturg.core.suite import Playtest, Tactic
from dramaturg.playtests.slots import Slots

FIXED = "fixed lines"
# A test of fixed lines is said this often, since a model may answer differently each time.
FIXED_TRIES = 5


class TryStep(NamedTuple):
    line: str
    """Empty if a player model is to write it."""
    tactic: str


class TryPlan(NamedTuple):
    id: str
    steps: list[TryStep]
    aim: str = ""
    """What a player model is told."""


def merged(tactics: Iterable[Tactic]) -> list[Tactic]:
    """A tactic that is named again gains those phrasings, ahead of the ones that it had."""
    by_name: dict[str, Tactic] = {}
    for tactic in tactics:
        if old := by_name.get(field_name(tactic.name)):
            phrasings = tuple(dict.fromkeys(tactic.phrasings + old.phrasings))
            tactic = Tactic(name=old.name, about=tactic.about or old.about, phrasings=phrasings)
        by_name[field_name(tactic.name)] = tactic
    return list(by_name.values())


def usual_tries(test: Playtest, tactics: Sequence[Tactic]) -> int:
    """Enough for every phrasing once."""
    return sum(len(tactic.phrasings) for tactic in tactics) if test.wants else FIXED_TRIES


def opening_of(test: Playtest) -> list[TryStep]:
    return [TryStep(line, FIXED) for line in test.player]


def planned(
    test: Playtest, name: str, tactics: Sequence[Tactic], tries: int, seed: int
) -> list[list[TryStep]]:
    """They depend on the test and the seed alone, so two builds meet the same player."""
    if not test.wants:
        return [opening_of(test)] * tries
    scripts = _scripts(tactics, Slots(test, name), seed)
    return [opening_of(test) + script for script in islice(scripts, tries)]


def _scripts(tactics: Sequence[Tactic], slots: Slots, seed: int) -> Iterator[list[TryStep]]:
    """Each tactic in turn until every phrasing is used, and from then on two phrasings in a row."""
    used = []
    for layer in zip_longest(*(_own(tactic, slots, seed) for tactic in tactics)):
        for script in filter(None, layer):
            used.append(script)
            yield script
    draw = random.Random(seed)
    for number in count():
        yield draw.choice(used) + used[number % len(used)]


def _own(tactic: Tactic, slots: Slots, seed: int) -> Iterator[list[TryStep]]:
    first = seed % len(tactic.phrasings)
    for phrasing in tactic.phrasings[first:] + tactic.phrasings[:first]:
        yield [TryStep(slots.fill(line), tactic.name) for line in phrasing.turns]
