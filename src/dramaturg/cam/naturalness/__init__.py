"""Does it sound like a person, and like this person?"""

from dramaturg.cam.dialogue import Dialogue
from dramaturg.cam.naturalness import repetition, shape, tells, vocatives


def check_text(dialogue: Dialogue) -> None:
    """Every check that needs no model."""
    repetition.check(dialogue)
    vocatives.check(dialogue)
    for exchange in dialogue.exchanges:
        tells.check(exchange)
        shape.check(exchange)
