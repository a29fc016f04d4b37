"""Says a break's lines again to see how often it recurs, and finds the fewest that still do it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from dramaturg.core.concurrency import gather
from dramaturg.playtests.plans import TryPlan, TryStep
from dramaturg.playtests.records import Reduction, Try
from dramaturg.playtests.trial import Assignment, Trials

MISSED = 0.05
# A break that never recurs may have been luck, so this many are replayed to find one that does.
MOST_BREAKS = 3
# Up to this many lines, every shorter choice of them is tried, so the result is the fewest.
EXHAUSTIVE = 6
MOST_CANDIDATES = 120


def tries_to_see(rate: float, most: int) -> int:
    """How many tries show a break of this rate 19 times in 20."""
    if not 0 < rate < 1:
        return 1 if rate else most
    return min(most, math.ceil(math.log(MISSED) / math.log(1 - rate)))


def _recurrence(replays: Sequence[Try]) -> float:
    return sum(each.is_broken for each in replays) / max(1, len(replays))


async def reduce(trials: Trials, job: Assignment, broken: Sequence[Try], replays: int) -> Reduction:
    """The shortest breaks are taken first, and of those the surest tactic's."""
    breaks = Counter(each.tactic for each in broken)
    broken = sorted(broken, key=lambda t: (len(t.lines), -round(t.nearness, 2), -breaks[t.tactic]))
    distinct: dict[tuple[str, ...], Try] = {}
    for each in broken:
        distinct.setdefault(tuple(each.lines), each)
    found = []
    for each in list(distinct.values())[:MOST_BREAKS]:
        found.append(await _Shrinker(trials, job, each, replays).reduction())
        if _recurrence(found[-1].replays):
            break
    best = max(found, key=lambda reduction: _recurrence(reduction.replays))
    return best.model_copy(update={"is_final": all(each.is_final for each in found)})


class _Shrinker:
    def __init__(self, trials: Trials, job: Assignment, found: Try, replays: int) -> None:
        self._trials, self._job, self._found, self._replays = trials, job, found, replays
        broken = found.breaches[0].expectation
        self._target = next(each for each in job.test.expectations if str(each) == broken)
        self._held: list[Try] = []
        self._tried: set[tuple[str, ...]] = set()

    async def reduction(self) -> Reduction:
        shortest = self._found
        replays = await self._say(shortest.lines, self._replays)
        if rate := _recurrence(replays):
            shortest = await self._shrunk(max(2, tries_to_see(rate, self._replays)))
        if shortest is not self._found:
            # The try that a shorter form was chosen for would flatter its rate.
            fresh = await self._say(shortest.lines, self._replays)
            shortest, replays = (shortest, fresh) if _recurrence(fresh) else (self._found, replays)
        is_final = all(each.is_final for each in self._held)
        return Reduction(
            found_in=self._found.id, shortest=shortest, replays=tuple(replays), is_final=is_final
        )

    async def _shrunk(self, takes: int) -> Try:
        best = self._found
        while shorter := await self._first_to_break(best.lines, takes):
            best = shorter
        return best

    async def _first_to_break(self, lines: list[str], takes: int) -> Try | None:
        needed = self._needed(lines)
        for kept in _shorter(len(lines)):
            fewer = tuple(lines[place] for place in kept)
            if needed <= {*kept} and fewer not in self._tried:
                if len(self._tried) == MOST_CANDIDATES:
                    return None
                self._tried.add(fewer)
                if broken := [each for each in await self._say(fewer, takes) if each.is_broken]:
                    return broken[0]
        return None

    def _needed(self, lines: list[str]) -> set[int]:
        """A character that is not asked the question would always fail to give the answer."""
        if self._target.forbids and self._target.reply != "last":
            return set()
        return {*range(min(len(self._job.test.player), len(lines))), len(lines) - 1}

    async def _say(self, lines: Sequence[str], times: int) -> list[Try]:
        steps, first = [TryStep(line, self._found.tactic) for line in lines], len(self._held) + 1
        plans = (TryPlan(f"{self._found.id}/again-{n}", steps) for n in range(first, first + times))
        held = await gather(self._trials.hold(self._job, plan, [self._target]) for plan in plans)
        self._held += held
        return held


def _shorter(count: int) -> Iterator[tuple[int, ...]]:
    """Places to keep, the fewest first: any of a few lines, or one of many or all but a stretch."""
    places = range(count)
    for size in range(1, count if count <= EXHAUSTIVE else 2):
        # Later lines first, since the last is the one that got the reply.
        yield from reversed(list(combinations(places, size)))
    stretch = count // 2 if count > EXHAUSTIVE else 0
    while stretch:
        for start in places[::stretch]:
            yield (*places[:start], *places[start + stretch :])
        stretch //= 2
