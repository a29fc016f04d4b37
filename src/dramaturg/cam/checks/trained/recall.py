"""Asked about something that was said before, does the reply give it?"""

from collections.abc import Iterator

from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.search import nearest_said
from dramaturg.cam.observations import Signal, graded, ramp


def observe(exchange: Exchange, readings: list[Reading]) -> Iterator[Signal]:
    said = [reading for reading in readings if reading.note.source in exchange.dialogue.notebooks]
    if not said or exchange.asked is None:
        return
    [(note, similarity)] = nearest_said(exchange, exchange.asked, 1)
    due = ramp(similarity, SETTINGS["asked"]["least"], SETTINGS["asked"]["surely"])
    given = graded(max(reading.relation.entails for reading in said))
    reason = f"The question touches this, and the reply gives little of it: {note.text}"
    yield Signal("unrecalled", due * (1 - given), note=reason, evidence=note.text)
