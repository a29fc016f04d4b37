"""The checker: a small model reads each part of a reply against the notes that it touches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.checks.trained import backing, breaches, hints, qualities, recall
from dramaturg.cam.checks.trained.asking import read
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import QUALITIES, Source
from dramaturg.cam.observations import Observation
from dramaturg.core.results import Metric

SOURCES: dict[Metric, tuple[Source, ...]] = {
    "naturalness": (
        Source.VOICE,
        Source.PLAYER,
        Source.FILLER,
        Source.SENSELESS,
        Source.STILTED,
        Source.LIFELESS,
    ),
    "usefulness": (Source.HINT, Source.CONDITION),
    "factuality": (Source.FACT, Source.SECRET, Source.NICHE, Source.ERA),
    "coherence": (Source.OWN_LINE, Source.PLAYER_LINE, Source.STORYLINE, Source.IGNORES),
}
# A plain entailment model cannot read these.
NEED_TRAINING = {
    Source.VOICE,
    Source.PLAYER,
    Source.ERA,
    Source.NICHE,
    Source.PLAYER_LINE,
    *QUALITIES,
}
KINDS = breaches.KINDS | qualities.KINDS


@dataclass(frozen=True)
class Trained:
    metrics: tuple[Metric, ...]
    is_trained: bool

    @cached_property
    def _sources(self) -> list[Source]:
        sources = (source for metric in self.metrics for source in SOURCES[metric])
        return [source for source in sources if self.is_trained or source not in NEED_TRAINING]

    @cached_property
    def spec(self) -> CheckSpec:
        kinds = tuple(dict.fromkeys(KINDS[source] for source in self._sources if source in KINDS))
        kinds += ("missed_fact",) * ("factuality" in self.metrics)
        return CheckSpec("checker", kinds, needs="checker", parameters=SETTINGS)

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        found = read(replies, self._sources, models)
        return [list(self._observe(*entry)) for entry in zip(replies, found, strict=True)]

    def _observe(self, exchange: Exchange, readings: list[Reading]) -> Iterator[Observation]:
        faults = breaches.faults_in(exchange, readings)
        yield from faults
        yield from qualities.observe(exchange, readings)
        yield from recall.observe(exchange, readings)
        if "coherence" in self.metrics:
            yield from breaches.doubt_in(readings)
        if exchange.can_match_sheet and "usefulness" in self.metrics:
            yield from hints.verdicts(exchange, readings)
        is_factual = "factuality" in self.metrics and not exchange.nothing_to_check("factuality")
        if exchange.can_match_sheet and is_factual:
            yield from backing.observe(exchange, readings, faults)
