"""What the methods need from embedded models."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# As text, so that a run with only served models never waits for NumPy.
Vectors: TypeAlias = "NDArray[np.float32]"


class Pair(NamedTuple):
    premise: str
    hypothesis: str


class Relation(NamedTuple):
    """How likely a premise is to entail or contradict a hypothesis; the rest is neutral."""

    entails: float
    contradicts: float


class Query(NamedTuple):
    note: str
    part: int | None
    """The part of the passage that the note is held against; None for all of it."""


class Passage(NamedTuple):
    context: str
    parts: tuple[str, ...]
    queries: tuple[Query, ...]


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""


class Entailer(Protocol):
    identity: str

    def relate(self, pairs: Sequence[Pair]) -> list[Relation]: ...


class Checker(Entailer, Protocol):
    is_trained: bool
    """False for a plain entailment model, which knows none of our wordings for notes."""

    def read(self, passages: Sequence[Passage]) -> list[list[Relation]]:
        """How each passage's part stands to each of its notes."""
