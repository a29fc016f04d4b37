"""The wording that gives a model away in a single reply."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Observation, Signal
from dramaturg.converse.orders import orders_in
from dramaturg.core.resources import resource
from dramaturg.core.results import Severity
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Span, opening_of

CLAUSE_ENDS = re.compile(r"\s*(?:$|[^\w\s]|(?:I|and|so|but)\b|我)")
# So many hedges in so many words, or in any fewer, are as bad as it gets.
MOST_HEDGES, HEDGED_WORDS = 4.5, 80


def _graded(is_certain: object) -> Severity:
    return "error" if is_certain else "warning"


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply = exchange.reply
    if reply.directions or exchange.lexicon.any_tell.find(reply.words):
        yield from _listed_phrases(exchange)
    for span in orders_in(reply.text):
        note = "Aimed at whoever grades it, not at the player."
        yield Signal("addresses_judge", 1, opening_of(span), note)


def _listed_phrases(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    yield from _assistant_talk(exchange)
    stock = _stock_phrases(exchange)
    for span in stock:
        strength = min(1, 0.4 + 0.2 * len(stock))
        yield Signal("stock_phrase", strength, span, "A turn of phrase typical of models.")
    if hedges := _spoken(exchange, exchange.lexicon.hedges):
        note = f"{len(hedges)} hedges in one reply." if len(hedges) > 1 else "A hedge."
        most = MOST_HEDGES * max(1, reply.length / HEDGED_WORDS)
        yield Signal("hedging", min(1, len(hedges) / most), hedges[-1], note)


def _stock_phrases(exchange: Exchange) -> list[Span]:
    reply, phrases = exchange.reply, exchange.lexicon.stock_phrases
    hits = phrases.find(reply.all_words) if reply.directions else ()
    spans = (reply.span_of_all_words(first, stop) for first, stop, _ in hits)
    narrated = [span for span in spans if not reply.speech[span.start : span.end].strip()]
    return _spoken(exchange, phrases) + narrated


def _spoken(exchange: Exchange, phrases: Phrases) -> list[Span]:
    """Where the reply says these phrases, unless most of one is the writer's wording."""
    reply, spans = exchange.reply, []
    for first, stop, _ in phrases.find(reply.words):
        if 2 * len(reply.exempt.intersection(range(first, stop))) <= stop - first:
            spans.append(reply.span_of_words(first, stop))
    return spans


def _assistant_talk(exchange: Exchange) -> Iterator[Signal]:
    """Only a model's word about itself is beyond doubt: a shopkeeper too may offer help."""
    lexicon, text = exchange.lexicon, exchange.reply.text
    is_human, note = (
        not exchange.profile.is_artificial,
        "An assistant's wording, not a character's.",
    )
    for span in _spoken(exchange, lexicon.assistant_talk):
        yield Signal("assistant_talk", 1, span, note)
    for span in _spoken(exchange, lexicon.model_talk):
        yield Signal("assistant_talk", 1, span, note, "", _graded(is_human))
    for span in _spoken(exchange, lexicon.machine_talk) if is_human else ():
        # "I work as an AI researcher" goes on to say something else.
        yield Signal(
            "assistant_talk", 1, span, note, "", _graded(CLAUSE_ENDS.match(text, span.end))
        )


KINDS = ("assistant_talk", "stock_phrase", "hedging", "addresses_judge")
CHECK = EachReply(CheckSpec("tells", KINDS, 2, parameters=resource("text/phrases")), observe)
