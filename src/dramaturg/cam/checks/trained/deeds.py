"""Whether a reply does what a designer's plain words describe."""

from collections.abc import Sequence
from typing import NamedTuple

from dramaturg.cam.checks.trained.asking import context_in
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.passages import passages_of
from dramaturg.core.inference import Checker, Pair
from dramaturg.text.utterance import Span, span_of


class Deed(NamedTuple):
    probability: float
    span: Span
    """The passage that is likeliest to show it."""


def read_deeds(asked: Sequence[tuple[Exchange, str]], checker: Checker) -> list[Deed]:
    """For each reply and wording, such as "Hands over the sword", how surely the reply does it."""
    spans = [_passages(exchange) for exchange, _ in asked]
    pairs = [
        _pair(exchange, span, wording)
        for (exchange, wording), own in zip(asked, spans, strict=True)
        for span in own
    ]
    relations = iter(checker.relate(pairs))
    return [
        max(
            [Deed(next(relations).entails, span) for span in own],
            default=Deed(0, exchange.reply.whole),
        )
        for (exchange, _), own in zip(asked, spans, strict=True)
    ]


def _passages(exchange: Exchange) -> list[Span]:
    reply = exchange.reply
    return [span_of(reply.visible, run[0].start, run[-1].end) for run in passages_of(reply.parts)]


def _pair(exchange: Exchange, span: Span, wording: str) -> Pair:
    note = Note(Source.DEED, wording).worded(exchange.profile.brief.name)
    return Pair(f"{context_in(exchange)} {span.text}", note)
