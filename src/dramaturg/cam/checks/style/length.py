"""The length of a reply and of its sentences, against what the character's writer has shown."""

import math
from collections.abc import Iterator
from statistics import median

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Signal, ramp
from dramaturg.text.utterance import ending_of, opening_of

WINDOW = 5
# This many words are added to both sides, so that a one-word answer is not far from six.
MARGIN = 10
# Each pair is the ratio at which a signal starts, and the one at which it is full.
FROM_EXAMPLES, FROM_RECENT, FROM_PROSE = (2, 6), (2.5, 5), (4, 25)
# With nothing to go by, the ratio is to a usual line. A listener tires sooner than a reader.
FROM_LINE, FROM_VOICED_LINE = (1, 36), (1, 16)
USUAL_LINE, USUAL_PASSAGE = 25, 100
# The mean words in a sentence at which the signal starts, and how many more make it full.
SPOKEN_SENTENCE, WRITTEN_SENTENCE, SENTENCE_RANGE = 7, 25, 43
# Replies of at least this many words are alike if they vary by less than this share.
EVEN_WORDS, EVEN_SPREAD = 15, (0.15, 0.03)


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply, style = exchange.reply, exchange.profile.style
    if not reply.words:
        return
    recent = exchange.recent(WINDOW)
    # Where the writer has shown no medium, the reply's own stands.
    is_prose = reply.is_prose if style.is_prose is None else style.is_prose
    strength, note = _too_long_prose(exchange) if is_prose else _unusual_speech(exchange, recent)
    if strength:
        yield Signal("length", strength, ending_of(reply.whole), note)
    if "talkative" not in style.wishes:
        yield from _check_sentences(reply, style.sentence_length, is_prose)
    if not is_prose:
        yield from _check_evenness(recent)


def _beyond(ratio: float, limits: tuple[float, float]) -> float:
    return ramp(math.log(max(ratio, 1)), math.log(limits[0]), math.log(limits[1]))


def _too_long_prose(exchange: Exchange) -> tuple[float, str]:
    """Scenes grow and shrink, and a greeting is often the shortest, so only a sprawl is a fault."""
    length, style = exchange.reply.full_length, exchange.profile.style
    if "talkative" in style.wishes:
        return 0, ""
    usual = max(USUAL_PASSAGE, style.longest)
    shown = "the writer's longest has" if usual == style.longest else "a usual passage has"
    return _beyond(length / usual, FROM_PROSE), f"{length:.0f} words, where {shown} {usual:.0f}."


def _unusual_speech(exchange: Exchange, recent: list[ReplyLine]) -> tuple[float, str]:
    reply, style = exchange.reply, exchange.profile.style
    whole = reply.full_length if reply.is_prose else reply.length
    length, note = max(0, whole - len(reply.exempt)), f"{whole:.0f} words"
    if usual := style.usual_length:
        ratio = (length + MARGIN) / (usual + MARGIN)
        # A reply no longer than one of the writer's own is not too long.
        strength = (
            0 if usual < length <= style.longest else _beyond(max(ratio, 1 / ratio), FROM_EXAMPLES)
        )
        return strength, f"{note}, where the character's examples have about {usual:.0f}."
    if "talkative" in style.wishes:
        return 0, ""
    usual = max(USUAL_LINE, style.longest)
    speech = _beyond(
        length / usual, FROM_VOICED_LINE if exchange.profile.brief.voiced else FROM_LINE
    )
    if len(recent) >= WINDOW - 1 and length > usual:
        before = median(earlier.full_length for earlier in recent[:-1])
        if (outburst := ramp((length + MARGIN) / (before + MARGIN), *FROM_RECENT)) > speech:
            return outburst, f"{note}, after replies of about {before:.0f}."
    shown = "the writer shows or allows" if usual == style.longest else "a spoken line has about"
    return speech, f"{note}, where {shown} {usual:.0f}."


def _check_sentences(reply: ReplyLine, shown: float, is_prose: bool) -> Iterator[Signal]:
    """People speak in short sentences, unless the writer has shown that this one does not."""
    usual = max(shown, WRITTEN_SENTENCE if is_prose else SPOKEN_SENTENCE)
    if reply.length <= usual or not reply.sentences:
        return
    mean = (reply.length - len(reply.exempt)) / len(reply.sentences)
    if strength := ramp(mean, usual, usual + SENTENCE_RANGE):
        longest = max(reply.sentences, key=lambda span: len(span.text))
        whose = "the writer's average" if usual == shown else "an easy one has about"
        note = f"Its sentences average {mean:.0f} words, where {whose} {usual:.0f}."
        yield Signal("long_sentences", strength, opening_of(longest), note)


def _check_evenness(recent: list[ReplyLine]) -> Iterator[Signal]:
    lengths = [reply.length for reply in recent]
    if len(recent) < WINDOW - 1 or (mean := sum(lengths) / len(lengths)) < EVEN_WORDS:
        return
    spread = math.dist(lengths, [mean] * len(lengths)) / math.sqrt(len(lengths) - 1) / mean
    if strength := ramp(spread, *EVEN_SPREAD):
        note = f"The last {len(lengths)} replies all have about {mean:.0f} words."
        yield Signal("uniform_length", strength, ending_of(recent[-1].whole), note)


CHECK = EachReply(CheckSpec("length", ("length", "uniform_length", "long_sentences")), observe)
