"""Finds the notes that each part of a reply touches, so that the checker reads only those."""

import math
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from statistics import fmean
from typing import NamedTuple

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


class Lead(NamedTuple):
    place: int
    touch: Touch
    promise: float
    usual: float
    """How near the part is to its few nearest notes."""


def _leads(
    exchange: Exchange, sources: Sequence[Source], limits: Mapping[str, float]
) -> Iterator[Lead]:
    count = int(limits["for_a_part"])
    for place, queries in enumerate(exchange.sought):
        found = [e for s in sources for e in enumerate(nearest(exchange, s, queries, count))]
        usual = fmean(nlargest(count, (touch.similarity for _, touch in found)) or [0])
        for rank, touch in found:
            promise = touch.similarity - limits["rank_penalty"] * math.log1p(rank)
            yield Lead(place, touch, promise, usual)


def touched(
    exchange: Exchange, sources: Sequence[Source], limits: Mapping[str, float], once: bool
) -> list[tuple[int, Touch]]:
    """The notes that are most worth reading, each with the place of its part.

    With `once`, a note comes only with the part that it is nearest to.
    """
    leads = sorted(_leads(exchange, sources, limits), key=lambda lead: -lead.promise)
    distinct = {lead.touch.note: lead for lead in reversed(leads)}.values() if once else leads
    # A part that is near many notes only carries on the scene, and would crowd out the others.
    ranked = sorted(distinct, key=lambda lead: lead.usual - lead.promise)
    books = exchange.profile.notebooks | exchange.dialogue.notebooks
    notes = min(limits["most_notes"], sum(books[s].before(exchange.opens_at) for s in sources))
    parts = len(exchange.sought)
    count = max(limits["fewest"], limits["share"] * notes**0.5 * parts ** limits["growth"])
    chosen = [(at, touch) for at, touch, promise, _ in ranked if promise >= limits["least_promise"]]
    del chosen[round(count) :]
    for source in (Source.HINT, Source.SECRET):
        best: dict[Note, tuple[int, Touch]] = {}
        for place, touch, *_ in leads:
            if touch.note.source == source and len(best) < limits[f"{source}s"]:
                best.setdefault(touch.note, (place, touch))
        chosen += best.values()
    return list(dict.fromkeys(chosen))


def nearest_said(exchange: Exchange, queries: Vectors, count: int) -> list[Touch]:
    """By either side."""
    sides = exchange.dialogue.notebooks
    found = (touch for side in sides for touch in nearest(exchange, side, queries, count))
    return sorted(found, key=lambda touch: -touch.similarity)[:count]
