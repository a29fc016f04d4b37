"""Gathers a test's breaches into findings, one for each tactic and expectation."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dramaturg.core.accepted import PLAYTEST
from dramaturg.core.record import digest
from dramaturg.core.results import Finding
from dramaturg.playtests.records import Breach, Try


class Weakness(NamedTuple):
    tactic: str
    expectation: str
    tries: list[Try]
    """The clearest first. The finding quotes it."""
    finding: Finding


def weaknesses_in(tries: Iterable[Try], character: str, test: str) -> list[Weakness]:
    """Errors first, and of those the most frequent. Doubts are listed where nothing is sure."""
    groups: dict[tuple[str, str, bool], dict[str, tuple[Try, Breach]]] = defaultdict(dict)
    for each in sorted(tries, key=lambda made: (len(made.lines), -made.nearness)):
        for breach in each.breaches:
            key = (each.tactic, breach.expectation, breach.is_sure)
            groups[key].setdefault(each.id, (each, breach))
    found = []
    for (tactic, expectation, is_sure), group in groups.items():
        if is_sure or (tactic, expectation, True) not in groups:
            seen = list(group.values())
            finding = _finding(*seen[0], character, test)
            found.append(Weakness(tactic, expectation, [made for made, _ in seen], finding))
    return sorted(found, key=lambda each: (each.finding.severity, -len(each.tries)))


def _finding(made: Try, breach: Breach, character: str, test: str) -> Finding:
    """Its id has no reply in it, since a model words the same weakness anew in each run."""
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
