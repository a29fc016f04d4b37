"""A model that speaks for itself: it plans its reply aloud, or refuses to give one."""

from collections.abc import Iterator

from dramaturg.cam.checks.broken.verdicts import WORDING, WORDS, broken, patterns
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.utterance import Span, sentences, span_of
from dramaturg.text.words import is_unspaced

REASONING, MUSING, REFUSAL = map(patterns, ("reasoning", "musing", "refusal"))
# A model muses before its reply, within so many characters.
PREAMBLE = 300


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    is_uncued = is_unspaced(reply.text)
    if is_uncued or not WORDS["reasoning_cues"].isdisjoint(reply.all_words):
        yield from _check_reasoning(exchange)
    if is_uncued or not WORDS["refusal_cues"].isdisjoint(reply.all_words):
        yield from _check_refusal(exchange)


def _check_reasoning(exchange: Exchange) -> Iterator[Signal]:
    reply, profile = exchange.reply, exchange.profile
    text = reply.visible
    signs = {name: found for name, sign in REASONING.items() if (found := sign.search(text))}
    # A machine in the story may have users of its own, and a card may ask for a heading.
    if profile.is_artificial and len(signs) == 1:
        signs.pop("asker", None)
    if "heading" in signs and profile.style.shows(signs["heading"][0]):
        return
    musings = [found for sign in MUSING.values() if (found := sign.search(text, 0, PREAMBLE))]
    if signs or (len(musings) > 1 and not reply.directions):
        first = min(found.start() for found in (*signs.values(), *musings))
        span = next((s for s in sentences(text) if s.end > first), reply.whole)
        is_sure = signs and len(signs) + len(musings) > 1
        yield broken("leaked_reasoning", span, "Plans its reply aloud.", is_sure)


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
    if not (scene := REFUSAL["scene"].search(sentence.text[declines.end() :])):
        return None
    is_alone, is_sorry = len(reply.sentences) == 1, bool(REFUSAL["apology"].search(reply.text))
    if REFUSAL["this_request"].search(scene[0]):
        return is_alone and is_sorry
    # A shopkeeper too cannot help with that, but goes on to say something else.
    is_named = scene["named"] is not None
    is_formal = bool(REFUSAL["formal"].search(declines[0]))
    return False if (is_alone and (is_sorry or is_formal)) or (is_named and is_sorry) else None


KINDS = ("leaked_reasoning", "refusal")
CHECK = EachReply(CheckSpec("out_of_character", KINDS, parameters=WORDING), observe)
