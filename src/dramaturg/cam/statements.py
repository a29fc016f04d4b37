"""Sentences as vectors, for the checks that compare meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from dramaturg.core.inference import Embedder, Vectors


@dataclass(eq=False)
class Statement:
    text: str
    vector: Vectors = field(init=False, repr=False)


def embed(statements: Iterable[Statement], embedder: Embedder) -> None:
    waiting = [statement for statement in statements if not hasattr(statement, "vector")]
    if waiting:
        for statement, vector in zip(
            waiting, embedder.embed([s.text for s in waiting]), strict=True
        ):
            statement.vector = vector


def pooled(statements: Sequence[Statement]) -> Vectors:
    """One unit vector for several sentences, so that no reply is too long to embed."""
    total = np.sum([each.vector * len(each.text) for each in statements], axis=0)
    return np.asarray(total / np.linalg.norm(total), np.float32)
