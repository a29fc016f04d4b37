"""How little a reply bears out of what was said before, above all when it is asked about."""

from collections.abc import Iterator

from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.search import nearest_said
from dramaturg.cam.observations import Signal, graded, ramp

# Players often call on the past with no question, or in words that the search does not match.
UNASKED = 0.6


def observe(exchange: Exchange, readings: list[Reading]) -> Iterator[Signal]:
    said = [reading for reading in readings if reading.note.source in exchange.dialogue.notebooks]
    if not said:
        return
    lacking = (1 - graded(max(reading.relation.entails for reading in said))) ** 2
    yield Signal("unrecalled", UNASKED * lacking)
    if exchange.asked is not None:
        [(note, similarity)] = nearest_said(exchange, exchange.asked, 1)
        due = ramp(similarity, SETTINGS["asked"]["least"], SETTINGS["asked"]["surely"])
        reason = f"The question touches this, and the reply gives little of it: {note.text}"
        yield Signal("unrecalled", due * lacking, note=reason, evidence=note.text)
