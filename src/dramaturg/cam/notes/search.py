"""Finds the notes that each part of a reply touches, so that the checker reads only those."""

from collections.abc import Iterator, Sequence

import numpy as np

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Source
from dramaturg.cam.notes.notebook import Touch, embed_notebooks
from dramaturg.cam.notes.passages import ending_of
from dramaturg.core.inference import Embedder, Vectors

# A short answer means little without its question, so these first parts are also sought with it.
ANSWERING_PARTS = 2


def prepare_search(exchanges: Sequence[Exchange], searcher: Embedder) -> None:
    """Embeds the notes and the replies of a batch."""
    owners = dict.fromkeys(each for e in exchanges for each in (e.profile, e.dialogue))
    embed_notebooks((book for owner in owners for book in owner.notebooks.values()), searcher)
    queries = [list(_queries(exchange)) for exchange in exchanges]
    questions = [question.text for e in exchanges if (question := e.reply.question)]
    texts = [*(text for parts in queries for part in parts for text in part), *questions]
    vectors = dict(zip(texts, searcher.embed(texts), strict=True)) if texts else {}
    for exchange, parts in zip(exchanges, queries, strict=True):
        exchange.sought = [np.array([vectors[text] for text in part]) for part in parts]
        if question := exchange.reply.question:
            exchange.asked = vectors[question.text][None]


def _queries(exchange: Exchange) -> Iterator[list[str]]:
    reply = exchange.reply
    line = ending_of(reply.prompt.visible) if reply.prompt else ""
    for place, part in enumerate(reply.parts):
        yield [part.text, *([f"{line} {part.text}"] if line and place < ANSWERING_PARTS else [])]


def nearest(exchange: Exchange, source: Source, queries: Vectors, count: int) -> list[Touch]:
    """Of what was said, only what came before this exchange counts."""
    if source in exchange.profile.notebooks:
        return exchange.profile.notebooks[source].nearest(queries, count)
    said = exchange.dialogue.notebooks[source]
    return said.nearest(queries, count, said.before(exchange.opens_at))


def nearest_said(exchange: Exchange, queries: Vectors, count: int) -> list[Touch]:
    """By either side."""
    sides = exchange.dialogue.notebooks
    found = (touch for side in sides for touch in nearest(exchange, side, queries, count))
    return sorted(found, key=lambda touch: -touch.similarity)[:count]
