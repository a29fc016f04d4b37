"""What the checks for broken replies share: their wording, and how sure they are."""

import re

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import BREAKING
from dramaturg.cam.observations import REPORTED, Signal
from dramaturg.core.resources import resource
from dramaturg.text.utterance import Span, opening_of

WORDING = resource("cam/data/broken")
WORDS = {name: frozenset(listed.split()) for name, listed in WORDING["words"].items()}
# The strength of what a writer might, just, have meant.
LIKELY = 0.7


def patterns(table: str) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern, re.I | re.M) for name, pattern in WORDING[table].items()}


def broken(kind: str, span: Span, note: str, is_sure: object, evidence: str = "") -> Signal:
    """An error if it cannot be misread, and otherwise a warning."""
    if is_sure:
        return Signal(kind, 1, opening_of(span), note, evidence, "error")
    return Signal(kind, LIKELY, opening_of(span), note, evidence, "warning")


def breakages(exchange: Exchange) -> set[str]:
    """The kinds by which the reply has so far been found to be broken."""
    signals = (seen for seen in exchange.observed if isinstance(seen, Signal))
    return {seen.kind for seen in signals if seen.kind in BREAKING and seen.strength >= REPORTED}
