"""A Hugging Face model folder: its configuration and its safetensors weights."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 that checkpoints use)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        self._files: dict[str, Path] = {}
        for path in folder.glob("*.safetensors"):
            with safe_open(path, "np") as tensors:
                self._files |= dict.fromkeys(tensors.keys(), path)

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return self.stored(name).astype(np.float32)

    def stored(self, name: str) -> NDArray[Any]:
        # Opened for each tensor, so that the file's pages don't pile up in memory.
        with safe_open(self._files[name], "np") as tensors:
            return np.asarray(tensors.get_tensor(name))
