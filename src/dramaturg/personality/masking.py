"""Hides names from a rater, who would otherwise rate what it remembers of the character."""

import re
from collections.abc import Iterable

from dramaturg.core.character import Character
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, fold, is_unspaced

MASK = "[name]"
PROPER_NOUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")
# After a name that is also a word, such as Will or May, these show that it is the word.
PRONOUN = r"(?! (?:I|you|he|she|it|we|they|the)\b)"


def names_in(character: Character) -> list[str]:
    """The character's names, the interviewer's, and the people and places in its profile."""
    given = [
        character.name,
        character.nickname,
        *character.aliases,
        character.interviewer.partition(",")[0],
    ]
    parts = [
        part
        for name in given
        for part in name.split()
        if part[0].isupper() and fold(part) not in ENGLISH["titles"]
    ]
    profile = " ".join([character.description, *(fact.text for fact in character.facts)])
    others = [
        noun
        for noun in PROPER_NOUN.findall(profile)
        if fold(noun) not in FUNCTION_WORDS | ENGLISH["titles"]
    ]
    return sorted({*given, *parts, *others} - {"", "I", "A"})


def masked(text: str, names: Iterable[str]) -> str:
    """Whole words in their own letter case, so that an interviewer called M costs no other M."""
    patterns = [
        re.escape(name)
        if is_unspaced(name)
        else (
            rf"(?<![A-Za-zÀ-ž\d]){re.escape(name)}(?![A-Za-zÀ-ž\d])"
            + PRONOUN * (fold(name) in FUNCTION_WORDS)
        )
        for name in sorted(names, key=len, reverse=True)
        if len(name) > 1 or not is_unspaced(name)
    ]
    hidden = re.sub("|".join(patterns), MASK, text) if patterns else text
    return re.sub(rf"^{re.escape(MASK)} ?[:：] *", "", hidden)
