"""Writes a decoder of the Llama family (SmolLM, Granite) as an ONNX graph with 8-bit weights."""

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from dramaturg.embedded.checkpoint import Checkpoint
from dramaturg.embedded.decoder import LONGEST_CONTEXT
from dramaturg.embedded.eight_bit import product, quantized
from dramaturg.embedded.graph import FUSED, Graph

FAMILIES = ("llama", "granite", "smollm3")


class Llama:
    def __init__(self, graph: Graph, checkpoint: Checkpoint) -> None:
        config = checkpoint.config
        rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
        is_plain = rope.get("rope_type", rope.get("type", "default")) == "default"
        if config["model_type"] not in FAMILIES or not is_plain or config.get("attention_bias"):
            raise ValueError(
                f"only {', '.join(FAMILIES)} models with plain rotary positions run embedded; "
                "serve it with Ollama, llama.cpp or vLLM instead"
            )
        self.graph, self.checkpoint, self.config = graph, checkpoint, config
        self.heads: int = config["num_attention_heads"]
        self.shared_heads: int = config.get("num_key_value_heads", self.heads)
        self.head_size: int = config.get("head_dim") or config["hidden_size"] // self.heads
        self.ids = graph.input("input_ids", TensorProto.INT64, [1, "length"])
        self.last = graph.input("last_position", TensorProto.INT32, [1])
        self.total = graph.input("total_length", TensorProto.INT32, [])
        steps = np.arange(min(LONGEST_CONTEXT, config["max_position_embeddings"]))
        base = rope.get("rope_theta") or config["rope_theta"]
        angles = np.outer(steps, base ** -(np.arange(0, self.head_size, 2) / self.head_size))
        self.rotation = [graph.weight(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]

    def write(self) -> None:
        g, weights, config = self.graph, self.checkpoint, self.config
        table = weights["model.embed_tokens.weight"]
        scaled = (table * config.get("embedding_multiplier", 1)).astype(np.float16)
        hidden = g.op("Cast", g.op("Gather", g.weight(scaled), self.ids), to=TensorProto.FLOAT)
        for index in range(config["num_hidden_layers"]):
            hidden = self._layer(hidden, index)
        last = g.op("Slice", hidden, g.ints(-1), g.ints(2**62), g.ints(1))
        head = weights["lm_head.weight"] if "lm_head.weight" in weights else table  # noqa: SIM401
        head = head / config.get("logits_scaling", 1)
        g.output("logits", self._dense(self._norm(last, "model.norm"), head))

    def _layer(self, hidden: str, index: int) -> str:
        g, name = self.graph, f"model.layers.{index}"

        def weight(part: str) -> NDArray[np.float32]:
            return self.checkpoint[f"{name}.{part}_proj.weight"]

        residual = self.config.get("residual_multiplier", 1)
        packed = np.concatenate([weight(f"self_attn.{part}") for part in "qkv"])
        context = self._attention(
            self._dense(self._norm(hidden, f"{name}.input_layernorm"), packed), index
        )
        hidden = g.op("Add", hidden, self._dense(context, weight("self_attn.o") * residual))
        normed = self._norm(hidden, f"{name}.post_attention_layernorm")
        both = self._dense(normed, np.concatenate([weight("mlp.gate"), weight("mlp.up")]))
        gate, up = g.multi_op("Split", [both], 2, axis=-1, num_outputs=2)
        inner = g.op("Mul", g.op("QuickGelu", gate, alpha=1.0, domain=FUSED), up)
        return g.op("Add", hidden, self._dense(inner, weight("mlp.down") * residual))

    def _attention(self, packed: str, index: int) -> str:
        g, shape = self.graph, (1, self.shared_heads, "room", self.head_size)
        past = [
            g.input(f"past_{part}_{index}", TensorProto.FLOAT, shape) for part in ("key", "value")
        ]
        rotates = (self.config.get("no_rope_layers") or [1] * (index + 1))[index]
        context, key, value = g.multi_op(
            "GroupQueryAttention",
            [packed, "", "", *past, self.last, self.total, *(self.rotation if rotates else ())],
            3,
            num_heads=self.heads,
            kv_num_heads=self.shared_heads,
            scale=float(self.config.get("attention_multiplier", self.head_size**-0.5)),
            do_rotary=rotates,
            domain=FUSED,
        )
        g.output(f"present_key_{index}", key)
        g.output(f"present_value_{index}", value)
        return context

    def _dense(self, value: str, matrix: NDArray[np.float32]) -> str:
        return product(self.graph, quantized(self.graph, value, matrix.shape[1]), matrix)

    def _norm(self, value: str, name: str) -> str:
        scale = self.graph.weight(self.checkpoint[f"{name}.weight"])
        epsilon = self.config["rms_norm_eps"]
        return self.graph.op("SimplifiedLayerNormalization", value, scale, epsilon=epsilon, axis=-1)
