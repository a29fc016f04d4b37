"""Matrix products in 8-bit integers, which a CPU does two to four times as fast as floats.

A few huge activations would leave no precision for the rest. So both sides are first rotated,
a block of columns at a time, which spreads those over the block and leaves the product as it was.
Each token has its own scale, so no token's result depends on its neighbours.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.embedded.graph import FUSED, Graph

# Processors without VNNI add two products in 16 bits, which the full range could overflow.
WEIGHT_RANGE = 110


class Quantized(NamedTuple):
    codes: str
    scales: str
    block: int


@cache
def _rotation(size: int) -> NDArray[np.float32]:
    """A Hadamard matrix."""
    matrix = np.ones((1, 1), np.float32)
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return np.asarray(matrix / math.sqrt(len(matrix)), np.float32)


def quantized(g: Graph, value: str, columns: int, largest_block: int = 128) -> Quantized:
    """A larger block spreads further, and takes longer to rotate."""
    rotation = _rotation(math.gcd(columns, largest_block))
    blocks = g.op("MatMul", g.op("Reshape", value, g.ints(-1, len(rotation))), g.constant(rotation))
    rotated = g.op("Reshape", blocks, g.op("Shape", value))
    largest = g.op("ReduceMax", g.op("Abs", rotated), g.ints(-1))
    scales = g.op("Max", largest, g.constant(np.float32(1e-12)))
    step, zero = g.constant(np.float32(1 / 127)), g.constant(np.uint8(128))
    codes = g.op("QuantizeLinear", g.op("Div", rotated, scales), step, zero)
    return Quantized(codes, scales, len(rotation))


def product(g: Graph, value: Quantized, matrix: NDArray[np.float32]) -> str:
    """`value` times the transpose of `matrix`."""
    rotation = _rotation(value.block)
    rotated = (matrix.reshape(-1, len(rotation)) @ rotation).reshape(matrix.shape)
    scales = np.maximum(np.abs(rotated).max(axis=1), 1e-12) / WEIGHT_RANGE
    codes = g.weight(np.rint(rotated / scales[:, None]).astype(np.int8).T)
    step, zero = g.constant(np.float32(1 / 127)), g.constant(np.uint8(128))
    result = g.op(
        "MatMulIntegerToFloat",
        value.codes,
        codes,
        step,
        g.weight(scales.astype(np.float32)),
        zero,
        domain=FUSED,
    )
    return g.op("Mul", result, value.scales)
