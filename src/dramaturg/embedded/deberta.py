"""Writes a DeBERTa-v3 classifier as an ONNX graph that reads one row of `packing`."""

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from dramaturg.embedded.blocks import EncoderBlocks
from dramaturg.embedded.graph import FUSED

# Attention adds content to content, content to position, and position to content.
TERMS = 3


class Deberta(EncoderBlocks):
    def write(self) -> None:
        g, config = self.graph, self.config
        if config["model_type"] != "deberta-v2" or not config.get("share_att_key"):
            raise ValueError(f"it is a {config['model_type']} model, not DeBERTa-v3")
        self._positions = self._position_embeddings()
        self._buckets = g.input("buckets", TensorProto.INT64, ["buckets"])
        starts = g.input("starts", TensorProto.INT64, ["starts"])
        mask = g.input("mask", TensorProto.FLOAT, ["length", "length"])
        # For each pair of tokens, the place in `buckets` of the distance between them.
        places = g.input("places", TensorProto.INT32, ["length", "length"])
        places = g.op("Expand", places, g.ints(1, self.heads, 1, 1))
        words = self.look_up("deberta.embeddings.word_embeddings")
        hidden = self.norm(words, "deberta.embeddings.LayerNorm")
        *lower, last = (f"deberta.encoder.layer.{n}" for n in range(config["num_hidden_layers"]))
        for name in lower:
            hidden = self._layer(name, hidden, hidden, places, mask)
        # Only the start tokens are classified, so only they need the last layer.
        kept = (g.op("Gather", v, starts, axis=a) for v, a in ((hidden, 1), (places, 2), (mask, 0)))
        hidden = self._layer(last, hidden, *kept)
        pooled = g.op("Gelu", self.dense(hidden, "pooler.dense"), domain=FUSED)
        g.output("logits", g.op("Squeeze", self.dense(pooled, "classifier"), g.ints(0)))

    def _layer(self, name: str, seen: str, seeing: str, places: str, mask: str) -> str:
        g, own = self.graph, f"{name}.attention.self"
        [query] = self.projections(seeing, f"{own}.query_proj")
        key, value = self.projections(seen, f"{own}.key_proj", f"{own}.value_proj")
        to_position = self.scaled_product(query, self._distances(f"{own}.key_proj"), TERMS)
        from_position = self.scaled_product(self._distances(f"{own}.query_proj"), key, TERMS)
        scores = g.op("Add", self.scaled_product(query, key, TERMS), mask)
        scores = g.op("Add", scores, g.op("GatherElements", to_position, places, axis=3))
        scores = g.op("Add", scores, g.op("GatherElements", from_position, places, axis=2))
        return self.after_attention(seeing, self.attend(scores, value), name)

    def _distances(self, projection: str) -> str:
        """The row's distances, projected. The adapter was trained to leave these as they are."""
        g, weights = self.graph, self.checkpoint
        table = self._positions @ weights.base(f"{projection}.weight").T
        table = (table + weights[f"{projection}.bias"]).reshape(1, -1, self.heads, self.head_size)
        return g.op("Gather", g.weight(table.transpose(0, 2, 1, 3)), self._buckets, axis=2)

    def _position_embeddings(self) -> NDArray[np.float32]:
        weights, name = self.checkpoint, "deberta.encoder"
        table = weights[f"{name}.rel_embeddings.weight"]
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        scaled = (table - table.mean(axis=1, keepdims=True)) / spread
        shifted = scaled * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]
        return np.asarray(shifted, np.float32)
