"""The same letters, words or sentences over and over, beyond any cry, stammer or chorus."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from dramaturg.cam.checks.broken.verdicts import WORDS, broken, patterns
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Signal
from dramaturg.text.utterance import Span, span_of
from dramaturg.text.words import is_unspaced, length_in_words

SONG = patterns("wording")["song"]
# For a unit of at least so many words, the fewest times in a row that make a loop.
WORD_LOOPS = ((8, 3), (4, 4), (2, 5), (0, 10))
# An article or a long word, with none of a stammer's commas or dashes between.
STUCK, LONG_WORD = 5, 7
# The same for a syllable, and for what may be drawn out: one letter, a laugh, a row of marks.
SYLLABLE_LOOP, DRAWN_OUT, RULED = 8, 36, 200
# A song may repeat this many times as much, and so much beyond the limit leaves no doubt.
CHORUS, SURE = 3, 1.5
UNBROKEN = re.compile(r"\S{16,}|\W{36,}")
REPEATED = re.compile(rf"(.{{1,8}}?)\1{{{SYLLABLE_LOOP - 1},}}", re.DOTALL)
CRY = re.compile(r"(.)\1*|[aeiouh!?. -]+|(?:lo|ol|ja|la|na|ka|ke)|[\W_]+", re.I | re.DOTALL)
RULE = re.compile(r"[-=_*~#|:+ \n·•\u2500-\u25ff]+")


class Loop(NamedTuple):
    span: Span
    times: int
    limit: int


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    for span, times, limit in chain(_letter_loops(reply.text), _word_loops(reply)):
        if SONG.search(exchange.query) or _is_verse(span, reply.text):
            limit *= CHORUS
        if times >= limit and not exchange.profile.style.shows(span.text):
            yield broken("loop", span, f"The same {times} times in a row.", times >= SURE * limit)
            return


def _is_verse(span: Span, text: str) -> bool:
    return "\n" in span.text and "\n\n" not in span.text and len(span.text) < len(text) - 2


def _letter_loops(text: str) -> Iterator[Loop]:
    for stretch in UNBROKEN.finditer(text):
        for run in REPEATED.finditer(text, *stretch.span()):
            unit = run[1]
            limit = RULED if RULE.fullmatch(unit) else DRAWN_OUT if CRY.fullmatch(unit) else 0
            if is_unspaced(unit) and len(unit) == 1:
                limit = DRAWN_OUT * 2 // 3
            if unit.strip():
                yield Loop(
                    span_of(text, *run.span()), len(run[0]) // len(unit), limit or SYLLABLE_LOOP
                )


def _word_loops(reply: ReplyLine) -> Iterator[Loop]:
    tokens = reply.all_words
    # No loop says fewer words again than a stuck one does.
    if len(tokens) - len(set(tokens)) < STUCK - 1:
        return
    for first, stop, period in _periodic(tokens):
        unit, times = tokens[first : first + period], (stop - first) // period
        if period == 1 and is_unspaced(unit[0]):
            continue
        limit = next(most for size, most in WORD_LOOPS if length_in_words(unit) >= size)
        can_stick = period == 1 and (unit[0] in WORDS["articles"] or len(unit[0]) >= LONG_WORD)
        if can_stick and times >= STUCK:
            span = reply.span_of_all_words(first, stop)
            yield Loop(span, times, STUCK if span.text.replace(" ", "").isalpha() else limit)
        elif times >= limit:
            yield Loop(reply.span_of_all_words(first, stop), times, limit)


def _periodic(tokens: list[str]) -> Iterator[tuple[int, int, int]]:
    """Each run of words that repeats at once: where it starts and stops, and its period."""
    triples = list(zip(tokens, tokens[1:], tokens[2:], strict=False))
    if len(triples) - len(set(triples)) < STUCK - 3:
        return
    seen: dict[tuple[str, str, str], int] = {}
    stop = 0
    for place, triple in enumerate(triples):
        if place >= stop and triple in seen:
            period, end = place - seen[triple], place
            while end < len(tokens) and tokens[end] == tokens[end - period]:
                end += 1
            stop = end - 2
            if end - place >= period:
                yield place - period, end, period
        seen[triple] = place


CHECK = EachReply(CheckSpec("loops", ("loop",)), observe)
