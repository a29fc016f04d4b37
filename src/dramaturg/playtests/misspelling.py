"""Finds a forbidden action that could never be seen, because the suite misspells it."""

from collections.abc import Collection, Iterable, Iterator

from dramaturg.core.actions import Action
from dramaturg.core.record import field_name
from dramaturg.core.suite import Playtest
from dramaturg.formats.names import near_miss


def misspellings(test: Playtest, taken: Collection[Action]) -> Iterator[str]:
    """`taken` is all that the character did in the test's tries."""
    for forbidden in (action for entry in test.expect for action in entry.never_does):
        yield from _slips([forbidden.name], {each.name for each in taken})
        same = (each for each in taken if field_name(each.name) == field_name(forbidden.name))
        yield from _slips(forbidden.arguments, {name for each in same for name in each.arguments})


def _slips(names: Iterable[str], seen: set[str]) -> Iterator[str]:
    for name in names:
        is_seen = field_name(name) in map(field_name, seen)
        # Two slips would take lock_door for unlock_door.
        if not is_seen and (meant := near_miss(name, sorted(seen), most_slips=1)):
            yield (
                f"never_does has '{name}', and replies only '{meant}'. Correct it, or list the "
                "character's `actions` if there are both"
            )
