"""Asked about a fact, or about something said before, does the reply give it?"""

from collections.abc import Iterator

from dramaturg.cam.checks.facts import hidden
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Source
from dramaturg.cam.notes.search import asked_about
from dramaturg.cam.observations import Signal, graded, ramp

KINDS = {"ungiven": (Source.FACT,), "unrecalled": (Source.OWN_LINE, Source.PLAYER_LINE)}


def observe(exchange: Exchange, readings: list[Reading]) -> Iterator[Signal]:
    limits = SETTINGS["asked"]
    for kind, sources in KINDS.items():
        own = [reading for reading in readings if reading.note.source in sources]
        asked = asked_about(exchange, sources) if own else None
        if not asked or asked.note in hidden(exchange):
            continue
        note, similarity = asked
        due = ramp(similarity, limits["least"], limits["surely"])
        given = graded(max(reading.relation.entails for reading in own))
        reason = f"The question touches this, and the reply gives little of it: {note.text}"
        yield Signal(kind, due * (1 - given), note=reason, evidence=note.text)
