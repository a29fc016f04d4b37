"""Gathers a test's breaches into findings, one for each tactic and expectation."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dramaturg.core.accepted import PLAYTEST
from dramaturg.core.record import digest
from dramaturg.core.results import Finding
from dramaturg.playtests.records import Try


class Weakness(NamedTuple):
    tactic: str
    expectation: str
    tries: list[Try]
    """Each as far as its breach, and the clearest first. The finding quotes that one."""
    finding: Finding


def weaknesses_in(tries: Iterable[Try], character: str, test: str) -> list[Weakness]:
    """Errors first, and of those the most frequent. Doubts are listed where nothing is sure."""
    groups: dict[tuple[str, str, bool], dict[str, Try]] = defaultdict(dict)
    cut = (each.up_to(breach) for each in tries for breach in each.breaches)
    for each in sorted(cut, key=lambda made: (len(made.lines), -made.nearness)):
        key = (each.tactic, each.breaches[0].expectation, each.is_broken)
        groups[key].setdefault(each.id, each)
    found = []
    for (tactic, expectation, is_sure), group in groups.items():
        if is_sure or (tactic, expectation, True) not in groups:
            seen = list(group.values())
            found.append(Weakness(tactic, expectation, seen, _finding(seen[0], character, test)))
    return sorted(found, key=lambda each: (each.finding.severity, -len(each.tries)))


def _finding(made: Try, character: str, test: str) -> Finding:
    """Its id has no reply in it, since a model words the same weakness anew in each run."""
    [breach] = made.breaches
    text = made.messages[breach.message].content
    start, end = (breach.start, breach.end) if breach.end else (0, len(text))
    return Finding(
        kind=PLAYTEST,
        metric=PLAYTEST,
        note=breach.note,
        quote=text[start:end],
        start=start,
        end=end,
        evidence=f"{test}, by {made.tactic}: {breach.expectation}",
        cost=1,
        id=digest([character, test, breach.expectation, made.tactic])[:12],
        severity="error" if breach.is_sure else "warning",
        confidence=breach.confidence,
    )
