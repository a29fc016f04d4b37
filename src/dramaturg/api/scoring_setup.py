"""Builds a scorer, and the signature of its scores, from a user's options."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from dramaturg.api.folders import PathLike
from dramaturg.cam.lexicon import Lexicon, PhraseList
from dramaturg.cam.scorer import VERSION, Models, Scorer
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.core.results import METRICS, Metric
from dramaturg.formats.settings_file import read_records


def chosen_metrics(metrics: str | Iterable[str] | None) -> tuple[Metric, ...]:
    listed = metrics.split(",") if isinstance(metrics, str) else metrics or ()
    names = {name.strip().lower() for name in listed} - {""}
    if unknown := sorted(names - {*METRICS, "cam"}):
        raise InputError(f"'{unknown[0]}' is not a metric; use {', '.join(METRICS)} or cam")
    return tuple(metric for metric in METRICS if metric in names or not names or "cam" in names)


def phrase_lists(paths: PathLike | Iterable[PathLike] | None) -> tuple[PhraseList, ...]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths or ()
    return tuple(entry for path in listed for entry in read_records(path, PhraseList))


@lru_cache(maxsize=1)
def _load_models(
    embedding_model: str | None, nli_model: str | None
) -> tuple[Models, dict[str, str]]:
    from dramaturg.embedded.embedder import OnnxEmbedder
    from dramaturg.embedded.entailer import OnnxEntailer

    embedder, entailer = OnnxEmbedder(embedding_model), OnnxEntailer(nli_model)
    return Models(embedder, entailer), {"embedding": embedder.identity, "nli": entailer.identity}


@dataclass(frozen=True)
class ScoringSetup:
    metrics: tuple[Metric, ...] = METRICS
    phrases: tuple[PhraseList, ...] = ()
    text_only: bool = False
    embedding_model: str | None = None
    nli_model: str | None = None

    @cached_property
    def _models(self) -> tuple[Models | None, dict[str, str]]:
        if self.text_only:
            return None, {}
        return _load_models(
            self.embedding_model or os.environ.get("DRAMATURG_EMBEDDING_MODEL"),
            self.nli_model or os.environ.get("DRAMATURG_NLI_MODEL"),
        )

    def scorer(self) -> Scorer:
        return Scorer(self._models[0], Lexicon(self.phrases), self.metrics)

    def signature(self) -> dict[str, Any]:
        phrases = digest([entry.data() for entry in self.phrases])[:8] if self.phrases else None
        return {
            "cam": VERSION,
            "metrics": list(self.metrics),
            "phrases": phrases,
            **self._models[1],
        }
