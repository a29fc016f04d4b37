"""Arranges a row so that attention is worked out only where a token may look.

Every token looks at the passage, and a note's tokens at their own note too. So the notes are packed
into blocks of one width, and a token's keys are the passage and its block.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dramaturg.embedded.packing import Row, bucket_of

NARROWEST = 8
UNSEEN = np.float32(-1e9)
EMPTY = -1


def graph_inputs(row: Row, config: Mapping[str, int]) -> dict[str, NDArray[Any]]:
    """A slot is a place in a block. The passage has the first slots, in order."""
    shared = int(row.starts[0]) or len(row.ids)
    blocks = _blocks(shared, [*row.starts[row.starts > 0].tolist(), len(row.ids)])
    tokens, width = blocks.ravel(), blocks.shape[1]
    slots = np.arange(len(tokens))[:, None]
    keys = np.hstack(
        [np.tile(np.arange(shared), (len(tokens), 1)), slots // width * width + np.arange(width)]
    )
    sees = row.sees[tokens[:, None], tokens[keys]]
    sees[:, shared:] &= tokens[keys[:, shared:]] >= shared
    positions, farthest = row.positions[tokens], row.positions.max()
    buckets = bucket_of(np.arange(-farthest, farthest + 1), config)
    places = (buckets - buckets[0])[positions[:, None] - positions[keys] + farthest]
    return {
        "input_ids": row.ids[None],
        "starts": row.starts,
        "shared": np.array([shared]),
        "blocks": blocks,
        "slots": np.argsort(tokens, kind="stable")[-len(row.ids) :],
        "buckets": np.arange(buckets[0], buckets[-1] + 1),
        "places": places.astype(np.int32),
        "cells": (places * len(tokens) + keys).astype(np.int32),
        "mask": ~sees * UNSEEN,
    }


def _blocks(shared: int, edges: list[int]) -> NDArray[np.int64]:
    """The token in each slot. Each note, longest first, goes in the first block that has room."""
    notes = sorted((range(*span) for span in pairwise(edges)), key=len, reverse=True)
    width = max([NARROWEST, *map(len, notes)])
    blocks = [list(range(at, min(at + width, shared))) for at in range(0, shared, width)]
    for note in notes:
        roomy = next((block for block in blocks if len(block) + len(note) <= width), None)
        if roomy is None:
            blocks.append(list(note))
        else:
            roomy += note
    return np.array([block + [EMPTY] * (width - len(block)) for block in blocks])
