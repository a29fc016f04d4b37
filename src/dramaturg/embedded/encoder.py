"""Runs an encoder on token rows, so that a row's result never depends on its neighbours."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from dramaturg.core.inference import Vectors
from dramaturg.embedded.runtime import CPU, gpu_providers, load
from dramaturg.embedded.threads import core_count

Row = list[int]
Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough to keep the matrix kernels busy while a batch's activations stay in cache.
BATCH_TOKENS = 384
GPU_BATCH_TOKENS = 8192


def windows(row: Row, size: int) -> list[Row]:
    return [row[start : start + size] for start in range(0, len(row) or 1, size)]


class Encoder:
    def __init__(self, prepared: Path) -> None:
        # Whole batches side by side beat one batch split over the cores.
        self.config, self._tokenizer, self._session = load(prepared, 1, gpu_providers())
        on_gpu = self._session.get_providers()[0] != CPU
        self._batch_tokens, self._lanes = (
            (GPU_BATCH_TOKENS, 1) if on_gpu else (BATCH_TOKENS, core_count())
        )
        self._inputs = {value.name for value in self._session.get_inputs()}
        self.start, self.separator = self._tokenizer.encode("").ids

    def tokenize(self, texts: Sequence[str]) -> list[Row]:
        encodings = self._tokenizer.encode_batch_fast(texts, add_special_tokens=False)
        # A "[SEP]" typed in a reply must not end the premise.
        markers = (self.start, self.separator)
        return [[token for token in text.ids if token not in markers] for text in encodings]

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        with ThreadPoolExecutor(self._lanes) as pool:
            return list(pool.map(work, items))

    def output(self, **feed: Any) -> Vectors:
        """The graph's first output. It takes what it needs from `feed`."""
        return np.asarray(self._session.run(None, {name: feed[name] for name in self._inputs})[0])

    def run(self, rows: Sequence[Row], reduce: Callable[[Vectors], Vectors]) -> Vectors:
        """The reduced output for each row, in order."""

        def run_batch(batch: list[int]) -> Vectors:
            ids = np.array([rows[index] for index in batch], np.int64)
            ones, zeros = np.ones_like(ids), np.zeros_like(ids)
            return reduce(self.output(input_ids=ids, attention_mask=ones, token_type_ids=zeros))

        batches = list(_equal_length_batches(rows, self._batch_tokens))
        outputs = np.concatenate(self.map(run_batch, batches))
        return outputs[np.argsort(np.concatenate(batches))]


def _equal_length_batches(rows: Sequence[Row], tokens: int) -> Iterator[list[int]]:
    """Without padding no work is wasted, and rounding is the same in any batch."""
    by_length = defaultdict(list)
    for index, row in enumerate(rows):
        by_length[len(row)].append(index)
    for length, indices in sorted(by_length.items(), reverse=True):
        size = max(1, tokens // length)
        for start in range(0, len(indices), size):
            yield indices[start : start + size]
