"""Sentence embeddings from a mean-pooled encoder."""

import shutil
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from cachetools import LRUCache

from dramaturg.core.inference import Vectors
from dramaturg.embedded.encoder import Encoder, windows
from dramaturg.embedded.prepare import GRAPH_FILE, Adapter, Recipe, identity, prepare

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
SEARCH = Adapter("search", base="6fceb34132ad")
PUBLISHED_GRAPH = "onnx/model.onnx"
WINDOW_TOKENS = 254
REMEMBERED = 20_000


def _copy(source: Path, target: Path, adapter: Path | None) -> None:
    shutil.copyfile(source / PUBLISHED_GRAPH, target / GRAPH_FILE)


def _convert(source: Path, target: Path, adapter: Path | None) -> None:
    from dramaturg.embedded.bert import Bert
    from dramaturg.embedded.checkpoint import Checkpoint
    from dramaturg.embedded.graph import graph_in

    with graph_in(target) as graph:
        Bert(graph, Checkpoint(source, adapter)).write()


PUBLISHED = Recipe("embedding", "--embedding-model", 1, (PUBLISHED_GRAPH,), _copy)
CONVERTED = replace(PUBLISHED, weights=("model.safetensors",), convert=_convert)
ADAPTED = replace(CONVERTED, variant="-search", adapter=SEARCH)


class OnnxEmbedder:
    def __init__(self, name: str | None = None, for_search: bool = False) -> None:
        recipes = [ADAPTED] if for_search else [PUBLISHED, CONVERTED] if name else [CONVERTED]
        self._prepared = prepare(name or DEFAULT_EMBEDDER, *recipes)
        self.identity = identity(self._prepared)
        self._recent: LRUCache[str, Vectors] = LRUCache(REMEMBERED)
        self._lock = threading.Lock()

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._prepared)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Recent texts are remembered, so a conversation's history is embedded once."""
        with self._lock:
            known = {text: self._recent[text] for text in texts if text in self._recent}
            if new := [text for text in dict.fromkeys(texts) if text not in known]:
                known |= {
                    text: vector.copy() for text, vector in zip(new, self._embed(new), strict=True)
                }
            self._recent.update(known)
        return np.array([known[text] for text in texts])

    def _embed(self, texts: Sequence[str]) -> Vectors:
        """A text longer than the model reads is embedded in windows, which are pooled."""
        encoder = self._encoder
        pieces = [windows(row, WINDOW_TOKENS) for row in encoder.tokenize(texts)]
        rows = [[encoder.start, *piece, encoder.separator] for text in pieces for piece in text]
        sums = encoder.run(rows, lambda hidden: hidden.sum(axis=1))
        starts = np.cumsum([0, *map(len, pieces[:-1])])
        pooled = np.add.reduceat(sums, starts)
        return np.asarray(pooled / np.linalg.norm(pooled, axis=1, keepdims=True), np.float32)
