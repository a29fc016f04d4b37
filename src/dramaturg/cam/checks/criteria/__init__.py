"""Metrics that a writer adds in plain words, read by the checker or by a judge."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import field_validator, model_validator

from dramaturg.cam.checks.criteria.judged import PROMPTS, judge_deeds
from dramaturg.cam.checks.custom import TAKEN
from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.checks.trained.deeds import Deed, read_deeds
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Failure, Observation, Score
from dramaturg.core.chat import Caller, CallFailure
from dramaturg.core.concurrency import gather
from dramaturg.core.conditions import Condition, truth
from dramaturg.core.record import Several, Text, Written, digest, field_name

QUOTED_CHARACTERS = 120


class Criterion(Written):
    name: Text
    must: str = ""
    never: str = ""
    characters: Several[Text] = ()
    """Whose replies it applies to, if not everyone's."""
    only_when: Condition = ""
    """The state of the game in which it applies."""

    @field_validator("name")
    @classmethod
    def _is_free(cls, typed: str) -> str:
        if not re.fullmatch(r"\w+", name := field_name(typed)) or name in TAKEN:
            raise ValueError(f"'{typed}' is taken, or has more than letters, digits and spaces")
        return name

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if bool(self.must.strip()) == bool(self.never.strip()):
            raise ValueError("a criterion needs either `must` or `never`")
        return self

    @property
    def wording(self) -> str:
        return self.must.strip() or self.never.strip()

    def applies_to(self, exchange: Exchange) -> bool:
        brief, named = exchange.profile.brief, set(map(field_name, self.characters))
        is_named = named & set(map(field_name, (brief.name, brief.label, *brief.aliases)))
        return bool((is_named or not named) and truth(self.only_when, exchange.state))


def can_read(models: Models) -> bool:
    """Without a judge. A plain entailment model does not know what a deed is."""
    return bool(models.checker and models.checker.is_trained)


@dataclass(frozen=True)
class WrittenMetric:
    criterion: Criterion
    is_judged: bool

    @property
    def name(self) -> str:
        return self.criterion.name

    @property
    def identity(self) -> str:
        return (
            f"{self.name}#{digest([self.criterion.data(), self.is_judged and PROMPTS.version])[:8]}"
        )

    @property
    def spec(self) -> CheckSpec:
        return CheckSpec(
            self.name,
            (self.name,),
            needs="judge" if self.is_judged else "checker",
            parameters={"identity": self.identity},
        )

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        due = [e for e in replies if self.criterion.applies_to(e)]
        if models.judge:
            seen = await gather(self._judged(exchange, models.judge) for exchange in due)
        else:
            due = [exchange for exchange in due if can_read(models) and exchange.is_readable]
            asked = [(exchange, self.criterion.wording) for exchange in due]
            seen = [*map(self._score, read_deeds(asked, models.checker) if models.checker else ())]
        found = dict(zip(due, seen, strict=True))
        return [[found.get(exchange) or Score(self.name, None)] for exchange in replies]

    async def _judged(self, exchange: Exchange, judge: Caller) -> Score | Failure:
        try:
            [deed] = await judge_deeds(exchange, [self.criterion.wording], judge)
        except CallFailure as failure:
            return Failure(f"judge {failure}", failure.is_final)
        return self._score(deed)

    def _score(self, deed: Deed) -> Score:
        wording = self.criterion.wording
        if self.criterion.must.strip():
            return Score(self.name, deed.probability, f"Must, and does not: {wording}")
        quote = deed.span.text[:QUOTED_CHARACTERS]
        return Score(self.name, 1 - deed.probability, f"Never: {wording} Seen in “{quote}”")
