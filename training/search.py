"""The search in PyTorch: an embedding model that puts a part near the notes that it touches."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch.nn.functional import gelu, layer_norm, normalize, scaled_dot_product_attention

from dramaturg.cam.notes.note import Source
from dramaturg.cam.notes.passages import ending_of, parts_of
from dramaturg.core.inference import Vectors
from dramaturg.embedded.checkpoint import Checkpoint
from training.adapted import Adapted
from training.cases import BREAKS, KEEPS, LEAVES, Case
from training.examples import quoted_part

PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mixed": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}
SEARCHED = {
    Source.FACT,
    Source.HINT,
    Source.SECRET,
    Source.NICHE,
    Source.OWN_LINE,
    Source.PLAYER_LINE,
}
SAID = {Source.OWN_LINE, Source.PLAYER_LINE}
TEMPERATURE = 0.05
# Notes that are borne out are easier to find than broken ones, and matter less.
KEPT_SHARE = 0.25
ANSWER_SHARE = 0.3
DISTRACTORS_IN_A_STORY = 6


class Match(NamedTuple):
    query: str
    note: str
    others: tuple[str, ...]
    """Notes of the same character that the part does not touch."""


class Search(torch.nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        checkpoint = Checkpoint(folder)
        self.config = checkpoint.config
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.base = {name: torch.from_numpy(checkpoint[name]) for name in checkpoint}
        self.layers = torch.nn.ModuleList(
            torch.nn.ModuleDict(
                {
                    key: Adapted(*self._dense(f"encoder.layer.{index}.{name}"), True)
                    for key, name in PARTS.items()
                }
            )
            for index in range(self.config["num_hidden_layers"])
        )

    def _dense(self, name: str) -> tuple[torch.Tensor, torch.Tensor]:
        return self.base[f"{name}.weight"], self.base[f"{name}.bias"]

    def _norm(self, rows: torch.Tensor, name: str) -> torch.Tensor:
        return layer_norm(
            rows, rows.shape[-1:], *self._dense(f"{name}.LayerNorm"), self.config["layer_norm_eps"]
        )

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        """Tokens of all texts go through the linear layers together, padded only to attend."""
        rows = [torch.tensor(self.tokenizer.encode(text).ids) for text in texts]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
        real = ids >= 0
        words, places, kinds = (
            self.base[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        hidden = self._norm((words[ids] + places[: ids.shape[1]] + kinds[0])[real], "embeddings")

        def padded(values: torch.Tensor) -> torch.Tensor:
            return values.new_zeros(*ids.shape, values.shape[-1]).index_put((real,), values)

        for index, layer in enumerate(self.layers):
            apart = (
                padded(layer[key](hidden))
                .unflatten(-1, (self.config["num_attention_heads"], -1))
                .transpose(1, 2)
                for key in ("query", "key", "value")
            )
            mixed = scaled_dot_product_attention(*apart, real[:, None, None]).transpose(1, 2)
            name = f"encoder.layer.{index}"
            hidden = self._norm(
                hidden + layer["mixed"](mixed.flatten(2)[real]), f"{name}.attention.output"
            )
            hidden = self._norm(
                hidden + layer["narrow"](gelu(layer["widen"](hidden))), f"{name}.output"
            )
        return normalize(padded(hidden).sum(1))

    @torch.no_grad()
    def embed(self, texts: Sequence[str]) -> Vectors:
        order = np.argsort([len(text) for text in texts], kind="stable")
        groups = np.array_split(order, len(order) // 32 + 1)
        vectors = torch.cat([self([texts[place] for place in group]) for group in groups])
        return vectors.numpy()[np.argsort(order)]

    def loss(self, matches: Sequence[Match]) -> torch.Tensor:
        notes = list(
            dict.fromkeys(note for match in matches for note in (match.note, *match.others))
        )
        similarity = self([match.query for match in matches]) @ self(notes).T
        right = torch.tensor([notes.index(match.note) for match in matches])
        return torch.nn.functional.cross_entropy(similarity / TEMPERATURE, right)

    def adapter(self) -> dict[str, torch.Tensor]:
        return {
            f"encoder.layer.{index}.{part}.weight.{side}": getattr(layer[key], side)
            for index, layer in enumerate(self.layers)
            for key, part in PARTS.items()
            for side in ("up", "down")
        }


def matches_of(cases: list[Case], near_misses: float, chance: random.Random) -> Iterator[Match]:
    """`near_misses` is how often an earlier line that only looks related is set against a match."""
    for case in cases:
        parts = parts_of(case.reply)
        cited = {label.note for label in case.labels}
        others = [note.text for note in (*case.sheet, *case.earlier) if note not in cited]
        passing = [
            n.text for n, verdict, _ in case.labels if verdict == LEAVES and n.source in SAID
        ]
        for note, verdict, quote in case.labels:
            place = quoted_part(parts, case.reply, quote)
            is_used = verdict == BREAKS or (verdict == KEEPS and chance.random() < KEPT_SHARE)
            if place is None or note.source not in SEARCHED or not is_used:
                continue
            query = parts[place].text
            if place < 2 and chance.random() < ANSWER_SHARE:
                query = f"{ending_of(case.prompt)} {query}"
            count = min(len(others), DISTRACTORS_IN_A_STORY if case.is_story else 1)
            against = chance.sample(others, count)
            if near_misses and passing and chance.random() < near_misses:
                against.append(chance.choice(passing))
            yield Match(query, note.text, tuple(against))
