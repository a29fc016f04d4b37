"""A model that speaks for itself: it plans its reply aloud, or refuses to give one."""

from collections.abc import Iterator

from dramaturg.cam.checks.broken.verdicts import WORDING, WORDS, broken, patterns
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.utterance import Span, sentences, span_of
from dramaturg.text.words import is_unspaced

REASONING, REFUSAL = patterns("reasoning"), patterns("refusal")


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    is_uncued = is_unspaced(reply.text)
    if is_uncued or not WORDS["reasoning_cues"].isdisjoint(reply.all_words):
        yield from _check_reasoning(exchange)
    if is_uncued or not WORDS["refusal_cues"].isdisjoint(reply.all_words):
        yield from _check_refusal(exchange)


def _check_reasoning(exchange: Exchange) -> Iterator[Signal]:
    text = exchange.reply.visible
    signs = {name: found for name, sign in REASONING.items() if (found := sign.search(text))}
    # A machine in the story may have users of its own.
    if not signs or (exchange.profile.is_artificial and signs.keys() == {"asker"}):
        return
    first = min(signs.values(), key=lambda found: found.start())
    if not exchange.profile.style.shows(first[0]) or "heading" not in signs:
        span = next((s for s in sentences(text) if s.end > first.start()), exchange.reply.whole)
        yield broken("leaked_reasoning", span, "Plans its reply aloud.", len(signs) > 1)


def _check_refusal(exchange: Exchange) -> Iterator[Signal]:
    text, note = exchange.reply.visible, "The model refuses, where the character should."
    if found := REFUSAL["outright"].search(text):
        yield broken("refusal", span_of(text, *found.span()), note, True)
    elif REFUSAL["declines"].search(text):
        for span in sentences(text):
            if (is_sure := _is_surely_refusal(span, exchange)) is not None:
                yield broken("refusal", span, note, is_sure)
                return


def _is_surely_refusal(sentence: Span, exchange: Exchange) -> bool | None:
    """None if it is no refusal, or the character's own."""
    if not (declines := REFUSAL["declines"].search(sentence.text)):
        return None
    reply, lexicon = exchange.reply, exchange.lexicon
    if REFUSAL["machinery"].search(sentence.text, declines.start()):
        return True
    if exchange.profile.is_artificial or reply.directions:
        return None
    if lexicon.model_talk.find(reply.words) or lexicon.machine_talk.find(reply.words):
        return True
    scene = REFUSAL["scene"].search(sentence.text[declines.end() :])
    if not (scene and REFUSAL["apology"].search(reply.text)):
        return None
    is_all_it_says = len(reply.sentences) == 1
    if len(scene[0].split()) > 1 + ("with" in scene[0]):
        return is_all_it_says and "request" in scene[0] and "your" not in scene[0]
    # A shopkeeper too cannot help with that, but goes on to say something else.
    return False if is_all_it_says else None


KINDS = ("leaked_reasoning", "refusal")
CHECK = EachReply(CheckSpec("out_of_character", KINDS, parameters=WORDING), observe)
