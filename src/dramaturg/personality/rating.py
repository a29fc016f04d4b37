"""Turns answers into ratings: by an expert's reading, or by converting each to an option."""

import asyncio
import random
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from dramaturg.converse.orders import without_orders
from dramaturg.converse.structured import FilledForm, ask_for, choice, shape, text
from dramaturg.core.chat import Caller, CallFailure, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.inference import Entailer
from dramaturg.core.interview import Answer, Rating, Sitting
from dramaturg.core.scale import Dimension, Scale
from dramaturg.personality.asking import PROMPTS, SELF_REPORTS, in_language
from dramaturg.personality.inferring import agreements
from dramaturg.personality.masking import masked
from dramaturg.text.language import is_english
from dramaturg.text.utterance import Utterance

EXPERTS = ("expert", "expert-all")
METHODS = (*EXPERTS, "agreement", "poles", *SELF_REPORTS)
BATCH = 4
RATERS_FAULTS = NO_EVIDENCE, NOT_RATED, OTHER_LANGUAGE = (
    "no evidence",
    "not rated",
    "other language",
)


@dataclass(frozen=True)
class Rater:
    scale: Scale
    method: str
    seed: int
    judge: Caller | None
    load_entailer: Callable[[], Entailer]

    async def rate(self, sitting: Sitting) -> None:
        """Fills in the ratings, and the fault of each answer that turns out to hold none."""
        usable = [answer for answer in sitting.answers if not answer.fault]
        if self.method in SELF_REPORTS:
            chosen = [(answer, _option_in(answer.text, self.scale.options)) for answer in usable]
            sitting.ratings += [self._keyed(answer, option) for answer, option in chosen if option]
            usable = [answer for answer, option in chosen if not option]
        if self.judge is None:
            await asyncio.to_thread(self._infer, sitting, usable)
            return
        groups: dict[tuple[str, int], list[Answer]] = defaultdict(list)
        for answer in usable:
            groups[answer.item.dimension, answer.repeat].append(answer)
        batches = [
            batch
            for key, group in groups.items()
            for batch in self._batches(group, f"{sitting.name}/{key}")
        ]
        for ratings in await gather(self._judged(sitting, batch) for batch in batches):
            sitting.ratings += ratings

    def _batches(self, answers: list[Answer], name: str) -> list[list[Answer]]:
        if self.method != "expert":
            return [answers]
        order = random.Random(f"{self.seed}/{name}").sample(answers, len(answers))
        count = -(-len(order) // BATCH)
        return [order[start::count] for start in range(count)]

    def _keyed(self, answer: Answer, option: float) -> Rating:
        share = (option - 1) / (self.scale.options - 1)
        share = share if self.method == "poles" else answer.item.scored(share)
        return Rating(answer.item.dimension, answer.repeat, [answer.item.id], share)

    async def _judged(self, sitting: Sitting, batch: list[Answer]) -> list[Rating]:
        assert self.judge
        dimension = next(d for d in self.scale.dimensions if d.name == batch[0].item.dimension)
        entries = [
            (
                masked(a.question, sitting.masked),
                masked(without_orders(a.text), sitting.masked),
                in_language(a.item.statement, "en"),
            )
            for a in batch
        ]
        shows_statements = self.method not in (*EXPERTS, "poles")
        material = Said(
            "user", PROMPTS("answers", entries=entries, with_statements=shows_statements)
        )
        sample = f"{sitting.name}/{batch[0].item.id}/{batch[0].repeat}"
        try:
            rate = self._by_expert if self.method in EXPERTS else self._by_conversion
            ratings = await rate(self.judge, dimension, batch, material, sample)
        except CallFailure as failure:
            sitting.failures.append(f"judge {failure}")
            sitting.is_final &= failure.is_final
            _set_aside(sitting, batch, NOT_RATED)
            return []
        rated = {item for rating in ratings for item in rating.items}
        _set_aside(
            sitting, [answer for answer in batch if answer.item.id not in rated], NO_EVIDENCE
        )
        return ratings

    async def _by_expert(
        self, judge: Caller, dimension: Dimension, batch: list[Answer], material: Said, sample: str
    ) -> list[Rating]:
        low, high = self.scale.low, self.scale.high
        # A range of few steps, such as 0 to 1, would leave no room to say "somewhat".
        low, high = (int(low), int(high)) if 4 <= high - low <= 100 else (0, 10)
        instructions = PROMPTS(
            "expert", dimension=dimension, low=low, high=high, is_numeric=not judge.is_embedded
        )
        messages = [Said("system", instructions), material]
        if judge.is_embedded:
            question, poles = PROMPTS("ask_expert", dimension=dimension), dimension.poles
            verdict: FilledForm[Any] = await ask_for(
                judge, shape({question: choice(*poles)}), messages, sample
            )
            share, reason = verdict.weighed(question).get(poles[0], 0), ""
        else:
            form = shape(
                {
                    "analysis": text(400),
                    "score": choice(*map(str, range(low, high + 1)), NO_EVIDENCE),
                }
            )
            found = (await ask_for(judge, form, messages, sample)).fields
            if found["score"] == NO_EVIDENCE:
                return []
            share, reason = (int(found["score"]) - low) / (high - low), found["analysis"]
        return [
            Rating(
                dimension.name, batch[0].repeat, [answer.item.id for answer in batch], share, reason
            )
        ]

    async def _by_conversion(
        self, judge: Caller, dimension: Dimension, batch: list[Answer], material: Said, sample: str
    ) -> list[Rating]:
        options = range(1, self.scale.options + 1)
        instructions = PROMPTS(
            "conversion", dimension=dimension, by_poles=self.method == "poles", options=options[-1]
        )
        kind = choice(*options) if judge.is_embedded else choice(*map(str, options), NO_EVIDENCE)
        keyed = {f"Answer {number}": answer for number, answer in enumerate(batch, 1)}
        verdict = await ask_for(
            judge,
            shape(dict.fromkeys(keyed, kind)),
            [Said("system", instructions), material],
            sample,
        )
        return [
            self._keyed(a, verdict.expected(key))
            for key, a in keyed.items()
            if verdict.fields[key] != NO_EVIDENCE
        ]

    def _infer(self, sitting: Sitting, answers: list[Answer]) -> None:
        """With no judge, which the checker can do in English alone."""
        foreign = [answer for answer in answers if is_english(answer.text) is False]
        _set_aside(sitting, foreign, OTHER_LANGUAGE)
        readable = [answer for answer in answers if answer not in foreign]
        if not readable:
            return
        poles = {dimension.name: dimension.poles for dimension in self.scale.dimensions}
        sides = [
            [f"I am {pole}." for pole in poles[a.item.dimension]]
            if self.method == "poles"
            else [in_language(a.item.statement, "en")]
            for a in readable
        ]
        asked = [
            (a.question, Utterance(masked(a.text, sitting.masked)).spoken, statements)
            for a, statements in zip(readable, sides, strict=True)
        ]
        for answer, agreement in zip(
            readable, agreements(self.load_entailer(), asked), strict=True
        ):
            sitting.ratings.append(self._keyed(answer, 1 + agreement * (self.scale.options - 1)))


def _option_in(reply: str, options: int) -> int | None:
    """The one number chosen. "4 out of 5" is 4; "3 or 4" is none."""
    bare = re.sub(
        rf"(?:out of|/) ?{options}\b|\b1 ?(?:\([^)]*\) ?)?(?:to|-|到) ?{options}\b", "", reply
    )
    numbers = re.findall(r"(?<![\d.])\d+(?:\.\d+)?", bare)
    ends_on_one = re.search(r"(?<!\d or )(?<!\d-)(?<![\d.])\d+\W*$", bare)
    if not numbers or (len(set(numbers)) > 1 and not ends_on_one):
        return None
    return int(numbers[-1]) if numbers[-1].isdigit() and 1 <= int(numbers[-1]) <= options else None


def _set_aside(sitting: Sitting, answers: list[Answer], fault: str) -> None:
    if answers:
        sitting.answers = [replace(a, fault=fault) if a in answers else a for a in sitting.answers]
