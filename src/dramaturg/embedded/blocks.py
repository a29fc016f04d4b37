"""The parts that BERT and DeBERTa share, written as ONNX."""

from onnx import TensorProto

from dramaturg.embedded.checkpoint import Checkpoint
from dramaturg.embedded.eight_bit import Quantized, product, quantized
from dramaturg.embedded.graph import FUSED, Graph

ROTATED_BLOCK = 32


class EncoderBlocks:
    """The graph takes rows of one length, and so has no padding."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, in_eight_bits: bool = False) -> None:
        self.graph, self.checkpoint, self.config = graph, checkpoint, checkpoint.config
        self.heads: int = self.config["num_attention_heads"]
        self.head_size: int = self.config["hidden_size"] // self.heads
        self.ids = graph.input("input_ids", TensorProto.INT64, ["batch", "length"])
        self.length = graph.op("Shape", self.ids, start=1, end=2)
        self._in_eight_bits = in_eight_bits
        self._quantized: dict[str, Quantized] = {}

    def look_up(self, name: str) -> str:
        g, table = self.graph, self.checkpoint.stored(f"{name}.weight")
        return g.op("Cast", g.op("Gather", g.weight(table), self.ids), to=TensorProto.FLOAT)

    def projections(self, hidden: str, *names: str) -> list[str]:
        """Each named projection, with its heads apart."""
        return [self.apart(self.dense(hidden, name)) for name in names]

    def apart(self, value: str) -> str:
        g, shape = self.graph, self.graph.ints(0, 0, self.heads, self.head_size)
        return g.op("Transpose", g.op("Reshape", value, shape), perm=[0, 2, 1, 3])

    def joined(self, heads: str) -> str:
        g = self.graph
        return g.op("Reshape", g.op("Transpose", heads, perm=[0, 2, 1, 3]), g.ints(0, 0, -1))

    def scaled_product(self, left: str, right: str, terms: int = 1) -> str:
        scale = (terms * self.head_size) ** -0.5
        return self.graph.op("FusedMatMul", left, right, transB=1, alpha=scale, domain=FUSED)

    def attend(self, scores: str, value: str) -> str:
        g = self.graph
        return self.joined(g.op("MatMul", g.op("Softmax", scores, axis=-1), value))

    def after_attention(self, hidden: str, context: str, name: str) -> str:
        hidden = self._add_and_norm(hidden, context, f"{name}.attention.output")
        inner = self.graph.op(
            "Gelu", self.dense(hidden, f"{name}.intermediate.dense"), domain=FUSED
        )
        return self._add_and_norm(hidden, inner, f"{name}.output")

    def dense(self, value: str, name: str) -> str:
        g, matrix = self.graph, self.checkpoint[f"{name}.weight"]
        if self._in_eight_bits and ".layer." in name:
            if value not in self._quantized:
                self._quantized[value] = quantized(g, value, matrix.shape[1], ROTATED_BLOCK)
            result = product(g, self._quantized[value], matrix)
        else:
            result = g.op("MatMul", value, g.weight(matrix.T))
        return g.op("Add", result, g.weight(self.checkpoint[f"{name}.bias"]))

    def norm(self, value: str, name: str) -> str:
        g = self.graph
        scale, bias = (g.weight(self.checkpoint[f"{name}.{part}"]) for part in ("weight", "bias"))
        return g.op("LayerNormalization", value, scale, bias, epsilon=self.config["layer_norm_eps"])

    def slice(self, value: str, start: str, end: str, axis: int) -> str:
        return self.graph.op("Slice", value, start, end, self.graph.ints(axis))

    def _add_and_norm(self, residual: str, value: str, name: str) -> str:
        total = self.graph.op("Add", residual, self.dense(value, f"{name}.dense"))
        return self.norm(total, f"{name}.LayerNorm")
