"""Natural-language inference with a DeBERTa-v3 classifier."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from dramaturg.core.inference import Pair, Relation
from dramaturg.embedded.attention_layout import graph_inputs
from dramaturg.embedded.encoder import Encoder, windows
from dramaturg.embedded.packing import Row, pair_row
from dramaturg.embedded.prepare import Adapter, Recipe, identity, prepare

DEFAULT_ENTAILER = (
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
)
MARKER_TOKENS = 3


def _label_columns(config: dict[str, Any]) -> list[int]:
    columns = {label.lower(): int(index) for index, label in config["id2label"].items()}
    if not {"entailment", "contradiction"} <= columns.keys():
        raise ValueError("its labels do not include entailment and contradiction")
    return [columns["entailment"], columns["contradiction"]]


def _convert(source: Path, target: Path, adapter: Path | None, in_eight_bits: bool) -> None:
    from dramaturg.embedded.checkpoint import Checkpoint
    from dramaturg.embedded.deberta import Deberta
    from dramaturg.embedded.graph import graph_in

    checkpoint = Checkpoint(source, adapter)
    _label_columns(checkpoint.config)
    with graph_in(target) as graph:
        Deberta(graph, checkpoint, in_eight_bits).write()


class OnnxEntailer:
    role, option = "entailment", "--nli-model"

    def __init__(
        self, name: str | None = None, in_eight_bits: bool = False, adapter: Adapter | None = None
    ) -> None:
        suffix, convert = "-int8" * in_eight_bits, partial(_convert, in_eight_bits=in_eight_bits)
        recipe = Recipe(self.role, self.option, 3, ("*.safetensors",), convert, (), suffix, adapter)
        self._prepared = prepare(name or DEFAULT_ENTAILER, recipe)
        self.identity = identity(self._prepared) + suffix

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._prepared)

    def relate(self, pairs: Sequence[Pair]) -> list[Relation]:
        """A pair longer than the model reads is judged in windows; the least neutral one counts."""
        if not pairs:
            return []
        encoder = self._encoder
        tokens = self._tokens([text for pair in pairs for text in pair])
        room = encoder.config["max_position_embeddings"] - MARKER_TOKENS

        def relation(pair: Pair) -> Relation:
            premise, hypothesis = tokens[pair.premise], tokens[pair.hypothesis]
            found = (
                self._classify(pair_row(left, right, encoder.start, encoder.separator))[0]
                for right in windows(hypothesis, max(room // 2, room - len(premise)))
                for left in windows(premise, room - len(right))
            )
            return max(found, key=sum)

        return encoder.map(relation, pairs)

    def _tokens(self, texts: Sequence[str]) -> dict[str, list[int]]:
        distinct = list(set(texts))
        return dict(zip(distinct, self._encoder.tokenize(distinct), strict=True))

    def _classify(self, row: Row) -> list[Relation]:
        """One row at a time, so that its result cannot depend on a batch."""
        config = self._encoder.config
        logits = self._encoder.output(**graph_inputs(row, config)).astype(np.float64)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        shares = (odds / odds.sum(axis=1, keepdims=True))[:, _label_columns(config)]
        return [Relation(*pair) for pair in shares.tolist()]
