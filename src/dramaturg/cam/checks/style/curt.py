"""A bare "Yes." is often right, and so is no finding, but it must not beat a real answer."""

from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.words import FUNCTION_WORDS

MOST_WORDS = 2


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply, tokens = exchange.reply, exchange.reply.own_words
    if 0 < len(tokens) <= MOST_WORDS and FUNCTION_WORDS.issuperset(tokens) and not reply.directions:
        yield Signal("curt", 1)


CHECK = EachReply(CheckSpec("curt", ("curt",)), observe)
