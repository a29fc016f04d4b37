"""How often ordinary English has a word, a phrase, an opener or a construction."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from dramaturg.cam.voice.corpus import Numbers
from dramaturg.core.resources import resource
from dramaturg.text.language import is_english
from dramaturg.text.words import FUNCTION_WORDS, words

SETTINGS = resource("cam/data/voice")
WORDS = {name: frozenset(listed.split()) for name, listed in SETTINGS["words"].items()}
NOUN_ENDING = re.compile(rf"\w{{3}}(?:{'|'.join(SETTINGS['endings']['noun'].split())})s?$|'s$")
# Beside one of these, a word is still only that word.
SLIGHT_WORDS = WORDS["articles"] | WORDS["third_person"] | {"to"}
# wordfreq's short list stops here.
RAREST = 1e-6
# How often "he" or "she" may come in narration.
NARRATED = 0.03
# Nobody can say these so much more often than others do.
TOO_COMMON = 2e-3
# Words come in company, so each further word of a phrase is far likelier than its own frequency.
# With this power, "one of the" and "of course" come out near their real rates.
COMPANY = 0.3
# A word opens a line this many times as often as it occurs, within these shares of all lines.
OPENS, RAREST_OPENER, COMMONEST_OPENER = 20, 0.02, 0.25
# English is about half function words. In its neighbours, about a tenth look like them.
LEAST_FUNCTION_WORDS, FEWEST_TO_TELL = 0.2, 20
MOST_TO_NAME = 200


class Construction(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    usual: float
    """Uses for each word, or for each reply."""
    is_per_reply: bool


@cache
def constructions() -> list[Construction]:
    return [
        Construction(
            entry["name"],
            re.compile(entry["pattern"], re.X),
            entry.get("of_replies") or entry["usual"] / 1000,
            "of_replies" in entry,
        )
        for entry in SETTINGS["construction"]
    ]


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return dict(get_frequency_dict("en", "small") | dict.fromkeys(WORDS["third_person"], NARRATED))


def frequency(word: str) -> float:
    return _frequencies().get(word, RAREST)


def phrase_rates(rates: Numbers) -> Numbers:
    """For each word said, from a row of its words' frequencies. The rarest word bounds it."""
    return np.asarray(rates.min(axis=1) ** (1 - COMPANY) * rates.prod(axis=1) ** COMPANY)


def opener_rates(rates: Numbers) -> Numbers:
    """For each reply, from a row of its words' frequencies."""
    first = np.clip(OPENS * rates[:, 0], RAREST_OPENER, COMMONEST_OPENER)
    return np.asarray(first * rates[:, 1:].prod(axis=1) ** COMPANY)


def looks_foreign(text: str) -> bool | None:
    """None if it is too short to tell. Naming the language is slow, and so comes last."""
    said = words(text)
    if len(said) < FEWEST_TO_TELL:
        return None
    if sum(map(FUNCTION_WORDS.__contains__, said)) >= LEAST_FUNCTION_WORDS * len(said):
        return False
    # Clipped or broken English has few function words too.
    return is_english(" ".join(said[:MOST_TO_NAME])) is False
