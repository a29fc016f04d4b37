"""A Hugging Face model folder: its configuration and its safetensors weights."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 that checkpoints use)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file


class Checkpoint:
    """An adapter holds whole tensors, which replace the model's, and pairs to add to them."""

    def __init__(self, folder: Path, adapter: Path | None = None) -> None:
        self._adapter = load_file(adapter) if adapter else {}
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        self._files: dict[str, Path] = {}
        for path in folder.glob("*.safetensors"):
            with safe_open(path, "np") as tensors:
                self._files |= dict.fromkeys(tensors.keys(), path)

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        if name in self._adapter:
            return self._adapter[name].astype(np.float32)
        if f"{name}.up" in self._adapter:
            return self.base(name) + self[f"{name}.up"] @ self[f"{name}.down"]
        return self.base(name)

    def base(self, name: str) -> NDArray[np.float32]:
        """Without the adapter."""
        return self.stored(name).astype(np.float32)

    def stored(self, name: str) -> NDArray[Any]:
        # Opened for each tensor, so that the file's pages don't pile up in memory.
        with safe_open(self._files[name], "np") as tensors:
            return np.asarray(tensors.get_tensor(name))
