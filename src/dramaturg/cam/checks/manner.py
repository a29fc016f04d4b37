"""Hints about manner that can be counted, which models judge badly.

A hint is counted only if the whole of it is one of the wordings in data/wordings.toml.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import regex

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.checks.rules import find, speech_of
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.hint_text import WORDINGS, demands_of, quoted, whole
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import NOT_SHOWN, REPORTED, Verdict, ramp
from dramaturg.core.character import Hint
from dramaturg.core.results import Severity
from dramaturg.text.utterance import Span, ending_of, opening_of, span_of
from dramaturg.text.words import length_in_words, words

FOLLOWED = 0.85
Measure = Callable[[ReplyLine], tuple[float, Span, str]]


def _short_sentences(reply: ReplyLine) -> tuple[float, Span, str]:
    spans = reply.sentences or [reply.whole]
    length, span = max((length_in_words(words(span.text)), span) for span in spans)
    return ramp(length, 26, 11), span, f"The longest sentence has {length:.0f} words."


def _by_length(none: int, full: int, reply: ReplyLine) -> tuple[float, Span, str]:
    return (
        ramp(reply.length, none, full),
        ending_of(reply.whole),
        f"The reply has {reply.length:.0f} words.",
    )


def _feature(
    label: str, present: float, absent: float, reply: ReplyLine
) -> tuple[float, Span, str]:
    shown = regex.finditer(WORDINGS["features"][label]["shown"], reply.speech)
    spans = (span_of(reply.text, *found.span()) for found in shown)
    is_banned = present < absent
    if span := speech_of(reply).surest_use(spans)[1] if is_banned else next(spans, None):
        return present, span, f"Has {label}."
    return absent, reply.whole, f"No {label}."


def _habit(phrases: list[str], reply: ReplyLine) -> tuple[float, Span, str]:
    span = next(filter(None, (find(reply.text, phrase) for phrase in phrases)), None)
    return (
        (1, span, "Uses the phrase.")
        if span
        else (NOT_SHOWN, reply.whole, "Does not use the phrase.")
    )


MEASURES: dict[str, Measure] = {
    "short_sentences": _short_sentences,
    "terse": partial(_by_length, 55, 14),
    "talkative": partial(_by_length, 0, 24),
    "third_person": partial(_feature, "the first person", 0, 1),
}


@lru_cache(maxsize=4096)
def measure_of(hint: Hint) -> Measure | None:
    found = (_measure(demand, bool(hint.when)) for demand in demands_of(hint))
    return None if hint.rules else next(filter(None, found), None)


def _measure(demand: str, is_reaction: bool) -> Measure | None:
    for name, measure in MEASURES.items():
        if whole(WORDINGS["manner"][name], demand):
            return measure
    for label, feature in WORDINGS["features"].items():
        if whole(f"{WORDINGS['manner']['bans']}(?:{feature['named']})", demand):
            return partial(_feature, label, 0, 1)
        if whole(f"{WORDINGS['manner']['wants']}(?:{feature['named']})", demand):
            is_due = is_reaction or re.search(r"\b(?:always|every)\b", demand, re.I)
            return partial(_feature, label, 1, 0 if is_due else NOT_SHOWN)
    return partial(_habit, quoted(demand)) if whole(WORDINGS["manner"]["habit"], demand) else None


def judge(reply: ReplyLine, hint: Hint) -> Verdict:
    measure = measure_of(hint)
    assert measure
    score, span, note = measure(reply)
    severity: Severity | None = (
        "note" if score >= FOLLOWED else "warning" if score < REPORTED else None
    )
    return Verdict(hint, score, opening_of(span), note, severity, max(score, 1 - score))


def observe(exchange: Exchange) -> Iterator[Verdict]:
    for hint in exchange.profile.brief.hints:
        if not hint.when and measure_of(hint):
            yield judge(exchange.reply, hint)


CHECK = EachReply(CheckSpec("manner", ("off_brief",), version=2, parameters=WORDINGS), observe)
