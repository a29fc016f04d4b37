"""Runs a decoder on one sequence, keeping what it has read for any text that starts the same."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dramaturg.core.inference import Vectors
from dramaturg.embedded.runtime import core_count, load

# Reading a long prompt in steps bounds the memory that attention takes.
STEP_TOKENS = 256
LONGEST_CONTEXT = 32768


def shared_prefix(first: Sequence[object], second: Sequence[object]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


class Decoder:
    def __init__(self, prepared: Path) -> None:
        self.config, self.tokenizer, self._session = load(prepared, core_count())
        self.context = min(LONGEST_CONTEXT, self.config["max_position_embeddings"])
        self.tokens_read = 0
        self._tokens: list[int] = []
        self._binding = self._session.io_binding()
        self._cache = {
            value.name: np.zeros((1, value.shape[1], 0, value.shape[3]), np.float32)
            for value in self._session.get_inputs()
            if value.name.startswith("past_")
        }
        self._room = 0

    def logits_after(self, tokens: Sequence[int]) -> Vectors:
        """The scores of the token that follows. Only what differs from the last call is read."""
        kept = min(shared_prefix(self._tokens, tokens), len(tokens) - 1)
        self._make_room(len(tokens))
        del self._tokens[kept:]
        logits = np.empty((1, 1, self.config["vocab_size"]), np.float32)
        binding = self._binding
        binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        for start in range(kept, len(tokens), STEP_TOKENS):
            step = tokens[start : start + STEP_TOKENS]
            total = start + len(step)
            binding.bind_cpu_input("input_ids", np.array([step], np.int64))
            binding.bind_cpu_input("last_position", np.array([total - 1], np.int32))
            binding.bind_cpu_input("total_length", np.array(total, np.int32))
            self._session.run_with_iobinding(binding)
            self._tokens += step
            self.tokens_read += len(step)
        return logits.reshape(-1)

    def _make_room(self, length: int) -> None:
        if length <= self._room:
            return
        room = min(self.context, (length // 1024 + 1) * 1024)
        for name, old in self._cache.items():
            new = self._cache[name] = np.pad(old, ((0, 0), (0, 0), (0, room - self._room), (0, 0)))
            # Past and present are one buffer, so the model writes its cache in place.
            place = ("cpu", 0, np.float32, new.shape, new.ctypes.data)
            self._binding.bind_input(name, *place)
            self._binding.bind_output(name.replace("past", "present"), *place)
        self._room = room
