"""CAM with a chat model as judge: one call for each reply, covering all four metrics."""

from collections.abc import Sequence
from dataclasses import dataclass

from dramaturg.cam.checks.judge import findings, questions, review
from dramaturg.cam.checks.judge.case import Case
from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.observations import Failure, Observation
from dramaturg.core.chat import Caller, CallFailure
from dramaturg.core.concurrency import gather
from dramaturg.core.results import METRICS, Metric

KINDS = ("unnatural", "incoherent", "off_brief", "rule_broken", "contradicted", "missed_fact")


@dataclass(frozen=True)
class Judged:
    """A served judge takes the checker's place; an embedded one reads what the checker cannot."""

    metrics: tuple[Metric, ...]
    is_embedded: bool
    is_beside_checker: bool = False

    @property
    def spec(self) -> CheckSpec:
        problems = questions.PROBLEMS if self.is_embedded else review.PROBLEMS
        kinds = (kind for kind in (*KINDS, *problems) if FAULTS[kind].metric in self.metrics)
        return CheckSpec("judge", tuple(kinds), 2, "judge", is_thorough=not self.is_beside_checker)

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        assert models.judge
        return await gather(self._observe(reply, models.judge) for reply in replies)

    async def _observe(self, exchange: Exchange, judge: Caller) -> list[Observation]:
        metrics = {m for m in self.metrics if not exchange.nothing_to_check(m)}
        if self.is_beside_checker:
            metrics -= _read_by_checker(exchange)
        if not metrics:
            return []
        case = Case(exchange, metrics, self.is_embedded)
        try:
            assessment = await (questions if self.is_embedded else review).assess(case, judge)
        except CallFailure as failure:
            return [Failure(f"judge {failure}", failure.is_final)]
        return list(findings.observe(exchange, case, assessment))


def _read_by_checker(exchange: Exchange) -> set[Metric]:
    """With a sheet in another language, it reads a reply only against the conversation."""
    if exchange.can_match_sheet:
        return set(METRICS)
    return {"naturalness", "coherence"} if exchange.is_embedded else set()
