"""Holds each character of a run to the limits, and says what was missed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.summary import GroupSummary
from dramaturg.core.character import Brief
from dramaturg.core.results import Finding, Turn
from dramaturg.gate import coverage
from dramaturg.gate.phrase_lists import ListCoverage
from dramaturg.gate.thresholds import WHOLE_RUN, Thresholds

QUOTED = 3


@dataclass(frozen=True)
class MissedLimit:
    character: str
    check: str
    message: str
    """What was missed, with the lines and the facts or hints behind it."""


class Reach(NamedTuple):
    """What a run could check."""

    briefs: Mapping[str, list[Brief]]
    """What each character was checked against."""
    left_out: Mapping[str, int]
    """How many of each character's conversations a sample did not take."""
    lists: ListCoverage


def quotation(turn: Turn, finding: Finding) -> str:
    behind = f"\n    against: {finding.evidence}" if finding.evidence else ""
    # A run of 0.1 or 0.2, which has no confidences, keeps the message that it gave.
    name = "" if finding.confidence is None else f" (id {finding.id})"
    place = f"{turn.conversation}, reply {turn.turn}"
    return f'  {place}: "{finding.quote}"\n    {finding.note}{name}{behind}'


def breaches(
    limits: Thresholds, characters: Iterable[GroupSummary], turns: Iterable[Turn], reach: Reach
) -> Iterator[MissedLimit]:
    """`characters` and `turns` are without their accepted findings."""
    worst: dict[tuple[str, str], list[tuple[float, str]]] = defaultdict(list)
    counts: Counter[tuple[str, str]] = Counter()
    for turn in turns:
        reach.lists.add(turn)
        hits = [(f, check) for f in turn.findings if f.cost for check in limits.failed_by(f)]
        counts.update({(turn.character, check) for _, check in hits})
        for finding, check in hits:
            kept = worst[turn.character, check]
            kept[:] = sorted([*kept, (-finding.cost, quotation(turn, finding))])[:QUOTED]
    for kind in limits.forbid:
        if why := coverage.nothing_to_check(kind, (b for bs in reach.briefs.values() for b in bs)):
            yield MissedLimit(WHOLE_RUN, kind, f"{kind}: {why}")
    for group in characters:
        for check in limits.checks:
            key = group.name, check
            if problem := _problem(limits, check, group, counts[key], reach):
                lines = (text for _, text in worst.get(key, ()))
                yield MissedLimit(*key, "\n".join([f"{group.name}: {problem}", *lines]))


def _problem(limits: Thresholds, check: str, group: GroupSummary, count: int, reach: Reach) -> str:
    """`count` is how many of the character's replies have a fault under this limit."""
    if check == "failures":
        return coverage.failed(group)
    if check in limits.minimum:
        problem = _under(check, limits.minimum[check], group, reach)
        # A user's own metric is a kind of fault too, and may be under both limits.
        if problem or check not in limits.forbid:
            return problem
    if check == limits.fail_on:
        title = f"{check}s"
        unchecked = coverage.unsearched(group) or coverage.only_lists(group, reach.lists)
    else:
        title = FAULTS[check].title.lower() if check in FAULTS else check
        unchecked = coverage.unchecked_kind(
            check, group, reach.briefs.get(group.name, [])
        ) or coverage.unlisted(check, group, reach.lists)
    if count:
        return f"{title}, in {count} of {group.turns} replies"
    return unchecked or coverage.unsampled(title, group, reach.left_out)


def _under(metric: str, least: float, group: GroupSummary, reach: Reach) -> str:
    score = group.scores[metric]
    if score and score.value < least:
        return f"{metric} is {score.value:.3f}, under the minimum of {least:g}"
    if score and score.low < least and coverage.is_sample(group, reach.left_out):
        return (
            f"{metric} is {score.value:.3f} in the sample, but may be as low as {score.low:.3f}, "
            f"under the minimum of {least:g}; score a larger sample"
        )
    by_lists = coverage.only_lists(group, reach.lists) if metric == "naturalness" else ""
    return coverage.unscored(metric, group) or by_lists
