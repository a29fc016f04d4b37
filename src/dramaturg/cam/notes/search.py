"""Finds the notes that each part of a reply touches, so that the checker reads only those."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.notebook import Touch, embed_notebooks
from dramaturg.cam.notes.passages import ANSWERING_PARTS, ending_of
from dramaturg.core.inference import Embedder, Vectors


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


def touched(
    exchange: Exchange, sources: Sequence[Source], limits: Mapping[str, float], once: bool
) -> list[tuple[int, Touch]]:
    """The notes that are most worth reading, each with the place of its part.

    With `once`, a note comes only with the part that it is nearest to.
    """
    ranked = [
        (touch.similarity - limits["rank_penalty"] * math.log1p(rank), place, touch)
        for source in sources
        for place, queries in enumerate(exchange.sought)
        for rank, touch in enumerate(nearest(exchange, source, queries, int(limits["for_a_part"])))
    ]
    ranked.sort(key=lambda entry: -entry[0])
    if once:
        ranked = sorted(
            {entry[2].note: entry for entry in reversed(ranked)}.values(),
            key=lambda entry: -entry[0],
        )
    books = exchange.profile.notebooks | exchange.dialogue.notebooks
    notes = min(limits["most_notes"], sum(books[s].before(exchange.opens_at) for s in sources))
    count = max(limits["fewest"], limits["share"] * notes**0.5 * len(exchange.sought) ** 0.6)
    chosen = [
        (at, touch)
        for promise, at, touch in ranked[: round(count)]
        if promise >= limits["least_promise"]
    ]
    for source in (Source.HINT, Source.SECRET):
        best: dict[Note, tuple[int, Touch]] = {}
        for _, place, touch in ranked:
            if touch.note.source == source and len(best) < limits[f"{source}s"]:
                best.setdefault(touch.note, (place, touch))
        chosen += best.values()
    return list(dict.fromkeys(chosen))


def nearest_said(exchange: Exchange, queries: Vectors, count: int) -> list[Touch]:
    """By either side."""
    sides = exchange.dialogue.notebooks
    found = (touch for side in sides for touch in nearest(exchange, side, queries, count))
    return sorted(found, key=lambda touch: -touch.similarity)[:count]
