"""The checker: an entailment model with our adapter, which reads a passage against notes."""

from collections.abc import Sequence
from itertools import accumulate, groupby

from dramaturg.core.inference import Pair, Passage, Relation
from dramaturg.embedded.entailer import OnnxEntailer
from dramaturg.embedded.packing import pack, texts_of
from dramaturg.embedded.prepare import Adapter

CHECKER = Adapter("checker", base="2a599abd5cc6")
# A longer row would not stay in the processor's cache.
NOTE_TOKENS_IN_A_ROW = 512
WORTH_REVERSING = 0.3


class OnnxChecker(OnnxEntailer):
    def __init__(self, name: str | None = None, in_eight_bits: bool = False) -> None:
        super().__init__(name, in_eight_bits, CHECKER)
        self.is_trained = CHECKER.identity in self.identity

    def read(self, passages: Sequence[Passage]) -> list[list[Relation]]:
        if not self.is_trained:
            return self._read_as_pairs(passages)
        encoder = self._encoder
        tokens = self._tokens([text for passage in passages for text in texts_of(passage)])

        def relations(passage: Passage) -> list[Relation]:
            ends = accumulate(len(tokens[query.note]) for query in passage.queries)
            runs = groupby(passage.queries, lambda _: next(ends) // NOTE_TOKENS_IN_A_ROW)
            shares = (passage._replace(queries=tuple(run)) for _, run in runs)
            rows = (pack(share, tokens, encoder.start, encoder.separator) for share in shares)
            return [relation for row in rows for relation in self._classify(row)]

        return encoder.map(relations, passages)

    def _read_as_pairs(self, passages: Sequence[Passage]) -> list[list[Relation]]:
        """A real contradiction shows in both directions; a plain model's false alarms seldom do."""
        pairs = [
            [
                Pair(" ".join(p.parts) if query.part is None else p.parts[query.part], query.note)
                for query in p.queries
            ]
            for p in passages
        ]
        distinct = list(dict.fromkeys(pair for group in pairs for pair in group))
        found = dict(zip(distinct, self.relate(distinct), strict=True))
        doubted = [pair for pair in distinct if found[pair].contradicts >= WORTH_REVERSING]
        backwards = self.relate([Pair(pair.hypothesis, pair.premise) for pair in doubted])
        for pair, backward in zip(doubted, backwards, strict=True):
            found[pair] = Relation(
                found[pair].entails, found[pair].contradicts * backward.contradicts
            )
        return [[found[pair] for pair in group] for group in pairs]
