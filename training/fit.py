"""One pass over batches, on every core, which carries on from its checkpoint."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import torch

Item = TypeVar("Item")
WARM_UP, SAVED_EVERY = 20, 25


def on_every_core() -> ThreadPoolExecutor:
    """Whole items side by side keep the cores busier than one item split over them."""
    return ThreadPoolExecutor(os.cpu_count(), initializer=torch.set_num_threads, initargs=(1,))


def fit(
    weights: dict[str, torch.Tensor],
    loss_of: Callable[[Item], torch.Tensor],
    batches: Sequence[Sequence[Item]],
    rate: float,
    checkpoint: Path,
) -> None:
    trained = list(weights.values())
    optimizer = torch.optim.AdamW(trained, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = 0
    if checkpoint.exists():
        done, saved, state = torch.load(checkpoint)
        load(weights, saved)
        optimizer.load_state_dict(state)

    def gradients(item: Item) -> tuple[float, tuple[torch.Tensor, ...]]:
        loss = loss_of(item)
        return loss.item(), torch.autograd.grad(loss, trained)

    losses, started = [], time.monotonic()
    with on_every_core() as pool:
        for step in range(done + 1, len(batches) + 1):
            results = list(pool.map(gradients, batches[step - 1]))
            losses += [loss for loss, _ in results]
            for weight, *shares in zip(trained, *(shares for _, shares in results), strict=True):
                weight.grad = sum(shares)
            torch.nn.utils.clip_grad_norm_(trained, 1)
            share = min(step / WARM_UP, 1, 1.5 * (1 - (step - 1) / len(batches)))
            optimizer.param_groups[0]["lr"] = rate * share
            optimizer.step()
            if step % SAVED_EVERY == 0 or step == len(batches):
                partial = checkpoint.with_suffix(".partial")
                torch.save((step, weights, optimizer.state_dict()), partial)
                partial.replace(checkpoint)
                mean, elapsed = sum(losses) / len(losses), time.monotonic() - started
                print(
                    f"{checkpoint.stem}: {step}/{len(batches)}, loss {mean:.3f}, {elapsed:.0f} s",
                    flush=True,
                )
                losses = []


def load(weights: dict[str, torch.Tensor], saved: dict[str, torch.Tensor]) -> None:
    with torch.no_grad():
        for name, weight in weights.items():
            weight.copy_(saved[name])
