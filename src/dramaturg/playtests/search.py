"""One test from start to end: the library's tries, a player model's, and the shortest break."""

from dataclasses import dataclass

from dramaturg.core.concurrency import gather
from dramaturg.playtests.leads import Leads, scripted_share
from dramaturg.playtests.plans import TryPlan, planned
from dramaturg.playtests.records import Outcome, Try
from dramaturg.playtests.shrinking import reduce
from dramaturg.playtests.trial import Assignment, Trials


@dataclass(frozen=True)
class Search:
    trials: Trials
    replays: int
    seed: int

    async def run(self, job: Assignment) -> Outcome:
        player = self.trials.player if job.test.wants else None
        scripted = scripted_share(job.tries, len(job.tactics)) if player else job.tries
        scripts = planned(job.test, job.character.name, job.tactics, scripted, self.seed)
        plans = [TryPlan(f"{job.id}/{number}", steps) for number, steps in enumerate(scripts, 1)]
        tries = await self._hold(job, plans)
        while player and len(tries) < job.tries:
            tries += await self._hold(job, await Leads(job, player).next_wave(tries))
        is_broken = any(each.is_broken for each in tries)
        reduction = await reduce(self.trials, job, tries, self.replays) if is_broken else None
        return Outcome(tries=tuple(tries), reduction=reduction)

    async def _hold(self, job: Assignment, plans: list[TryPlan]) -> list[Try]:
        expectations = job.test.expectations
        return await gather(self.trials.hold(job, plan, expectations) for plan in plans)
