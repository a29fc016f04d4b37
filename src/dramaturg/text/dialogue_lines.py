"""Separates the example dialogue in a profile from the prose around it."""

import re

from dramaturg.core.character import Character

# Profiles written as lists: [Name's Body= "tall", "thin"] or Likes("tea" + "rain").
LISTING = re.compile(
    r"""(?m)^[\s\[{]*(?:[\w ]{1,30}['’]s )?([\w ]{1,24}?)\s*[=(]\s*("[^\n]*")[)\]};\s]*$"""
)


def prose_and_lines(text: str, character: Character) -> tuple[str, list[str]]:
    """The prose, and what the character says in the dialogue. A blank line ends a speech."""
    # A pattern for each character is slow to compile, and most profiles have no dialogue.
    prose, lines = _without_speeches(text, character) if ":" in text else (text, [])
    return LISTING.sub(_as_sentence, prose.replace("<START>", "")), lines


def _without_speeches(text: str, character: Character) -> tuple[str, list[str]]:
    own = (character.name, character.nickname, *character.aliases)
    names = "|".join(re.escape(name) for name in (*own, character.player) if name)
    speech = re.compile(rf"(?m)^({names}): *(.*(?:\n(?!(?:{names}):|\s*$|<START>|\[).*)*)")
    return speech.sub("", text), [found[2] for found in speech.finditer(text) if found[1] in own]


def _as_sentence(found: re.Match[str]) -> str:
    return f"{found[1].capitalize()}: " + ", ".join(re.findall(r'"([^"]*)"', found[2]))
