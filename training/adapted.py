"""Frozen linear layers with a low-rank adapter, multiplied in 8 bits to train faster on a CPU."""

import math

import torch
from scipy.linalg import hadamard
from torch.nn.functional import linear

RANK = 16
# As in the product: rotating blocks of columns spreads a few huge values over the block.
ROTATION = torch.tensor(hadamard(64) / 8, dtype=torch.float32)


def _rotated(rows: torch.Tensor) -> torch.Tensor:
    return (rows.reshape(-1, len(ROTATION)) @ ROTATION).view(rows.shape)


def _packed(matrix: torch.Tensor) -> object:
    rotated = _rotated(matrix.contiguous())
    scales, zeros = rotated.abs().amax(1) / 127, torch.zeros(len(matrix), dtype=torch.long)
    codes = torch.quantize_per_channel(rotated, scales, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(codes, None)


def _product(rows: torch.Tensor, packed: object) -> torch.Tensor:
    rotated = _rotated(rows)
    scales = torch.linalg.vector_norm(rotated, dim=-1, keepdim=True).clamp_min_(1e-20)
    return torch.ops.quantized.linear_dynamic(rotated.div_(scales), packed, True).mul_(scales)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context, rows, layer):
        context.layer = layer
        return _product(rows, layer.ahead).add_(layer.bias)

    @staticmethod
    def backward(context, gradient):
        return _product(gradient, context.layer.behind), None


class Adapted(torch.nn.Module):
    """`weight + up @ down` is what the product merges."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor, is_trained: bool) -> None:
        super().__init__()
        self.ahead, self.bias, self.is_trained = _packed(weight), bias, is_trained
        if is_trained:
            self.behind = _packed(weight.T)
            outputs, inputs = weight.shape
            self.down = torch.nn.Parameter(torch.randn(RANK, inputs) / math.sqrt(inputs))
            self.up = torch.nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        frozen = _Frozen.apply(rows, self)
        return frozen.addmm(linear(rows, self.down), self.up.T) if self.is_trained else frozen
