"""Does it sound like a person, and like this person?"""

from dramaturg.cam.dialogue import Dialogue
from dramaturg.cam.naturalness import repetition, sameness, shape, tells, vocatives


def check(dialogue: Dialogue) -> None:
    if dialogue.is_embedded:
        sameness.check_within(dialogue)
    repetition.check(dialogue)
    vocatives.check(dialogue)
    for exchange in dialogue.exchanges:
        tells.check(exchange)
        shape.check(exchange)
