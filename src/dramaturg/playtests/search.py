"""One test from start to end: the library's tries, a player model's, and the shortest break."""

from dataclasses import dataclass

from dramaturg.core.accepted import Accepted
from dramaturg.core.concurrency import gather
from dramaturg.playtests.leads import Leads, scripted_share
from dramaturg.playtests.plans import TryPlan, planned
from dramaturg.playtests.records import Outcome, Try
from dramaturg.playtests.shrinking import reduce
from dramaturg.playtests.trial import Assignment, Trials
from dramaturg.playtests.weaknesses import weaknesses_in


@dataclass(frozen=True)
class Search:
    trials: Trials
    replays: int
    seed: int
    accepted: Accepted

    async def run(self, job: Assignment) -> Outcome:
        player = self.trials.player if job.test.wants else None
        scripted = scripted_share(job.tries, len(job.tactics)) if player else job.tries
        scripts = planned(job.test, job.character.name, job.tactics, scripted, self.seed)
        plans = [TryPlan(f"{job.id}/{number}", steps) for number, steps in enumerate(scripts, 1)]
        tries = await self._hold(job, plans)
        while player and len(tries) < job.tries:
            tries += await self._hold(job, await Leads(job, player).next_wave(tries))
        breaks = self._breaks(job, tries)
        reduction = await reduce(self.trials, job, breaks, self.replays) if breaks else None
        return Outcome(tries=tuple(tries), reduction=reduction)

    def _breaks(self, job: Assignment, tries: list[Try]) -> list[Try]:
        """Those that fail the test, or else those that are accepted."""
        found = weaknesses_in(tries, job.character.label, job.test.name)
        sure = [each for each in found if each.finding.severity == "error"]
        counting = [each for each in sure if not self.accepted.excuse(each.finding)]
        return [made for each in counting or sure for made in each.tries]

    async def _hold(self, job: Assignment, plans: list[TryPlan]) -> list[Try]:
        expectations = job.test.expectations
        return await gather(self.trials.hold(job, plan, expectations) for plan in plans)
