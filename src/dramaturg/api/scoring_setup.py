"""Turns a user's options into the briefs, a scorer's blueprint and the scores' signature."""

import os
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from dramaturg.api.blueprint import Blueprint
from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.api.folders import PathLike
from dramaturg.api.judges import LOCAL_JUDGE_NOTE, judging_by
from dramaturg.api.metrics import Metrics
from dramaturg.api.options import MetricLike
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.hint_text import spelled_out
from dramaturg.core.character import Brief, Character
from dramaturg.core.errors import InputError
from dramaturg.formats.brief_file import read_briefs
from dramaturg.formats.cast import spelling
from dramaturg.formats.settings_file import read_records
from dramaturg.models.spec import ModelSpec
from dramaturg.text.lexicon import PhraseList


class ScoringSetup:
    def __init__(
        self,
        judge: ModelSpec | None = None,
        confirms: bool = False,
        *,
        metrics: MetricLike | Iterable[MetricLike] | None = None,
        brief: PathLike | None = None,
        phrases: PathLike | Iterable[PathLike] | None = None,
        text_only: bool = False,
        **models: Any,
    ) -> None:
        self.judge, self.brief_file = judge, brief
        self.metrics = Metrics.chosen(metrics, has_judge=bool(judge) and not confirms)
        needs_models = (self.metrics.ours or self.metrics.needs_checker) and not text_only
        self._models = EmbeddedModels.chosen(**models) if needs_models else None
        paths = [phrases] if isinstance(phrases, str | os.PathLike) else phrases or ()
        self.notes: Counter[str] = Counter()
        if text_only and self.metrics.needs_checker:
            self.notes[
                "criteria in plain words are not measured with --text-only and no --judge"
            ] = 0
        self._judging = judging_by(judge, confirms, has_checker=bool(self._models))
        if self._judging == "embedded" and self._models:
            self.notes[LOCAL_JUDGE_NOTE] = 0
        self._phrases = [e for path in paths for e in read_records(path, PhraseList, self.notes)]
        self._written = {
            spelling(entry.label): entry
            for entry in (read_briefs(brief, self.notes) if brief else ())
        }
        self.brief_of = lru_cache(maxsize=4096)(self._brief_of)

    def _brief_of(self, character: Character) -> Brief:
        if not self.brief_file:
            return draw_brief(character)
        if brief := self._written.get(spelling(character.label)):
            return brief.model_copy(
                update={"hints": tuple(p for h in brief.hints for p in spelled_out(h, brief.name))}
            )
        raise InputError(
            f"{self.brief_file} has no brief for {character.label}; `dramaturg brief` adds it."
        )

    def blueprint(self, without_judge: bool = False) -> Blueprint:
        judging = None if without_judge else self._judging
        return Blueprint(self._models, judging, self._phrases, self.metrics)

    @cached_property
    def signature(self) -> dict[str, Any]:
        part = "confirm" if self._judging == "confirming" else "judge"
        judged = {part: self.judge.identity, "prompts": PROMPTS.version} if self.judge else {}
        return self.blueprint().signature() | judged
