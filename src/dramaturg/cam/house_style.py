"""How a character's writer wants replies to look: their medium, size, cast and furniture."""

import re
from functools import cached_property
from statistics import median

from dramaturg.core.character import Brief, Character
from dramaturg.core.resources import resource
from dramaturg.text.dialogue_lines import prose_and_lines
from dramaturg.text.language import language_of
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Utterance
from dramaturg.text.words import words

WISHES = {
    name: re.compile(pattern, re.I) for name, pattern in resource("cam/data/broken")["card"].items()
}
QUOTATION = re.compile(r"""["“]([^"“”\n]{12,300})["”]|(?<!\w)['‘]([^\n]{12,300}?)['’](?!\w)""")


class HouseStyle:
    """Each part is worked out when a check first asks for it."""

    def __init__(self, character: Character, brief: Brief) -> None:
        self._character, self._brief = character, brief

    @cached_property
    def examples(self) -> list[Utterance]:
        character = self._character
        written = f"{character.description}\n\n{character.example_dialogue}"
        return [*map(Utterance, (*character.examples, *prose_and_lines(written, character)[1]))]

    @cached_property
    def samples(self) -> list[Utterance]:
        """Every line that the writer wrote in the character's voice."""
        return [*map(Utterance, self._character.greetings), *self.examples]

    @cached_property
    def orders(self) -> str:
        """What the writer says of the character and its replies."""
        character = self._character
        told = (character.description, character.system_prompt, *map(str, self._brief.hints))
        return "\n".join([*told, *(insert.text for insert in character.inserts)])

    @cached_property
    def card(self) -> str:
        character, facts = self._character, (fact.text for fact in self._brief.facts)
        shown = (character.example_dialogue, *character.greetings, *character.examples)
        return "\n".join([self.orders, *shown, *self._brief.catchphrases, *facts])

    @cached_property
    def wishes(self) -> frozenset[str]:
        """The entries of `card` in data/broken.toml that the writer asks for, and does not ban."""
        return frozenset(
            name
            for name, wish in WISHES.items()
            for found in wish.finditer(self.orders)
            if not WISHES["ban"].search(self.orders[max(0, found.start() - 40) : found.start()])
        )

    @cached_property
    def names(self) -> frozenset[str]:
        """The words of the character's own names."""
        character = self._character
        return frozenset(words(" ".join([character.name, character.nickname, *character.aliases])))

    @cached_property
    def plays_many(self) -> bool:
        """Whether it is a narrator or a group."""
        return "many" in self.wishes or bool(WISHES["many_in_name"].search(self._character.name))

    @cached_property
    def is_prose(self) -> bool | None:
        """Whether replies are meant to be narrated. None if the writer has not shown."""
        if self._brief.voiced:
            return False
        if "prose" in self.wishes or self.plays_many or any(s.is_prose for s in self.samples):
            return True
        return False if self.examples else None

    @cached_property
    def usual_length(self) -> float | None:
        """The words that it speaks in a reply. A greeting alone is too little to go by."""
        is_shown = self.examples and len(self.samples) > 1
        return median(sample.length for sample in self.samples) if is_shown else None

    @cached_property
    def longest(self) -> float:
        """The most words, narration included, that the writer has shown or allowed in a reply."""
        allowed = (hint.max_words or hint.min_words or 0 for hint in self._brief.hints)
        return max([0, *allowed, *(sample.full_length for sample in self.samples)])

    @cached_property
    def sentence_length(self) -> float:
        """The mean words in a spoken sentence of the samples; 0 without any."""
        count = sum(len(sample.sentences) for sample in self.samples)
        return sum(sample.length for sample in self.samples) / max(1, count)

    @cached_property
    def language(self) -> str | None:
        """The one that it is shown to speak, or else the one that it is described in."""
        spoken = " ".join(sample.text for sample in self.samples)
        return language_of(spoken) or language_of(self.card)

    @cached_property
    def quoted(self) -> Phrases:
        """The wording that the writer puts in the character's mouth, up to any slot to fill."""
        found = (double or single for double, single in QUOTATION.findall(self.orders))
        return Phrases(piece for quotation in found for piece in re.split(r"[.!?\[{]", quotation))

    def shows(self, wording: str) -> bool:
        """Whether the card has this label or tag, which a reply may then have too."""
        return wording.lower() in self._lowered

    @cached_property
    def _lowered(self) -> str:
        return self.card.lower().replace("**", "")
