"""Lays a passage and its notes out as one row, so that the passage is read only once.

The passage sees only itself. Each note has its own start token, is placed as if it came straight
after the passage, and sees the context, its part and itself. So no note affects another.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.core.inference import Passage

# In tokens. Sentences are cut at 400 characters long before these, in any script.
LONGEST_PASSAGE = 768
LONGEST_NOTE = 256
SHARED, UNSEEN = -1, -2


class Row(NamedTuple):
    ids: NDArray[np.int64]
    positions: NDArray[np.int64]
    sees: NDArray[np.bool_]
    """Whether each token attends to each other."""
    starts: NDArray[np.int64]
    """The start token of each note, at which its verdict is read."""


def texts_of(passage: Passage) -> list[str]:
    return [passage.context, *passage.parts, *(query.note for query in passage.queries)]


def pack(passage: Passage, tokens: Mapping[str, Sequence[int]], start: int, end: int) -> Row:
    """`start` and `end` are the tokens that open a row and close a text."""
    room = LONGEST_PASSAGE // (len(passage.parts) + 1)
    ids = [start, *tokens[passage.context][-room:]]
    parts = [UNSEEN] + [SHARED] * (len(ids) - 1)
    for place, part in enumerate(passage.parts):
        ids += tokens[part][:room]
        parts += [place] * (len(ids) - len(parts))
    ids.append(end)
    part_of, length = np.array([*parts, SHARED]), len(ids)
    positions, starts = list(range(length)), []
    for query in passage.queries:
        note = [*tokens[query.note][:LONGEST_NOTE], end]
        starts.append(len(ids))
        ids += [start, *note]
        positions += [0, *range(length, length + len(note))]
    sees = np.zeros((len(ids), len(ids)), np.bool_)
    sees[:length, :length] = True
    for query, first, stop in zip(passage.queries, starts, [*starts[1:], len(ids)], strict=True):
        own = part_of >= 0 if query.part is None else part_of == query.part
        sees[first:stop, :length] = own | (part_of == SHARED)
        sees[first:stop, first:stop] = True
    return Row(np.array(ids), np.array(positions), sees, np.array(starts))


def pair_row(premise: Sequence[int], hypothesis: Sequence[int], start: int, end: int) -> Row:
    """The usual layout of an entailment model, in which every token sees every other."""
    ids = np.array([start, *premise, end, *hypothesis, end])
    return Row(ids, np.arange(len(ids)), np.ones((len(ids), len(ids)), np.bool_), np.array([0]))


def bucket_of(distances: NDArray[np.int64], config: Mapping[str, int]) -> NDArray[np.int64]:
    """DeBERTa's row of the position table for each distance: exact when near, coarse when far."""
    buckets, limit = config["position_buckets"], config["max_position_embeddings"]
    exact = buckets // 2
    far = np.log(np.maximum(np.abs(distances), exact) / exact) / np.log((limit - 1) / exact)
    coarse = np.sign(distances) * (np.ceil(far * (exact - 1)) + exact)
    rows = np.where(np.abs(distances) <= exact, distances, coarse) + buckets
    return np.asarray(rows.clip(0, 2 * buckets - 1), np.int64)
