"""The embedded models, each loaded once for the process."""

import os
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dramaturg.embedded.embedder import OnnxEmbedder
    from dramaturg.embedded.entailer import OnnxEntailer


def load_embedder(name: str | None = None) -> "OnnxEmbedder":
    return _embedder(name or os.environ.get("DRAMATURG_EMBEDDING_MODEL"))


def load_entailer(name: str | None = None) -> "OnnxEntailer":
    return _entailer(name or os.environ.get("DRAMATURG_NLI_MODEL"))


@lru_cache(maxsize=1)
def _embedder(name: str | None) -> "OnnxEmbedder":
    from dramaturg.embedded.embedder import OnnxEmbedder

    return OnnxEmbedder(name)


@lru_cache(maxsize=1)
def _entailer(name: str | None) -> "OnnxEntailer":
    from dramaturg.embedded.entailer import OnnxEntailer

    return OnnxEntailer(name)
