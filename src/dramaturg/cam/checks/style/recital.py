"""A reply that reads out the profile, beyond the one or two facts that were asked for."""

from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.text.utterance import opening_of
from dramaturg.text.words import topics

COPIED = 0.75
# One fact's worth of content words is an answer; three facts' worth is a recital.
FEW_WORDS, MANY_WORDS = 4, 12


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply, profile = exchange.reply, exchange.profile
    if not profile.topics or len(reply.topics & profile.topics) <= FEW_WORDS:
        return
    asked = reply.prompt.topics if reply.prompt else frozenset()
    recited = []
    for span in reply.sentences:
        said = topics(span.text) - profile.name_topics
        if len(said) < 2 or len(said & profile.topics) < COPIED * len(said):
            continue
        for place in profile.written_by_word.best(span.text, 1):
            source = profile.written[place]
            known = topics(source) - profile.name_topics
            if len(said & known) >= COPIED * max(len(said), len(known)):
                recited.append((span, source, said))
    if len(recited) < 3:
        recited = [entry for entry in recited if not entry[2] & asked]
    if recited:
        strength = ramp(sum(len(said) for *_, said in recited), FEW_WORDS, MANY_WORDS)
        span, source, _ = recited[0]
        yield Signal("recital", strength, opening_of(span), "Reads out its profile.", source)


CHECK = EachReply(CheckSpec("recital", ("recital",)), observe)
