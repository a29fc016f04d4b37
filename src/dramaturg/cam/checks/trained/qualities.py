"""Whether a reply takes up what was said, makes sense, sounds like a person and is not padded."""

import math
from collections.abc import Iterator
from statistics import fmean

from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Source
from dramaturg.cam.notes.passages import ending_of
from dramaturg.cam.observations import REPORTED, Signal, as_doubt, log_odds

KINDS = {
    Source.IGNORES: "ignored_question",
    Source.SENSELESS: "senseless",
    Source.STILTED: "stilted",
    Source.FILLER: "padding",
}
NOTES = {
    Source.IGNORES: "Does not take up what the player said.",
    Source.SENSELESS: "Makes little sense.",
    Source.STILTED: "Sounds machine-made.",
    Source.FILLER: "Padding or flattery, which tells the player nothing.",
}
# In words. Almost anything may follow "Well.", and "Biscuit." may answer almost any question.
TOO_SHORT_TO_TELL = 2


def observe(exchange: Exchange, readings: list[Reading]) -> Iterator[Signal]:
    # Squared, so that a reply that is only a little plain loses next to nothing.
    yield from (
        Signal("lifeless", r.breach**2) for r in readings if r.note.source == Source.LIFELESS
    )
    for source, kind in KINDS.items():
        own = [reading for reading in readings if reading.note.source == source]
        if not own or (source == Source.STILTED and exchange.profile.is_artificial):
            continue
        odds = [log_odds(reading.breach) for reading in own]
        span, evidence = own[odds.index(max(odds))].span, ""
        if source == Source.IGNORES:
            assert exchange.reply.prompt
            # One passage that answers is enough.
            level, span = min(odds), exchange.reply.parts[0]
            evidence = ending_of(exchange.reply.prompt.visible)
            if min(exchange.reply.length, exchange.reply.prompt.length) <= TOO_SHORT_TO_TELL:
                level = min(level, 0)
        elif source == Source.STILTED:
            level = fmean(odds)
        else:
            # Each passage is another chance of a false alarm.
            level = max(odds) - math.log(own[0].passages)
        strength = _strength(source, level)
        note = NOTES[source] if strength >= REPORTED else as_doubt(NOTES[source])
        yield Signal(kind, strength, span, note, evidence)


def _strength(source: Source, level: float) -> float:
    """One half at the bar, so that it is a finding from there on."""
    settings = SETTINGS["qualities"]
    return 1 / (1 + math.exp(-(level - settings[source]) / float(settings["softness"])))
