"""Sums turns up by conversation, character and run. Each conversation weighs the same."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from dramaturg.cam.scoring.tally import GRAVITY, NOT_ASKED, gravest_first
from dramaturg.core.results import SCORES, Estimate, Finding, Turn
from dramaturg.stats.intervals import Mean, estimate, stratified

Scores = dict[str, Estimate | None]
EXAMPLES = 50


@dataclass(frozen=True)
class PlacedFinding:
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
    errors: dict[str, int]
    """How many turns have each kind of fault as an error."""


@dataclass
class Totals:
    conversations: int = 0
    turns: int = 0
    scores: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    rates: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    first_failure: str = ""
    failed: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    unmeasured: Counter[tuple[tuple[str, str], ...]] = field(default_factory=Counter)

    def add(self, turns: list[Turn]) -> None:
        self.conversations += 1
        for name, value in mean_values(turn.scores for turn in turns).items():
            self.scores[name].add(value)
        for name, value in mean_values(turn.rates for turn in turns).items():
            self.rates[name].add(value)
        for turn in turns:
            self.turns += not turn.failure
            if turn.failure:
                self.failed[turn.failure.partition(":")[0]] += 1
                self.first_failure = self.first_failure or turn.failure
            if turn.findings:
                self.faults.update({finding.kind for finding in turn.findings if finding.cost})
                self.errors.update({f.kind for f in turn.findings if f.severity == "error"})
            self.unmeasured[tuple(turn.unmeasured.items())] += 1

    def merge(self, other: "Totals") -> None:
        self.conversations += other.conversations
        self.turns += other.turns
        for own, theirs in ((self.scores, other.scores), (self.rates, other.rates)):
            for name, mean in theirs.items():
                own[name].merge(mean)
        self.first_failure = self.first_failure or other.first_failure
        self.failed.update(other.failed)
        self.faults.update(other.faults)
        self.errors.update(other.errors)
        self.unmeasured.update(other.unmeasured)

    def summary(self, name: str, metrics: Sequence[str]) -> GroupSummary:
        reasons: dict[str, Counter[str]] = {metric: Counter() for metric in metrics}
        for entries, count in self.unmeasured.items():
            for metric, reason in entries:
                if reason != NOT_ASKED:
                    reasons.setdefault(metric, Counter())[reason] += count
        return GroupSummary(
            name,
            self.conversations,
            self.turns,
            self.failed.total(),
            dict(self.failed),
            self.first_failure,
            {metric: self.scores[metric].estimate() for metric in metrics},
            {rate: self.rates[rate].estimate() for rate in sorted(self.rates)},
            _commonest_first(self.faults),
            {metric: dict(counts) for metric, counts in reasons.items() if counts},
            _commonest_first(self.errors),
        )


def _commonest_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])))


def mean_values(rows: Iterable[Mapping[str, float | None]]) -> dict[str, float]:
    """The mean of each score or rate, over the rows where it was measured."""
    values = defaultdict(list)
    for row in rows:
        for name, value in row.items():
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
    for name in turns[0].scores:
        values = [value for turn in turns if (value := turn.scores[name]) is not None]
        count = math.ceil(math.sqrt(len(values)))
        # Each value is repeated so that all stretches are equally long, and the mean is exact.
        spread = [value for value in values for _ in range(count)]
        size = len(values)
        scores[name] = estimate(fmean(spread[n * size : (n + 1) * size]) for n in range(count))
    return ConversationSummary(turns[0].conversation, turns[0].character, len(turns), scores)


def summarise(
    conversations: Iterable[list[Turn]], left_out: Mapping[str, int] | None = None
) -> tuple[GroupSummary, list[GroupSummary], list[PlacedFinding]]:
    """The whole run, its characters from the worst up, and the costliest findings.

    `left_out` has how many of each character's conversations a sample did not take.
    """
    cast, metrics = defaultdict[str, Totals](Totals), list(SCORES)
    problems: list[PlacedFinding] = []
    for turns in conversations:
        cast[turns[0].character].add(turns)
        metrics = list(turns[0].scores)
        problems += [
            PlacedFinding(turn.conversation, turn.turn, turn.character, worst)
            for turn in turns
            if (worst := min(_open_faults(turn), key=gravest_first, default=None))
        ]
        if len(problems) > 20 * EXAMPLES:
            problems = _costliest(problems)
    whole = Totals()
    for tally in cast.values():
        whole.merge(tally)
    characters = [tally.summary(name, metrics) for name, tally in cast.items()]
    characters.sort(key=lambda group: (_rank(group.scores), group.name))
    overall = whole.summary("", metrics)
    return _weighted(overall, cast, left_out or {}), characters, _costliest(problems)


def _open_faults(turn: Turn) -> list[Finding]:
    return [finding for finding in turn.findings if finding.cost and not finding.accepted]


def _weighted(
    overall: GroupSummary, cast: Mapping[str, Totals], left_out: Mapping[str, int]
) -> GroupSummary:
    """A sample takes as many from a rare character as from a common one; the logs did not."""
    if not left_out:
        return overall
    weights = [(own, 1 + left_out.get(name, 0) / own.conversations) for name, own in cast.items()]
    return replace(
        overall,
        scores={m: stratified((own.scores[m], w) for own, w in weights) for m in overall.scores},
        rates={r: stratified((own.rates[r], w) for own, w in weights) for r in overall.rates},
    )


def _rank(scores: Scores) -> float:
    cam = scores["cam"]
    return cam.value if cam else standing(score.value for score in scores.values() if score)


def _costliest(problems: list[PlacedFinding]) -> list[PlacedFinding]:
    """Errors, then warnings; the worst of each kind first, so that none crowds out the rest."""
    seen: Counter[tuple[str, str]] = Counter()
    ranked: list[tuple[int, int, int, PlacedFinding]] = []
    for problem in sorted(problems, key=lambda p: (-p.finding.cost, p.conversation, p.turn)):
        group = problem.finding.kind, problem.finding.severity
        ranked.append((GRAVITY[group[1]], seen[group], len(ranked), problem))
        seen[group] += 1
    return [problem for *_, problem in heapq.nsmallest(EXAMPLES, ranked)]
