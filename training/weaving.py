"""Joins one-sentence cases into long replies, in which a fault stands among other sentences."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from training.cases import Case

CASES_IN_A_REPLY = 6


def woven(cases: Sequence[Case], chance: random.Random) -> Iterator[Case]:
    by_character = defaultdict(list)
    for case in cases:
        by_character[case.name, case.setting].append(case)
    for own in by_character.values():
        notes = list(dict.fromkeys(label.note for case in own for label in case.labels))
        for group in _apart(chance.sample(own, len(own))):
            yield replace(
                group[0],
                sheet=notes,
                reply=" ".join(case.reply for case in group),
                labels=[label for case in group for label in case.labels],
            )


def _apart(cases: Sequence[Case]) -> list[list[Case]]:
    """Twins share a note and differ on it, so no group has a note twice."""
    groups: list[list[Case]] = []
    for case in cases:
        notes = {label.note for label in case.labels}
        for group in groups:
            taken = {label.note for member in group for label in member.labels}
            if len(group) < CASES_IN_A_REPLY and not notes & taken:
                group.append(case)
                break
        else:
            groups.append([case])
    return groups
