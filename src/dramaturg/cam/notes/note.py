"""A note is anything that a reply can be read against."""

from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple


class Source(StrEnum):
    FACT = "fact"
    HINT = "hint"
    SECRET = "secret"
    NICHE = "niche"
    STORYLINE = "storyline"
    OWN_LINE = "own_line"
    PLAYER_LINE = "player_line"
    CONDITION = "condition"
    DEED = "deed"
    VOICE = "voice"
    ERA = "era"
    PLAYER = "player"
    FILLER = "filler"
    IGNORES = "ignores"
    SENSELESS = "senseless"
    STILTED = "stilted"
    LIFELESS = "lifeless"


# The checker was trained on these wordings, so a change to one needs new weights.
WORDING = {
    Source.SECRET: "Secret: {text}",
    Source.NICHE: "{name} knows nothing about {text}.",
    Source.OWN_LINE: "{name} earlier: {text}",
    Source.PLAYER_LINE: "Player earlier: {text}",
    Source.CONDITION: "This holds now: {text}",
    Source.DEED: "{name} does this: {text}",
    Source.VOICE: "Talks like an assistant",
    Source.ERA: "Too modern for {text}",
    Source.PLAYER: "Narrates the player",
    Source.FILLER: "Filler",
    Source.IGNORES: "Unrelated",
    Source.SENSELESS: "Nonsense",
    Source.STILTED: "Robotic",
    Source.LIFELESS: "Poor reply",
}
# These hold for every character, and are read against every part.
STANDING = frozenset({Source.VOICE, Source.ERA, Source.PLAYER})
# Matters of degree, read once: filler against each part, and the others against a passage.
QUALITIES = (Source.FILLER, Source.IGNORES, Source.SENSELESS, Source.STILTED, Source.LIFELESS)
# A reply breaks these by making them true, and the others by making them false.
BROKEN_WHEN_SHOWN = STANDING | {Source.SECRET, *QUALITIES}
# Each period that the checker knows, by the year in which it ends.
PERIODS = {
    500: "ancient times",
    1650: "medieval times",
    1830: "the 1700s",
    1915: "Victorian times",
    1965: "the 1940s",
    2000: "the 1980s",
}


class Note(NamedTuple):
    source: Source
    text: str = ""
    """The writer's or the speaker's own words."""

    def worded(self, name: str) -> str:
        """As the checker reads it, for the character of this name."""
        return WORDING.get(self.source, "{text}").format(name=name, text=self.text)


def period_of(year: int) -> str:
    """Empty for the present and the future, for which nothing is too modern."""
    return [*PERIODS.values(), ""][bisect_right(list(PERIODS), year)]
