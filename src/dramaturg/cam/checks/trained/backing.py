"""Which facts a reply bears out, and how much of it they back."""

from collections.abc import Iterator
from statistics import fmean

from dramaturg.cam.checks import facts
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Source
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.text.utterance import Span
from dramaturg.text.words import topics

BORDERS_ON = 0.5


def observe(
    exchange: Exchange, readings: list[Reading], faults: list[Signal]
) -> Iterator[Observation]:
    readings = [reading for reading in readings if reading.note.source == Source.FACT]
    outcomes = {f.evidence: f.kind for f in faults if f.kind == "contradicted" and f.severity}
    for reading in sorted(readings, key=lambda reading: -reading.relation.entails):
        fact, entails = reading.note, reading.relation.entails
        if fact.text in outcomes:
            continue
        least = SETTINGS["severity"]["note"]
        if remark := facts.agreement(exchange, fact, reading.span, entails, least):
            outcomes[fact.text] = remark.kind
            yield remark
    yield from facts.use_of(exchange, facts.called_for(exchange), outcomes)
    of_part: dict[Span, list[Reading]] = {part: [] for part in exchange.reply.parts}
    for reading in readings:
        of_part[reading.span].append(reading)
    yield Signal("unconfirmed", 1 - _backing(exchange))
    improbable = {f.span for f in faults if f.kind == "improbable_knowledge" and f.severity}
    claims = [part for part in exchange.reply.parts if not part.is_question or part in improbable]
    yield from facts.class_shares(
        ["improbable" if part in improbable else _class_of(part, of_part[part]) for part in claims]
    )


def _backing(exchange: Exchange) -> float:
    """In wording and in meaning. The checker says whether a reply gives a fact, not the reverse."""
    reply = exchange.reply
    near = [exchange.profile.facts.nearest(queries[:1], 2) for queries in exchange.sought]
    if not any(near):
        return 0
    sizes = [len(part.text) for part in reply.parts]
    known = frozenset().union(*(topics(fact.text) for found in near for fact, _ in found))
    worded = len(reply.topics & known) / max(1, len(reply.topics))
    meant = fmean([ramp(found[0].similarity, 0.1, 0.9) for found in near], sizes)
    return fmean([worded, meant], [2, 1])


def _class_of(part: Span, own: list[Reading]) -> str:
    said = topics(part.text)
    agreed = [r for r in own if r.relation.entails >= SETTINGS["severity"]["note"]]
    if any(2 * len(said & topics(reading.note.text)) > len(said) for reading in agreed):
        return "specified"
    borders = any(r.similarity >= BORDERS_ON or said & topics(r.note.text) for r in own)
    return "mutation" if agreed or borders else "probable"
