"""Structure and variety of words, against the character's recent replies."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Observation, Rate, Signal, ramp
from dramaturg.text.utterance import Span, ending_of, opening_of
from dramaturg.text.words import FUNCTION_WORDS, is_unspaced

WINDOW = 5
DIVERSITY_WINDOW = 20
# The share of different words at which the signal starts, and the one at which it is full.
VARIED, MONOTONOUS = 0.92, 0.45
# The like replies at which a signal starts and is full. A passage is long enough to vary within.
OPENINGS, NARRATED_OPENINGS = (1.5, 4), (2.5, 6)
QUESTIONS, NARRATED_QUESTIONS = (1, 5), (2, 7)
SET_OFF = re.compile(r"\W*\w+,")
WANTS_QUESTIONS = re.compile(r"\bquestions?\b", re.I)


class Outline(NamedTuple):
    opening: list[str]
    ends_asking: bool
    pattern: list[str]


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, Iterator[Observation]]]:
    outlines = {
        r.index: Outline(_opening(r), _ends_asking(r), _pattern(r)) for r in dialogue.replies
    }
    for exchange in dialogue.exchanges:
        if exchange.reply.words:
            recent = exchange.recent(WINDOW)
            found = chain(
                _check_structure(exchange, recent, [outlines[reply.index] for reply in recent]),
                _check_diversity(exchange, recent),
            )
            yield exchange, found


def _check_structure(
    exchange: Exchange, recent: list[ReplyLine], outlines: list[Outline]
) -> Iterator[Observation]:
    if len(recent) < 2:
        return
    reply = exchange.reply
    openings, questions, patterns = zip(*outlines, strict=True)
    if openings[-1] and (count := openings.count(openings[-1])) > 1:
        note = f"{count} of the last {len(recent)} replies open this way."
        span = reply.span_of_words(0, len(openings[-1]))
        yield Signal(
            "structure",
            ramp(count, *(NARRATED_OPENINGS if reply.is_prose else OPENINGS)),
            span,
            note,
        )
    run = (*reversed(questions), False).index(False)
    if run > 2 and not WANTS_QUESTIONS.search(exchange.profile.style.orders):
        note = f"{run} replies in a row end on a question."
        yield Signal(
            "structure",
            ramp(run, *(NARRATED_QUESTIONS if reply.is_prose else QUESTIONS)),
            ending_of(reply.sentences[-1]),
            note,
        )
    if patterns[-1] and patterns.count(patterns[-1]) > 1:
        same = (o for o, pattern in zip(recent, patterns, strict=True) if pattern == patterns[-1])
        if alike := [other for other in same if other.words != reply.words]:
            note = "The same sentence pattern with other words in it."
            strength = ramp(len(alike), 0, 3)
            span, earlier = (opening_of(each.sentences[0]) for each in (reply, alike[-1]))
            yield Signal("structure", strength, span, note, earlier.text)


def _opening(reply: ReplyLine) -> list[str]:
    """The first two words, or one that is set off like "Ah,"."""
    size = 3 if is_unspaced(reply.speech[:8]) else 1 if SET_OFF.match(reply.speech) else 2
    opening = reply.own_words[:size]
    return opening if len(reply.words) > size and all(opening) else []


def _ends_asking(reply: ReplyLine) -> bool:
    ending = reply.speech.rstrip(' \n"”」')[-1:]
    return ending in ("?", "？") and bool(reply.words and reply.own_words[-1])


def _pattern(reply: ReplyLine) -> list[str]:
    pattern = [word if word in FUNCTION_WORDS else "" for word in reply.own_words[:8]]
    return pattern if len(pattern) >= 6 and len(pattern) - pattern.count("") >= 3 else []


def moving_diversity(tokens: list[str]) -> float:
    """The mean share of different words in each run of 20 (MATTR), which length does not move."""
    window = min(DIVERSITY_WINDOW, len(tokens))
    runs = len(tokens) - window + 1
    # A word adds nothing to the runs that also hold its previous use.
    repeats = 0
    previous: dict[str, int] = {}
    for place, token in enumerate(tokens):
        if token in previous and place - previous[token] < window:
            repeats += min(previous[token], runs - 1) - max(0, place - window + 1) + 1
        previous[token] = place
    return 1 - repeats / runs / window


def _check_diversity(exchange: Exchange, recent: list[ReplyLine]) -> Iterator[Observation]:
    reply = exchange.reply
    own = list(filter(None, reply.own_words))
    if len(own) >= DIVERSITY_WINDOW // 2:
        diversity = moving_diversity(own)
        if strength := ramp(diversity, VARIED, MONOTONOUS):
            note = f"Only {diversity:.0%} of neighbouring words are different."
            yield Signal("low_diversity", strength, _least_varied(reply), note)
        if len(own) >= DIVERSITY_WINDOW:
            yield Rate("lexical_diversity", diversity)
            return
    # The rate is always taken over a whole window, so that it can be compared between lengths.
    for earlier in reversed(recent[:-1]):
        if len(own) < DIVERSITY_WINDOW:
            own[:0] = filter(None, earlier.own_words)
    if len(own) >= DIVERSITY_WINDOW:
        yield Rate("lexical_diversity", moving_diversity(own))


def _least_varied(reply: ReplyLine) -> Span:
    tokens, size = reply.words, min(DIVERSITY_WINDOW, len(reply.words))
    starts = range(0, len(tokens) - size + 1, max(1, size // 2))
    first = min(starts, key=lambda start: len(set(tokens[start : start + size])))
    return opening_of(reply.span_of_words(first, first + size))


CHECK = EachDialogue(CheckSpec("shape", ("structure", "low_diversity"), 2), observe)
