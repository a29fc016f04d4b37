"""Whether a reply is a move in a conversation: it picks up, adds something, and turns outward.

Plenty of good lines lack one of these, so all but padding and a broken-off line are faint signals.
"""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, LISTENER, words

SELF = frozenset(["i", "i'm", "i'll", "i've", "i'd", "my", "我", "私"])
DANGLING = frozenset(["a", "an", "the", "and", "but", "or", "because", "my", "your", "their"])
VAGUE = ENGLISH["vague"]
PAUSES_OR_ASKS = re.compile(r"[?？…]|\.\.\.")


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply = exchange.reply
    tokens = reply.own_words
    if not any(tokens):
        return
    about_self = sum(map(SELF.__contains__, tokens))
    yield Signal("self_centred", ramp(about_self / (len(tokens) + 4), 0.02, 0.2))
    is_addressed = not LISTENER.isdisjoint(tokens)
    yield Signal("flat", 0 if PAUSES_OR_ASKS.search(reply.speech) else 1 - 0.4 * is_addressed)
    if len(tokens) <= 2 and FUNCTION_WORDS.issuperset(tokens) and not reply.directions:
        yield Signal("curt", 1)
    if len(tokens) > 3 and tokens[-1] in DANGLING and reply.text.rstrip()[-1].islower():
        span = reply.span_of_words(len(tokens) - 3, len(tokens))
        yield Signal("broken_off", 1, span, "Stops in the middle of a sentence.")
    if len(VAGUE.intersection(tokens)) >= 3:
        yield from _check_padding(exchange)
    if exchange.is_embedded and reply.statements and reply.prompt and reply.prompt.statements:
        link = float(reply.statements[0].vector @ reply.prompt.statements[-1].vector)
        yield Signal("abrupt", ramp(link, 0.5, 0))


def _check_padding(exchange: Exchange) -> Iterator[Observation]:
    for span in exchange.reply.sentences:
        tokens = words(span.text)
        content = [word for word in tokens if word not in FUNCTION_WORDS]
        if len(content) >= 3 and sum(map(VAGUE.__contains__, content)) >= 0.8 * len(content):
            note = "A sentence that says nothing."
            yield Signal("padding", ramp(len(tokens), 6, 18), span, note)


CHECK = EachReply(
    CheckSpec("flow", ("broken_off", "padding", "self_centred", "flat", "curt", "abrupt")), observe
)
