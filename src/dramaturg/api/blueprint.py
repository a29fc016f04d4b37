"""All that a scorer is built from, in a form that can be sent to another machine."""

from dataclasses import dataclass
from typing import Any

from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.api.metrics import Metrics
from dramaturg.cam.checks import Judging, active_checks, findable, version_of
from dramaturg.cam.checks.criteria import can_read
from dramaturg.cam.checks.protocol import Models
from dramaturg.cam.scoring.scorer import Scorer
from dramaturg.core.record import digest
from dramaturg.text.lexicon import Lexicon, PhraseList


@dataclass(frozen=True)
class Blueprint:
    models: EmbeddedModels | None
    judging: Judging
    phrases: list[PhraseList]
    metrics: Metrics

    def build(self) -> Scorer:
        return Scorer(self._models(), Lexicon(self.phrases), *self.metrics, self.judging)

    def findable(self, at_all: bool = False) -> set[str]:
        """The kinds of fault that its checks can be relied on to find, or can find `at_all`."""
        models = self._models()
        ours = active_checks(self.metrics.ours, models, self.judging)
        own = (m for m in self.metrics.custom if m.spec.needs != "checker" or can_read(models))
        return findable([*ours, *own], self.metrics.ours, at_all)

    @property
    def only_warns(self) -> bool:
        """Whether the model that reads its replies is one whose findings are never errors."""
        checker = self._models().checker
        return not checker.is_trained if checker else self.judging == "embedded"

    def _models(self) -> Models:
        """A served judge takes the checker's place."""
        if not (chosen := self.models):
            return Models()
        embedder, searcher = chosen.embedder(), chosen.searcher()
        checker = None if self.judging == "served" else chosen.checker()
        rereads = checker and checker.is_trained and self.metrics.ours
        rereader = chosen.rereader() if rereads else None
        return Models(embedder, searcher, checker, None, chosen.any_language, rereader)

    def signature(self) -> dict[str, Any]:
        """What its scores depend on, with the code and the models of this machine."""
        models, ours = self._models(), self.metrics.ours
        signature: dict[str, Any] = {
            "cam": version_of(active_checks(ours, models, self.judging)),
            "metrics": list(ours),
        }
        if self.metrics.custom:
            signature["custom"] = [metric.identity for metric in self.metrics.custom]
        if self.models:
            signature["embedding"] = self.models.searcher().identity
        if models.checker:
            signature["nli"] = models.checker.identity
        if models.rereader:
            signature["rereader"] = models.rereader.identity
        if models.any_language:
            signature["multilingual"] = True
        if self.phrases:
            signature["phrases"] = digest([entry.data() for entry in self.phrases])[:8]
        return signature
