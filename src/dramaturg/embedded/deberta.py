"""Writes a DeBERTa-v3 sequence classifier as an ONNX graph.

The graph takes rows of one length and so has no padding mask.
"""

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from dramaturg.embedded.checkpoint import Checkpoint
from dramaturg.embedded.graph import FUSED, Graph

END = 2**62
# Only the first token is classified. A second is carried along because one-row products take
# another kernel, whose rounding would make a score depend on the size of its batch.
KEPT_TOKENS = 2


class Deberta:
    def __init__(self, graph: Graph, checkpoint: Checkpoint) -> None:
        config = checkpoint.config
        if config["model_type"] != "deberta-v2" or not config.get("share_att_key"):
            raise ValueError(f"it is a {config['model_type']} model, not DeBERTa-v3")
        self.graph, self.checkpoint, self.config = graph, checkpoint, config
        self.heads: int = config["num_attention_heads"]
        self.head_size: int = config["hidden_size"] // self.heads
        self.ids = graph.input("input_ids", TensorProto.INT64, ["batch", "length"])
        self.length = graph.op("Shape", self.ids, start=1, end=2)
        self.positions = self._position_embeddings()
        self.rows_ahead, self.rows_behind = self._position_rows(1), self._position_rows(-1)

    def write(self) -> None:
        g = self.graph
        table = self.checkpoint.stored("deberta.embeddings.word_embeddings.weight")
        words = g.op("Cast", g.op("Gather", g.weight(table), self.ids), to=TensorProto.FLOAT)
        hidden = self._norm(words, "deberta.embeddings.LayerNorm")
        layers = self.config["num_hidden_layers"]
        for index in range(layers):
            hidden = self._layer(hidden, f"deberta.encoder.layer.{index}", index == layers - 1)
        pooled = g.op("Gelu", self._dense(hidden, "pooler.dense"), domain=FUSED)
        logits = self._slice(self._dense(pooled, "classifier"), g.ints(0), g.ints(1), axis=1)
        g.output("logits", g.op("Squeeze", logits, g.ints(1)))

    def _layer(self, hidden: str, name: str, last: bool) -> str:
        g = self.graph
        context = self._attention(hidden, f"{name}.attention.self")
        if last:
            hidden, context = (
                self._slice(value, g.ints(0), g.ints(KEPT_TOKENS), axis=1)
                for value in (hidden, context)
            )
        hidden = self._add_and_norm(hidden, context, f"{name}.attention.output")
        inner = g.op("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=FUSED)
        return self._add_and_norm(hidden, inner, f"{name}.output")

    def _attention(self, hidden: str, name: str) -> str:
        g = self.graph
        query, key, value = (
            self._split_heads(self._dense(hidden, f"{name}.{part}_proj"))
            for part in ("query", "key", "value")
        )
        to_position = self._relative(query, f"{name}.key_proj", self.rows_behind)
        from_position = self._relative(key, f"{name}.query_proj", self.rows_ahead)
        scores = g.op("Add", self._scaled_product(query, key), to_position)
        scores = g.op("Add", scores, g.op("Transpose", from_position, perm=[0, 1, 3, 2]))
        context = g.op("MatMul", g.op("Softmax", scores, axis=-1), value)
        return g.op("Reshape", g.op("Transpose", context, perm=[0, 2, 1, 3]), g.ints(0, 0, -1))

    def _relative(self, tokens: str, projection: str, rows: str) -> str:
        """Scores of each token against its distance to every other token."""
        g, weights = self.graph, self.checkpoint
        table = self.positions @ weights[f"{projection}.weight"].T + weights[f"{projection}.bias"]
        table = table.reshape(-1, self.heads, self.head_size).transpose(1, 0, 2)
        by_distance = self._scaled_product(tokens, g.op("Gather", g.weight(table), rows, axis=1))
        # Reading [length, 2 * length] back with rows one shorter shifts row i by i places,
        # which lines distances up with tokens far faster than a gather does.
        flat = g.op("Reshape", by_distance, g.ints(0, 0, -1))
        shape = g.op("Concat", g.ints(0, 0), self.length, g.ints(-1), axis=0)
        shifted = g.op("Reshape", self._slice(flat, self.length, g.ints(END), axis=2), shape)
        return self._slice(shifted, g.ints(0), self.length, axis=3)

    def _position_embeddings(self) -> NDArray[np.float32]:
        weights, name = self.checkpoint, "deberta.encoder"
        table = weights[f"{name}.rel_embeddings.weight"]
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        scaled = (table - table.mean(axis=1, keepdims=True)) / spread
        shifted = scaled * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]
        return np.asarray(shifted, np.float32)

    def _position_rows(self, sign: int) -> str:
        """The position table's row for each distance from -length to length."""
        g, limit = self.graph, self.config["max_position_embeddings"]
        buckets = self.config["position_buckets"]
        exact = buckets // 2
        distance = sign * np.arange(-limit, limit)
        far = np.log(np.maximum(np.abs(distance), exact) / exact) / np.log((limit - 1) / exact)
        coarse = np.sign(distance) * (np.ceil(far * (exact - 1)) + exact)
        rows = np.where(np.abs(distance) <= exact, distance, coarse) + buckets
        table = g.weight(rows.clip(0, 2 * buckets - 1).astype(np.int64))
        start, end = (g.op(kind, g.ints(limit), self.length) for kind in ("Sub", "Add"))
        return self._slice(table, start, end, axis=0)

    def _scaled_product(self, left: str, right: str) -> str:
        scale = (3 * self.head_size) ** -0.5
        return self.graph.op("FusedMatMul", left, right, transB=1, alpha=scale, domain=FUSED)

    def _split_heads(self, value: str) -> str:
        g = self.graph
        split = g.op("Reshape", value, g.ints(0, 0, self.heads, self.head_size))
        return g.op("Transpose", split, perm=[0, 2, 1, 3])

    def _slice(self, value: str, start: str, end: str, axis: int) -> str:
        return self.graph.op("Slice", value, start, end, self.graph.ints(axis))

    def _dense(self, value: str, name: str) -> str:
        g, weights = self.graph, self.checkpoint
        product = g.op("MatMul", value, g.weight(weights[f"{name}.weight"].T))
        return g.op("Add", product, g.weight(weights[f"{name}.bias"]))

    def _add_and_norm(self, residual: str, value: str, name: str) -> str:
        total = self.graph.op("Add", residual, self._dense(value, f"{name}.dense"))
        return self._norm(total, f"{name}.LayerNorm")

    def _norm(self, value: str, name: str) -> str:
        g = self.graph
        scale, bias = (g.weight(self.checkpoint[f"{name}.{part}"]) for part in ("weight", "bias"))
        return g.op("LayerNormalization", value, scale, bias, epsilon=self.config["layer_norm_eps"])
