"""Builds a scorer, the briefs and the signature of the scores from a user's options."""

import os
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from dramaturg.api.embedded_models import load_embedder, load_entailer
from dramaturg.api.folders import PathLike
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.hint_text import spelled_out
from dramaturg.cam.judge.case import PROMPTS
from dramaturg.cam.scorer import VERSION, Models, Scorer
from dramaturg.core.character import Brief, Character
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.core.results import METRICS, Metric
from dramaturg.formats.brief_file import read_briefs
from dramaturg.formats.cast import spelling
from dramaturg.formats.settings_file import read_records
from dramaturg.models.spec import ModelSpec
from dramaturg.text.lexicon import Lexicon, PhraseList


def _chosen_metrics(metrics: str | Iterable[str] | None) -> tuple[Metric, ...]:
    listed = metrics.split(",") if isinstance(metrics, str) else metrics or ()
    names = {name.strip().lower() for name in listed} - {""}
    if unknown := sorted(names - {*METRICS, "cam"}):
        raise InputError(f"'{unknown[0]}' is not a metric; use {', '.join(METRICS)} or cam")
    return tuple(metric for metric in METRICS if metric in names or not names or "cam" in names)


class ScoringSetup:
    def __init__(
        self,
        judge: ModelSpec | None = None,
        *,
        metrics: str | Iterable[str] | None = None,
        brief: PathLike | None = None,
        phrases: PathLike | Iterable[PathLike] | None = None,
        text_only: bool = False,
        embedding_model: str | None = None,
        nli_model: str | None = None,
    ) -> None:
        self.judge, self._text_only, self.brief_file = judge, text_only, brief
        self._metrics = _chosen_metrics(metrics)
        paths = [phrases] if isinstance(phrases, str | os.PathLike) else phrases or ()
        self._phrases = [entry for path in paths for entry in read_records(path, PhraseList)]
        self._embedding_model = embedding_model
        self._nli_model = nli_model
        self._written = {
            spelling(entry.label): entry for entry in (read_briefs(brief) if brief else ())
        }
        self.lexicon = Lexicon(self._phrases)
        self.brief_of = lru_cache(maxsize=1024)(self._brief_of)

    def _brief_of(self, character: Character) -> Brief:
        if not self.brief_file:
            return draw_brief(character, self.lexicon)
        if brief := self._written.get(spelling(character.label)):
            return brief.model_copy(
                update={"hints": tuple(p for h in brief.hints for p in spelled_out(h))}
            )
        raise InputError(
            f"{self.brief_file} has no brief for {character.label}; `dramaturg brief` adds it."
        )

    def scorer(self, with_entailer: bool | None = None) -> Scorer:
        """A judge takes the entailment model's place."""
        if self._text_only:
            return Scorer(Models(), self.lexicon, self._metrics)
        needs_entailer = self._needs_entailer if with_entailer is None else with_entailer
        entailer = load_entailer(self._nli_model) if needs_entailer else None
        return Scorer(
            Models(load_embedder(self._embedding_model), entailer), self.lexicon, self._metrics
        )

    @property
    def _needs_entailer(self) -> bool:
        return not self.judge and self._metrics != ("naturalness",)

    @cached_property
    def signature(self) -> dict[str, Any]:
        signature: dict[str, Any] = {"cam": VERSION, "metrics": list(self._metrics)}
        if not self._text_only:
            signature["embedding"] = load_embedder(self._embedding_model).identity
            if self._needs_entailer:
                signature["nli"] = load_entailer(self._nli_model).identity
        if self.judge:
            signature |= {"judge": self.judge.identity, "prompts": PROMPTS.version}
        if self._phrases:
            signature["phrases"] = digest([entry.data() for entry in self._phrases])[:8]
        return signature
