"""Exact rules. Phrases match as whole words, whatever their letter case and punctuation."""

import re
from collections.abc import Iterator
from functools import lru_cache

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.checks.uses import Speech
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Verdict
from dramaturg.core.character import Hint
from dramaturg.text.phrases import Phrases
from dramaturg.text.pieces import YES
from dramaturg.text.utterance import Span, ending_of, opening_of, sentences, span_of
from dramaturg.text.words import WORD, word_offsets, words


def find(text: str, phrase: str) -> Span | None:
    return next(occurrences(text, phrase), None)


def occurrences(text: str, phrase: str) -> Iterator[Span]:
    if not WORD.search(phrase):
        yield from (span_of(text, *found.span()) for found in re.finditer(re.escape(phrase), text))
        return
    # "The king's men" says "king".
    hits = Phrases([phrase, f"{phrase}'s"]).find(words(text))
    offsets = word_offsets(text) if hits else []
    for hit in hits:
        yield span_of(text, offsets[hit.first][0], offsets[hit.stop - 1][1])


def speech_of(reply: ReplyLine) -> Speech:
    return Speech(reply.text, reply.prompt.text if reply.prompt else "", reply.profile)


def judge(reply: ReplyLine, hint: Hint) -> Verdict:
    doubt = None
    for phrase in hint.never_say:
        use, span = speech_of(reply).surest_use(occurrences(reply.text, phrase))
        if span and use == YES:
            return Verdict(hint, 0, span, f"Says “{phrase}”.", "error")
        if span:
            note = f"Has “{phrase}”, but perhaps not as its own word."
            doubt = doubt or Verdict(hint, 1 - use, span, note, "warning", use)
    if problem := _wrong_wording(reply, hint) or _wrong_length(reply, hint):
        return Verdict(hint, 0, *problem, "error")
    if doubt:
        return doubt
    return Verdict(hint, 1, opening_of(reply.whole), _kept(hint), "note")


@lru_cache(maxsize=4096)
def _kept(hint: Hint) -> str:
    """It names the rule, since any text of the hint's may ask for more than was counted."""
    return f"Keeps the rule ({hint.rules_in_words})."


def observe(exchange: Exchange) -> list[Verdict]:
    """A rule with a condition waits for a model to say whether that holds."""
    hints = exchange.profile.brief.hints
    return [judge(exchange.reply, hint) for hint in hints if hint.rules and not hint.when]


def _wrong_wording(reply: ReplyLine, hint: Hint) -> tuple[Span, str] | None:
    for phrase in hint.must_say:
        if not find(reply.text, phrase):
            return opening_of(reply.whole), f"Does not say “{phrase}”."
    for phrase, step, verb in ((hint.starts_with, 1, "start"), (hint.ends_with, -1, "end")):
        wanted, said = (words(phrase), reply.words) if words(phrase) else (phrase, reply.spoken)
        if phrase and said[::step][: len(wanted)] != wanted[::step]:
            sentence = (reply.sentences or [reply.whole])[::step][0]
            span = opening_of(sentence) if step == 1 else ending_of(sentence)
            return span, f"Does not {verb} with “{phrase}”."
    return None


def _wrong_length(reply: ReplyLine, hint: Hint) -> tuple[Span, str] | None:
    """A reply that is too long is quoted from where it passes the limit."""
    count = reply.word_count
    if hint.max_words and count > hint.max_words:
        size = len(reply.words)
        span = opening_of(reply.span_of_words(size - (count - hint.max_words), size))
        return span, f"{count} words; the most allowed is {hint.max_words}."
    if hint.min_words and count < hint.min_words:
        return ending_of(reply.whole), f"{count} words; the fewest allowed is {hint.min_words}."
    if hint.max_sentences and (said := len(sentences(reply.spoken))) > hint.max_sentences:
        span = opening_of((reply.sentences or [reply.whole])[hint.max_sentences - said :][0])
        return span, f"{said} sentences; the most allowed is {hint.max_sentences}."
    return None


CHECK = EachReply(CheckSpec("rules", ("rule_broken",), version=2), observe)
