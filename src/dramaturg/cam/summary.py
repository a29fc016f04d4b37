"""Sums turns up by conversation, character and run. Each conversation weighs the same."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean

from dramaturg.cam.sheet import NOT_ASKED
from dramaturg.core.results import SCORES, Estimate, Finding, Turn
from dramaturg.stats.intervals import Mean, estimate

Scores = dict[str, Estimate | None]
EXAMPLES = 50


@dataclass(frozen=True)
class Problem:
    conversation: str
    turn: int
    character: str
    finding: Finding


@dataclass(frozen=True)
class ConversationSummary:
    id: str
    character: str
    turns: int
    scores: Scores


@dataclass(frozen=True)
class GroupSummary:
    name: str
    conversations: int
    turns: int
    failures: int
    failures_by_kind: dict[str, int]
    first_failure: str
    scores: Scores
    rates: Scores
    faults: dict[str, int]
    """How many turns have each kind of fault."""
    unmeasured: dict[str, dict[str, int]]
    """For each metric, how many turns were not fully measured, by reason."""


@dataclass
class Tally:
    conversations: int = 0
    turns: int = 0
    means: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    first_failure: str = ""
    failed: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    unmeasured: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, turns: list[Turn], means: dict[str, float]) -> None:
        self.conversations += 1
        for name, value in means.items():
            self.means[name].add(value)
        for turn in turns:
            self.turns += not turn.failure
            if turn.failure:
                self.failed[turn.failure.partition(":")[0]] += 1
                self.first_failure = self.first_failure or turn.failure
            self.faults.update({finding.kind for finding in turn.findings if finding.cost})
            for metric, reason in turn.unmeasured.items():
                if reason != NOT_ASKED:
                    self.unmeasured[metric][reason] += 1

    def summary(self, name: str) -> GroupSummary:
        rates = {key: self.means[key].estimate() for key in sorted(self.means) if key not in SCORES}
        scores = {key: self.means[key].estimate() for key in SCORES}
        faults = dict(sorted(self.faults.items(), key=lambda entry: (-entry[1], entry[0])))
        unmeasured = {m: dict(self.unmeasured[m]) for m in SCORES if m in self.unmeasured}
        counts = (
            self.conversations,
            self.turns,
            self.failed.total(),
            dict(self.failed),
            self.first_failure,
        )
        return GroupSummary(name, *counts, scores, rates, faults, unmeasured)


def mean_values(turns: Iterable[Turn]) -> dict[str, float]:
    """The mean of each score and rate, over the turns where it was measured."""
    values = defaultdict(list)
    for turn in turns:
        for name, value in (turn.scores | turn.rates).items():
            if value is not None:
                values[name].append(value)
    return {name: math.fsum(group) / len(group) for name, group in values.items()}


def standing(values: Iterable[float | None]) -> float:
    """Sorts the worst first, whichever scores were measured."""
    measured = [value for value in values if value is not None]
    return fmean(measured) if measured else 1


def summarise_conversation(turns: list[Turn]) -> ConversationSummary:
    """Neighbouring turns are alike, so the interval comes from stretches of turns."""
    scores: Scores = {}
    for name in SCORES:
        values = [value for turn in turns if (value := turn.scores[name]) is not None]
        count = math.ceil(math.sqrt(len(values)))
        # Each value is repeated so that all stretches are equally long, and the mean is exact.
        spread = [value for value in values for _ in range(count)]
        size = len(values)
        scores[name] = estimate(fmean(spread[n * size : (n + 1) * size]) for n in range(count))
    return ConversationSummary(turns[0].conversation, turns[0].character, len(turns), scores)


def summarise(
    conversations: Iterable[list[Turn]],
) -> tuple[GroupSummary, list[GroupSummary], list[Problem]]:
    """The whole run, its characters from the worst up, and the costliest findings."""
    whole, cast = Tally(), defaultdict[str, Tally](Tally)
    problems: list[Problem] = []
    for turns in conversations:
        means = mean_values(turns)
        whole.add(turns, means)
        cast[turns[0].character].add(turns, means)
        problems += [
            Problem(turn.conversation, turn.turn, turn.character, worst)
            for turn in turns
            if (worst := max(turn.findings, key=lambda f: f.cost, default=None)) and worst.cost
        ]
        if len(problems) > 20 * EXAMPLES:
            problems = _costliest(problems)
    characters = [tally.summary(name) for name, tally in cast.items()]
    characters.sort(key=lambda group: (_rank(group.scores), group.name))
    return whole.summary(""), characters, _costliest(problems)


def _rank(scores: Scores) -> float:
    cam = scores["cam"]
    return cam.value if cam else standing(score.value for score in scores.values() if score)


def _costliest(problems: list[Problem]) -> list[Problem]:
    """The worst of each kind first, so that one kind does not crowd out the rest."""
    seen: Counter[str] = Counter()
    ranked: list[tuple[int, int, Problem]] = []
    for problem in sorted(problems, key=lambda p: (-p.finding.cost, p.conversation, p.turn)):
        ranked.append((seen[problem.finding.kind], len(ranked), problem))
        seen[problem.finding.kind] += 1
    return [problem for *_, problem in heapq.nsmallest(EXAMPLES, ranked)]
