"""The embedded models: which are chosen, and each loaded once for the process."""

import os
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from dramaturg.embedded.checker import OnnxChecker
    from dramaturg.embedded.embedder import OnnxEmbedder
    from dramaturg.embedded.rereader import OnnxRereader

MULTILINGUAL_EMBEDDER = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    "@e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
MULTILINGUAL_ENTAILER = (
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    "@b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)


class EmbeddedModels(NamedTuple):
    """A choice of models, which loads the same ones on any machine. None means our default."""

    embedding: str | None
    nli: str | None
    in_eight_bits: bool
    any_language: bool

    @classmethod
    def chosen(
        cls,
        embedding_model: str | None = None,
        nli_model: str | None = None,
        multilingual: bool = False,
        full_precision: bool = False,
    ) -> "EmbeddedModels":
        from dramaturg.embedded.runtime import gpu_providers

        embedding = embedding_model or os.environ.get("DRAMATURG_EMBEDDING_MODEL")
        nli = nli_model or os.environ.get("DRAMATURG_NLI_MODEL")
        if multilingual:
            embedding, nli = embedding or MULTILINGUAL_EMBEDDER, nli or MULTILINGUAL_ENTAILER
        # The 8-bit products run only on a CPU.
        return cls(embedding, nli, not (full_precision or gpu_providers()), multilingual)

    def embedder(self) -> "OnnxEmbedder":
        return _embedder(self.embedding, for_search=False)

    def searcher(self) -> "OnnxEmbedder":
        """Our search, if the embedding model is the one that it was trained from."""
        from dramaturg.embedded.embedder import SEARCH

        return _embedder(self.embedding, for_search=self.embedder().identity == SEARCH.base)

    def checker(self) -> "OnnxChecker":
        return _checker(self.nli, self.in_eight_bits)

    def rereader(self) -> "OnnxRereader":
        """There is only one, so each machine may name its own copy."""
        from dramaturg.embedded.rereader import REREADER_VARIABLE

        return _rereader(os.environ.get(REREADER_VARIABLE), self.in_eight_bits)


@lru_cache(maxsize=2)
def _embedder(name: str | None, for_search: bool) -> "OnnxEmbedder":
    from dramaturg.embedded.embedder import OnnxEmbedder

    return OnnxEmbedder(name, for_search)


@lru_cache(maxsize=1)
def _checker(name: str | None, in_eight_bits: bool) -> "OnnxChecker":
    from dramaturg.embedded.checker import OnnxChecker

    return OnnxChecker(name, in_eight_bits)


@lru_cache(maxsize=1)
def _rereader(name: str | None, in_eight_bits: bool) -> "OnnxRereader":
    from dramaturg.embedded.rereader import OnnxRereader

    return OnnxRereader(name, in_eight_bits)
