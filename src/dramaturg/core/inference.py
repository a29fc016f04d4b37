"""What the methods need from embedded models."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Pair(NamedTuple):
    premise: str
    hypothesis: str


class Relation(NamedTuple):
    """How likely a premise is to entail or contradict a hypothesis; the rest is neutral."""

    entails: float
    contradicts: float


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""


class Entailer(Protocol):
    def relate(self, pairs: Sequence[Pair]) -> list[Relation]: ...
