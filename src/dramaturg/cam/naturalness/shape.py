"""Length, structure and variety of words, against the character's recent replies."""

import math
import re
from collections import Counter
from statistics import median

from dramaturg.cam.dialogue import Exchange, Reply
from dramaturg.cam.sheet import ramp
from dramaturg.text.words import FUNCTION_WORDS, is_unspaced

WINDOW = 5
DIVERSITY_WINDOW = 20
SPOKEN_SENTENCE = 7
WANTS_LENGTH = re.compile(r"verbose|long-winded|rambl|talkative|chatty|at length|min words", re.I)
WANTS_QUESTIONS = re.compile(r"\bquestions?\b", re.I)


def check(exchange: Exchange) -> None:
    if exchange.reply.words:
        recent = exchange.recent(WINDOW)
        _check_length(exchange, recent)
        _check_uniform_length(exchange, recent)
        _check_structure(exchange, recent)
        _check_diversity(exchange, recent)
        _check_sentence_length(exchange)


def _check_length(exchange: Exchange, recent: list[Reply]) -> None:
    reply, profile = exchange.reply, exchange.profile
    length = reply.length - len(reply.exempt)
    note = f"{reply.length:.0f} words"
    if profile.usual_length:
        # The margin keeps a one-word answer from counting as far from six.
        distance = abs(math.log((max(length, 0) + 10) / (profile.usual_length + 10)))
        strength = ramp(distance, math.log(2), math.log(6))
        note += f", where the character's examples have about {profile.usual_length:.0f}."
    elif WANTS_LENGTH.search(profile.hint_text):
        return
    else:
        usual = median(earlier.length for earlier in recent[:-1]) if len(recent) > 3 else length
        outburst = ramp((length + 10) / (usual + 10), 2.5, 5)
        strength = max(outburst, ramp(math.log1p(max(length, 0)), math.log(25), math.log(400)))
        note += f", after replies of about {usual:.0f}." if outburst == strength else ": a speech."
    exchange.sheet.fault("length", strength, reply.whole, note)


def _check_uniform_length(exchange: Exchange, recent: list[Reply]) -> None:
    lengths = [reply.length for reply in recent]
    mean = sum(lengths) / len(lengths)
    if len(lengths) < WINDOW - 1 or mean < 15:
        return
    spread = math.dist(lengths, [mean] * len(lengths)) / math.sqrt(len(lengths) - 1) / mean
    note = f"The last {len(lengths)} replies all have about {mean:.0f} words."
    exchange.sheet.fault("uniform_length", ramp(spread, 0.15, 0.03), exchange.reply.whole, note)


def _check_structure(exchange: Exchange, recent: list[Reply]) -> None:
    reply, sheet = exchange.reply, exchange.sheet
    opening = _opening(reply)
    if opening and (count := sum(_opening(other) == opening for other in recent)) > 1:
        note = f"{count} of the last {len(recent)} replies open this way."
        sheet.fault("structure", ramp(count, 1.5, 4), reply.span_of_words(0, len(opening)), note)
    run = next(
        (n for n, other in enumerate(reversed(recent)) if not _ends_asking(other)), len(recent)
    )
    if run > 2 and not WANTS_QUESTIONS.search(exchange.profile.hint_text):
        note = f"{run} replies in a row end on a question."
        sheet.fault("structure", ramp(run, 1, 5), reply.sentences[-1], note)
    pattern = _pattern(reply)
    alike = [
        o for o in recent[:-1] if o.words != reply.words and pattern and _pattern(o) == pattern
    ]
    if alike:
        note = "The same sentence pattern with other words in it."
        sheet.fault("structure", ramp(len(alike), 0, 3), reply.sentences[0], note, alike[-1].text)


def _opening(reply: Reply) -> list[str]:
    """The first two words, or one that is set off like "Ah,"."""
    size = 3 if is_unspaced(reply.speech[:8]) else 1 if re.match(r"\W*\w+,", reply.speech) else 2
    opening = reply.own_words[:size]
    return opening if len(reply.words) > size and all(opening) else []


def _ends_asking(reply: Reply) -> bool:
    ending = reply.speech.rstrip(' \n"”」')[-1:]
    return ending in ("?", "？") and bool(reply.words and reply.own_words[-1])


def _pattern(reply: Reply) -> list[str]:
    pattern = [word if word in FUNCTION_WORDS else "" for word in reply.own_words[:8]]
    return pattern if len(pattern) >= 6 and sum(map(bool, pattern)) >= 3 else []


def moving_diversity(tokens: list[str]) -> float:
    """The mean share of different words in each run of 20 (MATTR), which length does not move."""
    window = min(DIVERSITY_WINDOW, len(tokens))
    counts = Counter(tokens[:window])
    distinct = total = len(counts)
    for leaving, entering in zip(tokens, tokens[window:], strict=False):
        counts[leaving] -= 1
        distinct -= not counts[leaving]
        distinct += not counts[entering]
        counts[entering] += 1
        total += distinct
    return total / (len(tokens) - window + 1) / window


def _check_diversity(exchange: Exchange, recent: list[Reply]) -> None:
    reply, sheet = exchange.reply, exchange.sheet
    own = [word for word in reply.own_words if word]
    if len(own) >= DIVERSITY_WINDOW // 2:
        diversity = moving_diversity(own)
        note = f"Only {diversity:.0%} of neighbouring words are different."
        sheet.fault("low_diversity", ramp(diversity, 0.92, 0.45), reply.whole, note)
    # The rate is always taken over a whole window, so that it can be compared between lengths.
    for earlier in reversed(recent[:-1]):
        if len(own) < DIVERSITY_WINDOW:
            own[:0] = filter(None, earlier.own_words)
    if len(own) >= DIVERSITY_WINDOW:
        sheet.rates["lexical_diversity"] = moving_diversity(own)


def _check_sentence_length(exchange: Exchange) -> None:
    """People speak in short sentences, unless the writer has shown that this one does not."""
    reply, profile = exchange.reply, exchange.profile
    if (
        reply.length <= SPOKEN_SENTENCE
        or profile.usual_length
        or WANTS_LENGTH.search(profile.hint_text)
    ):
        return
    mean = (reply.length - len(reply.exempt)) / max(1, len(reply.sentences))
    note = f"Its sentences average {mean:.0f} words."
    exchange.sheet.fault("long_sentences", ramp(mean, SPOKEN_SENTENCE, 50), reply.whole, note)
