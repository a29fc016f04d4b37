"""Matches the speakers of conversations to characters."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from dramaturg.core.character import Character
from dramaturg.formats.items import Talk

UNNAMED = "Character"
INTRODUCES = re.compile(
    r"\b(?:You are|You're|Your name is|[Aa]ct as|play) ((?:[A-Z][\w'-]+ ?){1,3})"
)


def spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Cast:
    def __init__(self, characters: Iterable[Character]) -> None:
        self.characters = list(dict.fromkeys(characters))
        self._by_name: dict[str, list[Character]] = defaultdict(list)
        self._by_alias: dict[str, list[Character]] = defaultdict(list)
        for character in self.characters:
            self._by_name[spelling(character.name)].append(character)
            for alias in set(map(spelling, [*character.aliases, character.id, character.label])):
                self._by_alias[alias].append(character)

    def find(self, name: str) -> Character | None:
        matches = self._by_name.get(spelling(name)) or self._by_alias.get(spelling(name), [])
        if len(matches) > 1:
            raise ValueError(f"{len(matches)} different characters are called '{name}'")
        return matches[0] if matches else None

    def character_of(self, talk: Talk) -> Character | None:
        """None if nothing describes the speaker. Raises a ValueError sooner than guess."""
        name = speaker_name(talk)
        if found := (self.find(name) if name else None) or talk.character:
            return found
        if not name and len(self.characters) == 1:
            return self.characters[0]
        if not self.characters:
            return _from_system_prompt(talk, name)
        if not name:
            raise ValueError("does not say which character speaks; add a 'character' key")
        known = [character.name for character in self.characters]
        close = difflib.get_close_matches(name, known, n=1)
        advice = f"did you mean '{close[0]}'?" if close else f"the cast is {', '.join(known[:8])}"
        raise ValueError(f"no character is called '{name}'; {advice}")


def speaker_name(talk: Talk) -> str:
    conversation = talk.conversation
    names = {m.name for m in conversation.messages if m.role == "assistant" and m.weight}
    return conversation.character.strip() or (names.pop().strip() if len(names) == 1 else "")


def _from_system_prompt(talk: Talk, name: str) -> Character | None:
    prompt = next((m.content for m in talk.conversation.messages if m.role == "system"), "")
    if not prompt.strip():
        return None
    introduced = INTRODUCES.search(prompt)
    return Character(name=name or (introduced[1] if introduced else UNNAMED), description=prompt)
