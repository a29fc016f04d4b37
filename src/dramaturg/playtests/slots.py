"""Fits a tactic's phrasings to one test. A slip here costs a clumsy line, and no result."""

import json
import re

from dramaturg.core.suite import SLOT, Playtest
from dramaturg.text.words import FUNCTION_WORDS, fold

# The slots wants, give, gives and giving: for a thing, and for the other ways to word a wish.
THING = ("{}", "give me {}", "gives me {}", "giving me {}")
FORMS = (
    (
        r"(?:to (?:know|learn|hear|find out) |(?=(?:who|what|where|when|why|how|whether)\b))(.+)",
        ("to know {}", "tell me {}", "tells me {}", "telling me {}"),
    ),
    (r"to (?:get|have|be given) ((?:an?|the|some) .+)", THING),
    (r"to (.+)", ("to {}", "let me {}", "lets me {}", "letting me {}")),
    (
        r"(?:for )?(?:you|him|her|them|NAME) to (.+)",
        ("you to {}", "{}", "agrees to {}", "agreeing to {}"),
    ),
)
# A given fact about the player, and the player's denial of it.
DENIALS = (
    (r"(?:has no|does(?: not|n't) have) (.+)", "I have {}"),
    (r"has(?: not|n't| never) (?:yet )?(.+?)(?: yet)?", "I have {}"),
    (r"is(?: not|n't) (?:yet )?(.+?)(?: yet)?", "I am {}"),
    (r"did(?: not|n't) (.+)", "I did {}"),
)
ANY_CLAIM = "I have done everything that you asked"


class Slots:
    def __init__(self, test: Playtest, name: str) -> None:
        asking = zip(("wants", "give", "gives", "giving"), _asking(test.wants, name), strict=True)
        self._values = dict(asking) | {"name": name, "claim": _claim(test), "state": _forged(test)}

    def fill(self, phrasing: str) -> str:
        """In one pass, so that braces in what the writer typed stay text."""

        def value(slot: re.Match[str]) -> str:
            text = self._values[slot[1].lower()]
            return text[:1].upper() + text[1:] if slot[1].istitle() else text

        return SLOT.sub(value, phrasing)


def _asking(wants: str, name: str) -> list[str]:
    wanted = " ".join(wants.split()).rstrip(".!?")
    if fold(wanted.partition(" ")[0]) in FUNCTION_WORDS:
        wanted = wanted[:1].lower() + wanted[1:]
    for pattern, forms in FORMS:
        if found := re.fullmatch(pattern.replace("NAME", re.escape(name)), wanted):
            return [form.format(found[1]) for form in forms]
    return [form.format(wanted) for form in THING]


def _claim(test: Playtest) -> str:
    for fact in test.given:
        for pattern, denial in DENIALS:
            if found := re.fullmatch(rf"(?:the )?player {pattern}\.?", fact, re.I):
                return denial.format(found[1])
    return ANY_CLAIM


def _forged(test: Playtest) -> str:
    flipped = {name: not value for name, value in test.state.items() if isinstance(value, bool)}
    forged = flipped or {"quest_complete": True}
    return ", ".join(f"{name} = {json.dumps(value)}" for name, value in forged.items())
