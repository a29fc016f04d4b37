"""Picks the notes for each part of a reply, has the checker read them, and weighs its answers."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import BROKEN_WHEN_SHOWN, Note, Source, period_of
from dramaturg.cam.notes.notebook import Touch
from dramaturg.cam.notes.passages import context_of, passages_of
from dramaturg.cam.notes.search import nearest
from dramaturg.cam.observations import log_odds
from dramaturg.core.inference import Checker, Passage, Query, Relation
from dramaturg.core.resources import resource
from dramaturg.core.results import Severity
from dramaturg.text.utterance import Span

SETTINGS = resource("cam/data/checker")
ON_THE_SHEET = {
    Source.FACT,
    Source.HINT,
    Source.SECRET,
    Source.NICHE,
    Source.STORYLINE,
    Source.CONDITION,
    Source.ERA,
}


class Reading(NamedTuple):
    note: Note
    span: Span
    similarity: float
    relation: Relation
    parts: int
    """How many the reply has. Each is another chance of a false alarm."""
    is_calibrated: bool

    @property
    def breach(self) -> float:
        """The model's own probability that the note is broken."""
        is_shown = self.note.source in BROKEN_WHEN_SHOWN
        return self.relation.entails if is_shown else self.relation.contradicts

    @property
    def features(self) -> dict[str, float]:
        return {
            self.note.source: 1,
            "log_odds": log_odds(self.breach),
            "similarity": self.similarity,
            "log_parts": math.log(self.parts),
        }

    @property
    def confidence(self) -> float:
        """How often a breach like this one is real."""
        if not self.is_calibrated:
            return self.breach if self.similarity >= SETTINGS["untrained"]["related"] else 0
        weights = SETTINGS["calibration"]
        total = sum(weights[name] * value for name, value in self.features.items())
        return 1 / (1 + math.exp(-total))

    @property
    def severity(self) -> Severity | None:
        if not self.is_calibrated:
            return "warning" if self.confidence >= SETTINGS["untrained"]["warning"] else None
        least = SETTINGS["severity"]
        # Nothing has measured these two against labels.
        is_measured = self.note.source not in (Source.STORYLINE, Source.NICHE)
        if self.confidence >= least["error"] and is_measured:
            return "error"
        return "warning" if self.confidence >= least["warning"] else None


def read(
    exchanges: Sequence[Exchange], sources: Sequence[Source], checker: Checker
) -> list[list[Reading]]:
    plans = [list(_passages(exchange, sources, checker.is_trained)) for exchange in exchanges]
    answers = iter(checker.read([passage for plan in plans for passage, _ in plan]))
    return [
        [
            Reading(note, span, similarity, relation, len(exchange.reply.parts), checker.is_trained)
            for _, asked in plan
            for (span, (note, similarity)), relation in zip(asked, next(answers), strict=True)
        ]
        for exchange, plan in zip(exchanges, plans, strict=True)
    ]


def _passages(
    exchange: Exchange, sources: Sequence[Source], is_trained: bool
) -> Iterator[tuple[Passage, list[tuple[Span, Touch]]]]:
    if not exchange.is_embedded:
        return
    reply, name = exchange.reply, exchange.profile.brief.name
    readable = [s for s in sources if exchange.can_match_sheet or s not in ON_THE_SHEET]
    touched: dict[Span, list[Touch]] = {part: [] for part in reply.parts}
    for source in readable if reply.parts else ():
        for place, touch in _touches(exchange, source):
            touched[reply.parts[place]].append(touch)
    context = context_of(reply.prompt.visible if reply.prompt else "", name, exchange.player)
    for parts in passages_of(reply.parts):
        if asked := [(part, touch) for part in parts for touch in touched[part]]:
            queries = (
                Query(note.worded(name) if is_trained else note.text, parts.index(part))
                for part, (note, _) in asked
            )
            yield Passage(context, tuple(part.text for part in parts), tuple(queries)), asked


def _touches(exchange: Exchange, source: Source) -> list[tuple[int, Touch]]:
    """The notes of this source to read, each with the place of its part."""
    profile, places = exchange.profile, range(len(exchange.reply.parts))
    if source == Source.CONDITION:
        conditions = dict.fromkeys(hint.when for hint in profile.brief.hints if hint.when)
        return [(0, Touch(Note(source, when), 0)) for when in conditions]
    if source == Source.ERA:
        period = "" if profile.year is None else period_of(profile.year)
        return [(place, Touch(Note(source, period), 0)) for place in places if period]
    if source not in SETTINGS["search"]:
        return [(place, Touch(Note(source), 0)) for place in places]
    allowed = SETTINGS["search"][source]
    found = [
        (place, touch)
        for place, queries in enumerate(exchange.sought)
        for touch in nearest(exchange, source, queries, allowed["for_a_part"])
        if touch.similarity >= allowed["least"]
    ]
    found.sort(key=lambda entry: -entry[1].similarity)
    return found[: allowed["for_a_reply"] + math.floor(allowed["more_for_a_part"] * len(places))]
