"""The checker in PyTorch: the same sums as the product's ONNX graph, with adapters."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.linalg import block_diag
from tokenizers import Tokenizer
from torch.nn.functional import gelu, layer_norm, linear

from dramaturg.core.inference import Pair, Passage
from dramaturg.embedded.checkpoint import Checkpoint
from dramaturg.embedded.packing import Row, bucket_of, pack, pair_row, texts_of
from training.adapted import Adapted
from training.examples import NOT_SHOWN, SHOWN, Example

PARTS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mixed": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}


class Checker(torch.nn.Module):
    def __init__(self, folder: Path, frozen_layers: int) -> None:
        super().__init__()
        self.frozen_layers = frozen_layers
        checkpoint = Checkpoint(folder)
        self.config, self.tokenizer = (
            checkpoint.config,
            Tokenizer.from_file(str(folder / "tokenizer.json")),
        )
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.base = {name: torch.from_numpy(checkpoint[name]) for name in checkpoint}
        self.heads = self.config["num_attention_heads"]
        offsets = self._norm(self.base["deberta.encoder.rel_embeddings.weight"], "deberta.encoder")
        self.layers, self.offsets = torch.nn.ModuleList(), []
        for index in range(self.config["num_hidden_layers"]):
            dense = {
                key: self._dense(f"deberta.encoder.layer.{index}.{name}")
                for key, name in PARTS.items()
            }
            is_trained = index >= frozen_layers
            self.layers.append(
                torch.nn.ModuleDict(
                    {key: Adapted(*pair, is_trained) for key, pair in dense.items()}
                )
            )
            # Positions keep the base projections, so that they stay constants.
            self.offsets.append(
                [self._apart(linear(offsets, *dense[key])) for key in ("key", "query")]
            )
        self.classifier = torch.nn.ParameterList(self._dense("classifier"))

    def _dense(self, name: str) -> tuple[torch.Tensor, torch.Tensor]:
        return self.base[f"{name}.weight"], self.base[f"{name}.bias"]

    def _norm(self, rows: torch.Tensor, name: str) -> torch.Tensor:
        return layer_norm(
            rows, rows.shape[-1:], *self._dense(f"{name}.LayerNorm"), self.config["layer_norm_eps"]
        )

    def _apart(self, rows: torch.Tensor) -> torch.Tensor:
        return rows.view(len(rows), self.heads, -1).transpose(0, 1)

    def _row(self, read: Passage | Pair) -> Row:
        texts = texts_of(read) if isinstance(read, Passage) else read
        tokens = {text: self.tokenizer.encode(text, add_special_tokens=False).ids for text in texts}
        markers = self.tokenizer.encode("").ids
        if isinstance(read, Passage):
            return pack(read, tokens, *markers)
        return pair_row(tokens[read.premise], tokens[read.hypothesis], *markers)

    def forward(self, reads: Sequence[Passage | Pair]) -> torch.Tensor:
        """Several rows go end to end, unseen by each other: short rows multiply slowly."""
        ids, positions, sees, starts = zip(*map(self._row, reads), strict=True)
        offsets = np.cumsum([0, *map(len, ids[:-1])])
        starts = [own + offset for own, offset in zip(starts, offsets, strict=True)]
        row = Row(np.hstack(ids), np.hstack(positions), block_diag(*sees), np.hstack(starts))
        buckets = bucket_of(row.positions[:, None] - row.positions, self.config)
        used = slice(buckets.min(), buckets.max() + 1)
        lookup = torch.from_numpy(buckets - used.start).expand(self.heads, -1, -1)
        mask = torch.from_numpy(np.where(row.sees, 0, -1e9).astype(np.float32))
        hidden = self._norm(
            self.base["deberta.embeddings.word_embeddings.weight"][row.ids], "deberta.embeddings"
        )
        for index, (layer, (keys, queries)) in enumerate(
            zip(self.layers, self.offsets, strict=True)
        ):
            kept = torch.from_numpy(row.starts) if index == len(self.layers) - 1 else slice(None)
            key, value = self._apart(layer["key"](hidden)), self._apart(layer["value"](hidden))
            hidden = hidden[kept]
            scale = 1 / math.sqrt(3 * key.shape[-1])
            query = self._apart(layer["query"](hidden)) * scale
            scores = torch.baddbmm(mask[kept], query, key.mT)
            scores += (query @ keys[:, used].mT).gather(2, lookup[:, kept])
            scores += (queries[:, used] @ (key * scale).mT).gather(1, lookup[:, kept])
            mixed = (scores.softmax(-1) @ value).transpose(0, 1).flatten(1)
            name = f"deberta.encoder.layer.{index}"
            hidden = self._norm(hidden + layer["mixed"](mixed), f"{name}.attention.output")
            hidden = self._norm(
                hidden + layer["narrow"](gelu(layer["widen"](hidden))), f"{name}.output"
            )
        return linear(gelu(linear(hidden, *self._dense("pooler.dense"))), *self.classifier)

    def loss(self, examples: Sequence[Example]) -> torch.Tensor:
        """Summed over the notes: the log of the probability that is not on a right verdict."""
        logits = self([example.read for example in examples])
        targets = [target for example in examples for target in example.targets]
        right, shares = zip(
            *((SHOWN, t) if isinstance(t, float) else (t, 1.0) for t in targets), strict=True
        )
        on_right, on_rest = (
            logits.masked_fill(~torch.tensor(mask), -1e9).logsumexp(1)
            for mask in (right, NOT_SHOWN)
        )
        return (logits.logsumexp(1) - on_rest.lerp(on_right, torch.tensor(shares))).sum()

    def adapter(self) -> dict[str, torch.Tensor]:
        tensors = dict(zip(("classifier.weight", "classifier.bias"), self.classifier, strict=True))
        for index, layer in list(enumerate(self.layers))[self.frozen_layers :]:
            for key, part in PARTS.items():
                name = f"deberta.encoder.layer.{index}.{part}.weight"
                tensors |= {f"{name}.up": layer[key].up, f"{name}.down": layer[key].down}
        return tensors
