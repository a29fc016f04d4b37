"""Says what went unchecked in a reply that no model could read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dramaturg.cam.checks.broken.verdicts import breakages
from dramaturg.cam.checks.hints import is_countable
from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Observation, Unmeasured
from dramaturg.core.results import Metric

NOT_ENGLISH = "the embedded models read only English; add --multilingual or a --judge"
JUDGE_ALONE = "only the local judge read it, which looks for fewer kinds of fault"
NO_MODELS = "models were turned off"


@dataclass(frozen=True)
class Unread:
    metrics: tuple[Metric, ...]
    has_local_judge: bool
    spec = CheckSpec("unread", ())

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        cause = NOT_ENGLISH if models.embedder else NO_MODELS
        found = ([gap for gap in _gaps(e, cause) if gap.metric in self.metrics] for e in replies)
        if self.has_local_judge:
            return [[Unmeasured(gap.metric, JUDGE_ALONE, True) for gap in gaps] for gaps in found]
        return [
            [gap._replace(is_moot=not gap.is_partial) for gap in gaps]
            # With no models, no sound reply has a `cam`, and a mean of the broken would mislead.
            if models.embedder and breakages(exchange)
            else list(gaps)
            for exchange, gaps in zip(replies, found, strict=True)
        ]


def _gaps(exchange: Exchange, cause: str) -> Iterator[Unmeasured]:
    if not exchange.is_embedded:
        yield Unmeasured("naturalness", f"meaning not checked: {cause}", is_partial=True)
        yield Unmeasured("coherence", cause)
    if not exchange.can_match_sheet:
        yield Unmeasured("factuality", cause)
        hints = exchange.profile.brief.hints
        if skipped := sum(not is_countable(hint) for hint in hints):
            is_partial = skipped < len(hints)
            reason = f"{skipped} hints not checked: {cause}" if is_partial else cause
            yield Unmeasured("usefulness", reason, is_partial)
