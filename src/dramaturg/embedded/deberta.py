"""Writes a DeBERTa-v3 classifier as an ONNX graph that reads one row of `attention_layout`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from dramaturg.embedded.blocks import EncoderBlocks
from dramaturg.embedded.graph import FUSED

# Attention adds content to content, content to position, and position to content.
TERMS = 3
TABLES = {"places": TensorProto.INT32, "cells": TensorProto.INT32, "mask": TensorProto.FLOAT}


class View(NamedTuple):
    """What some queries look at. The first three have an entry for each query and key."""

    places: str
    """The place in `buckets` of the distance between the two."""
    cells: str
    """The same, as a place in a flat table of every distance and slot."""
    mask: str
    blocks: str
    """The block of each query; empty if the queries are all the slots."""


class Deberta(EncoderBlocks):
    def write(self) -> None:
        g, config = self.graph, self.config
        if config["model_type"] != "deberta-v2" or not config.get("share_att_key"):
            raise ValueError(f"it is a {config['model_type']} model, not DeBERTa-v3")
        self._positions = self._position_embeddings()
        self._buckets = g.input("buckets", TensorProto.INT64, ["buckets"])
        self._shared = g.input("shared", TensorProto.INT64, [1])
        starts = g.input("starts", TensorProto.INT64, ["starts"])
        slots = g.input("slots", TensorProto.INT64, ["length"])
        blocks = g.input("blocks", TensorProto.INT64, ["blocks", "width"])
        self._width = g.op("Shape", blocks, start=1)
        self._tokens = g.op("Reshape", blocks, g.ints(-1))
        tables = [g.input(name, kind, ["slots", "keys"]) for name, kind in TABLES.items()]
        words = self.look_up("deberta.embeddings.word_embeddings")
        hidden = self.norm(words, "deberta.embeddings.LayerNorm")
        *lower, last = (f"deberta.encoder.layer.{n}" for n in range(config["num_hidden_layers"]))
        view = self._view(*tables)
        for name in lower:
            query = self._in_slots(hidden, f"{name}.attention.self.query_proj")
            mixed = g.op("Gather", self._attention(name, query, hidden, view), slots, axis=1)
            hidden = self.after_attention(hidden, mixed, name)
        # Only the start tokens are classified, so only they need the last layer.
        kept, own = g.op("Gather", hidden, starts, axis=1), g.op("Gather", slots, starts)
        places, cells, mask = (g.op("Gather", table, own) for table in tables)
        view = self._view(places, cells, mask, g.op("Div", own, self._width))
        [query] = self.projections(kept, f"{last}.attention.self.query_proj")
        hidden = self.after_attention(kept, self._attention(last, query, hidden, view), last)
        pooled = g.op("Gelu", self.dense(hidden, "pooler.dense"), domain=FUSED)
        g.output("logits", g.op("Squeeze", self.dense(pooled, "classifier"), g.ints(0)))

    def _view(self, places: str, cells: str, mask: str, blocks: str = "") -> View:
        g = self.graph
        cells = g.op("Expand", g.op("Reshape", cells, g.ints(-1)), g.ints(1, self.heads, 1))
        return View(g.op("Expand", places, g.ints(1, self.heads, 1, 1)), cells, mask, blocks)

    def _in_slots(self, hidden: str, projection: str) -> str:
        return self.apart(
            self.graph.op("Gather", self.dense(hidden, projection), self._tokens, axis=1)
        )

    def _attention(self, name: str, query: str, hidden: str, view: View) -> str:
        g, own = self.graph, f"{name}.attention.self"
        key, value = (self._in_slots(hidden, f"{own}.{part}_proj") for part in ("key", "value"))
        (shared_keys, own_keys), (shared_values, own_values) = (
            self._seen(each, view) for each in (key, value)
        )
        to_own = self.scaled_product(self._in_blocks(query, view), own_keys, TERMS)
        to_shared = self.scaled_product(query, shared_keys, TERMS)
        scores = g.op("Concat", to_shared, self._in_a_row(to_own, self._width), axis=3)
        to_position = self.scaled_product(query, self._distances(f"{own}.key_proj"), TERMS)
        from_position = self.scaled_product(self._distances(f"{own}.query_proj"), key, TERMS)
        from_position = g.op("Reshape", from_position, g.ints(1, self.heads, -1))
        from_position = g.op("GatherElements", from_position, view.cells, axis=2)
        for term in (
            g.op("GatherElements", to_position, view.places, axis=3),
            g.op("Reshape", from_position, g.op("Shape", view.places)),
            view.mask,
        ):
            scores = g.op("Add", scores, term)
        sizes = g.op("Concat", self._shared, self._width, axis=0)
        on_shared, on_own = g.multi_op("Split", [g.op("Softmax", scores), sizes], 2, axis=3)
        from_own = g.op("MatMul", self._in_blocks(on_own, view), own_values)
        from_own = self._in_a_row(from_own, g.ints(self.head_size))
        return self.joined(g.op("Add", g.op("MatMul", on_shared, shared_values), from_own))

    def _seen(self, value: str, view: View) -> tuple[str, str]:
        """Those of the passage, and those of each block of queries."""
        blocks = self._grouped(value, self._width)
        own = self.graph.op("Gather", blocks, view.blocks, axis=1) if view.blocks else blocks
        return self.slice(value, self.graph.ints(0), self._shared, 2), own

    def _in_blocks(self, queries: str, view: View) -> str:
        return self._grouped(queries, self.graph.ints(1) if view.blocks else self._width)

    def _grouped(self, value: str, size: str) -> str:
        g = self.graph
        shape = g.op("Concat", g.ints(self.heads, -1), size, g.op("Shape", value, start=3), axis=0)
        return g.op("Reshape", value, shape)

    def _in_a_row(self, blocks: str, size: str) -> str:
        g = self.graph
        return g.op("Reshape", blocks, g.op("Concat", g.ints(1, self.heads, -1), size, axis=0))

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
