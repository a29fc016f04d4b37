"""A served judge rereads only what the checker flags or doubts, in one small call a reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel

from dramaturg.cam.checks.judge import suspicions
from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.checks.judge.suspicions import Suspicion, is_flagged, kind_of, note_of
from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.observations import Failure, Observation, Rate, Unmeasured
from dramaturg.converse.orders import orders_in
from dramaturg.converse.structured import ask_for, choice, shape, text
from dramaturg.core.chat import Caller, CallFailure, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.results import Metric
from dramaturg.text.utterance import Span, blank

NOT_REREAD = "the judge gave no answer, so the checker's reading stands"
# In characters: of the reply on each side of a quote, of the player's line, and of the reason.
AROUND_A_QUOTE, OF_THE_PLAYER, OF_A_REASON = 200, 600, 160


class Ruling(NamedTuple):
    suspicion: Suspicion
    verdict: str
    why: str


@dataclass(frozen=True)
class Confirming:
    """The one check that changes what others observed. It finds no kind that they cannot."""

    metrics: tuple[Metric, ...]

    @property
    def spec(self) -> CheckSpec:
        limits = {"doubt": suspicions.LEAST_DOUBT, "hint": suspicions.DOUBTFUL_HINT}
        kinds = (*suspicions.KINDS, "off_brief")
        return CheckSpec("confirm", kinds, needs="judge", is_thorough=False, parameters=limits)

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        assert models.judge
        return await gather(self._reread(reply, models.judge) for reply in replies)

    async def _reread(self, exchange: Exchange, judge: Caller) -> list[Observation]:
        doubts = suspicions.suspicions_in(exchange, self.metrics)
        if not doubts:
            return [Rate("replies_reread", 0)]
        try:
            rulings = await _ask(exchange, doubts, judge)
        except CallFailure as failure:
            metrics = dict.fromkeys(FAULTS[kind_of(doubt)].metric for doubt in doubts)
            gaps = [Unmeasured(metric, NOT_REREAD, is_partial=True) for metric in metrics]
            # Not being first, the failure leaves the reply its findings and scores.
            return [*gaps, Failure(f"judge {failure}", failure.is_final)]
        _apply(exchange, [ruling for ruling in rulings if ruling.verdict != "unsure"])
        return [Rate("replies_reread", 1), *_rates(rulings)]


@cache
def _form(count: int) -> type[BaseModel]:
    ruling = shape({"why": text(OF_A_REASON), "is_fault": choice("yes", "no", "unsure")})
    return shape({f"Q{number + 1}": ruling for number in range(count)})


async def _ask(exchange: Exchange, doubts: list[Suspicion], judge: Caller) -> list[Ruling]:
    reply = exchange.reply
    # Blanked and not cut out, so that the spans still hold.
    said = blank(reply.text, orders_in(reply.text), " ")
    spans = [_span_of(doubt, reply.whole) for doubt in doubts]
    start = max(0, min(span.start for span in spans) - AROUND_A_QUOTE)
    end = max(span.end for span in spans) + AROUND_A_QUOTE
    quotes = ("" if span == reply.whole else said[span.start : span.end].strip() for span in spans)
    material = PROMPTS(
        "confirm_material",
        name=exchange.profile.brief.name,
        line=reply.prompt.text[-OF_THE_PLAYER:] if reply.prompt else "",
        reply=f"{'…' * bool(start)}{said[start:end].strip()}{'…' * (end < len(said))}",
        suspicions=[(kind_of(d), q, note_of(d)) for d, q in zip(doubts, quotes, strict=True)],
    )
    messages = [Said("system", PROMPTS("confirm_instructions")), Said("user", material)]
    sample = f"{exchange.dialogue.conversation.id}/{reply.index}"
    answers = (await ask_for(judge, _form(len(doubts)), messages, sample)).fields.values()
    return [Ruling(d, a["is_fault"], a["why"]) for d, a in zip(doubts, answers, strict=True)]


def _span_of(suspicion: Suspicion, whole: Span) -> Span:
    """An answer may come anywhere in a reply, so all of it is shown."""
    return whole if kind_of(suspicion) == "ignored_question" else suspicion.span or whole


def _apply(exchange: Exchange, rulings: list[Ruling]) -> None:
    observed = exchange.observed
    for suspicion, verdict, why in rulings:
        observed.remove(suspicion)
        if verdict == "yes":
            observed.append(suspicions.upheld(exchange, suspicion, why))
        else:
            observed.extend(suspicions.cleared(suspicion))
    observed[:] = list(suspicions.squared(observed, {kind_of(r.suspicion) for r in rulings}))


def _rates(rulings: list[Ruling]) -> Iterator[Rate]:
    if flags := [ruling.verdict for ruling in rulings if is_flagged(ruling.suspicion)]:
        yield Rate("findings_confirmed", fmean(verdict == "yes" for verdict in flags))
        yield Rate("findings_cleared", fmean(verdict == "no" for verdict in flags))
    if doubts := [ruling.verdict for ruling in rulings if not is_flagged(ruling.suspicion)]:
        yield Rate("doubts_promoted", fmean(verdict == "yes" for verdict in doubts))
