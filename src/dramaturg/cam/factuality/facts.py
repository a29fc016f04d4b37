"""Sorts the facts that a reply touches as contradicted, mentioned or stated."""

from typing import NamedTuple

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.inquiry import Inquiry, together
from dramaturg.cam.profile import KnownFact
from dramaturg.cam.sheet import REPORTED, ramp
from dramaturg.cam.statements import CLOSE, Claim, Comparison, compare
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Span


class Reading(NamedTuple):
    claim: Claim
    fact: KnownFact
    similarity: float
    comparison: Comparison
    gives_answer: bool
    """Whether the claim has the fact's words that the question asked for."""

    @property
    def agreement(self) -> float:
        supported, conveys, contradicts = self.comparison
        return max(supported, conveys, REPORTED if self.gives_answer and contradicts < 0.1 else 0)


def read(exchange: Exchange) -> Inquiry[list[Reading]]:
    facts = exchange.profile.facts
    touched = [(c, *entry) for c in exchange.reply.claims for entry in facts.touched_by(c)]
    comparisons = yield from together(
        compare(fact, claim, similarity, agreement=True) for claim, fact, similarity in touched
    )
    return [
        Reading(claim, fact, similarity, found, _gives_answer(exchange, claim, fact))
        for (claim, fact, similarity), found in zip(touched, comparisons, strict=True)
    ]


def _gives_answer(exchange: Exchange, claim: Claim, fact: KnownFact) -> bool:
    question = exchange.reply.question
    if question is None or not (fact.topics & question.topics or fact.aspects & question.aspects):
        return False
    answer = fact.topics - question.topics
    return 2 * len(answer & claim.topics) >= max(1, len(answer))


def record(exchange: Exchange, readings: list[Reading]) -> None:
    sheet, claims = exchange.sheet, exchange.reply.claims
    support = {
        claim.text: max((r.comparison.supported for r in readings if r.claim is claim), default=0)
        for claim in claims
    }
    outcomes: dict[str, str] = {}
    for reading in sorted(readings, key=lambda r: -r.comparison.contradicts):
        claim, fact = reading.claim, reading.fact
        # "I have a son" seems to clash with "I have a daughter" until another fact bears it out.
        strength = reading.comparison.contradicts * (1 - support[claim.text])
        if fact.source not in outcomes:
            sheet.fault("contradicted", strength, claim.span, "Contradicts a fact.", fact.source)
        if strength >= REPORTED:
            outcomes[fact.source] = "contradicted"
    for reading in sorted(readings, key=lambda r: -r.agreement):
        fact = reading.fact
        if fact.source in outcomes:
            continue
        if span := word_for_word(exchange, fact):
            outcomes[fact.source] = "stated"
            sheet.remark("stated", "factuality", span, "Gives a fact word for word.", fact.source)
        elif reading.agreement >= REPORTED:
            outcomes[fact.source] = "mentioned"
            note = "Agrees with a fact."
            sheet.remark("mentioned", "factuality", reading.claim.span, note, fact.source)
    sheet.signal("unconfirmed", 1 - _share_confirmed(claims, readings))
    _check_called_for(exchange, outcomes)
    sheet.rates["false_replies"] = float("contradicted" in outcomes.values())


def word_for_word(exchange: Exchange, fact: KnownFact) -> Span | None:
    reply = exchange.reply
    hits = Phrases([fact.text, fact.source]).find(reply.words)
    return reply.span_of_words(hits[0].first, hits[0].stop) if hits else None


def _share_confirmed(claims: list[Claim], readings: list[Reading]) -> float:
    """A claim that gives a fact and adds to it is half confirmed."""
    confirmed = dict.fromkeys((claim.span for claim in claims), 0.0)
    for reading in readings:
        span = reading.claim.span
        confirmed[span] = max(confirmed[span], reading.comparison.supported, reading.agreement / 2)
    size = sum(len(span.text) for span in confirmed)
    return sum(len(span.text) * share for span, share in confirmed.items()) / size if size else 0


def _check_called_for(exchange: Exchange, outcomes: dict[str, str]) -> None:
    reply, sheet = exchange.reply, exchange.sheet
    question = reply.question
    wanted = exchange.profile.facts.nearest(question, 3, CLOSE) if question else []
    if not question or not wanted:
        return
    fact, similarity = wanted[0]
    found = [outcomes[other.source] for other, _ in wanted if other.source in outcomes]
    is_used = bool(found or (fact.topics - question.topics) & reply.topics)
    sheet.rates["facts_used"] = float(is_used)
    if found:
        sheet.rates["facts_used_correctly"] = float("contradicted" not in found)
    if fact.verbatim and outcomes.get(fact.source) not in ("stated", "contradicted"):
        sheet.fault("missed_fact", 1, reply.whole, "This must be given word for word.", fact.source)
    elif not is_used and not exchange.lexicon.refusal.find(reply.words):
        note = "The question called for this fact."
        sheet.fault("missed_fact", ramp(similarity, 0.45, 0.8), reply.whole, note, fact.source)
