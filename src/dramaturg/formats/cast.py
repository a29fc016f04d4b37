"""Matches the speakers of conversations to characters."""

import difflib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from dramaturg.core.character import Character
from dramaturg.formats.items import Book, FoundConversation, Member

UNNAMED = "Character"
INTRODUCES = re.compile(
    r"\b(?:You are|You're|Your name is|[Aa]ct as|play) ((?:[A-Z][\w'-]+ ?){1,3})"
)


def spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().rstrip(" .:").split())


class Cast:
    def __init__(
        self, characters: Iterable[Character], card_files: Mapping[Character, str] | None = None
    ) -> None:
        self._card_files = card_files or {}
        self.characters = list(dict.fromkeys(characters))
        self._by_name: dict[str, list[Character]] = defaultdict(list)
        self._by_alias: dict[str, list[Character]] = defaultdict(list)
        self._outsiders: dict[str, str] = {}
        for character in self.characters:
            self._by_name[spelling(character.name)].append(character)
            for alias in set(map(spelling, [*character.aliases, character.id, character.label])):
                self._by_alias[alias].append(character)

    def __contains__(self, character: Character) -> bool:
        return any(
            character is member for member in self._by_name.get(spelling(character.name), ())
        )

    def knows(self, name: str) -> bool:
        key = spelling(name)
        return bool(key) and (key in self._by_name or key in self._by_alias)

    def identified(self, name: str, speaker_id: str) -> Character | None:
        """The character of this name who has this id, or whose card is the file so named."""
        for character in self._by_name.get(spelling(name), ()):
            own = (character.id, self._card_files.get(character, ""))
            if PurePath(speaker_id).stem in (PurePath(each).stem for each in own if each):
                return character
        return None

    def as_first_spelt(self, name: str) -> str:
        """Keeps BROM and Brom one speaker when no character file names him."""
        return self._outsiders.setdefault(spelling(name), name.strip())

    def find(self, name: str) -> Character | None:
        matches = self._by_name.get(spelling(name)) or self._by_alias.get(spelling(name), [])
        if len(matches) > 1:
            raise ValueError(
                f"{len(matches)} different characters are called '{name}'; name one by its id"
            )
        return matches[0] if matches else None

    def played_in(self, prompt: str) -> str:
        """Whom a system prompt casts: whom it introduces, or else the first member it names."""
        introduced = INTRODUCES.search(prompt)
        named = self._any_name.search(introduced[1] if introduced else prompt)
        return named[0] if named else introduced_in(prompt)

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        names = {name for c in self.characters for name in (c.name, *c.aliases)}
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        # Not \b, which does not part words in Chinese or Japanese.
        return re.compile(f"(?<![A-Za-z])(?:{either})(?![A-Za-z])")

    def character_of(self, talk: FoundConversation) -> Character | None:
        """None if nothing describes the speaker. Raises a ValueError sooner than guess."""
        name = speaker_name(talk)
        if found := (self.find(name) if name else None) or talk.character:
            return found
        if not name and len(self.characters) == 1:
            return self.characters[0]
        if not self.characters:
            return _from_system_prompt(talk, self.as_first_spelt(name))
        if not name:
            raise ValueError(
                "does not say which character speaks; add a 'character' key, or in a log of "
                "calls say where the name is with --columns character=PATH"
            )
        known = [character.name for character in self.characters]
        close = difflib.get_close_matches(name, known, n=1)
        advice = f"did you mean '{close[0]}'?" if close else f"the cast is {', '.join(known[:8])}"
        raise ValueError(f"no character is called '{name}'; {advice}")


def speaker_name(talk: FoundConversation) -> str:
    conversation = talk.conversation
    names = {m.name for m in conversation.messages if m.role == "assistant" and m.weight}
    return conversation.character.strip() or (names.pop().strip() if len(names) == 1 else "")


def _from_system_prompt(talk: FoundConversation, name: str) -> Character | None:
    prompt = next((m.content for m in talk.conversation.messages if m.role == "system"), "")
    if not prompt.strip():
        return None
    return Character(name=name or introduced_in(prompt) or UNNAMED, description=prompt)


def introduced_in(prompt: str) -> str:
    found = INTRODUCES.search(prompt)
    return found[1].strip() if found else ""


def with_ids(members: list[Member]) -> Iterator[Member]:
    """A card has no id, so namesakes get their files' names."""
    counts = Counter(spelling(character.name) for character in {m.character for m in members})
    for member in members:
        character = member.character
        if member.card_file and counts[spelling(character.name)] > 1:
            character = character.model_copy(update={"id": member.card_file})
        yield replace(member, character=character)


def with_books(
    members: list[Member], books: list[Book], notes: Counter[str]
) -> Iterator[Character]:
    """A book goes to the characters who name it. One that nobody names goes to everyone."""
    named = {spelling(name) for member in members for name in member.books}
    common = [book for book in books if not named & set(map(spelling, book.names))]
    for character, references in ((member.character, member.books) for member in members):
        own = list(common)
        for reference in references:
            found = [book for book in books if spelling(reference) in map(spelling, book.names)]
            if not found:
                notes[f"characters refer to '{reference:.80}', which was not given"] += 1
            own += found
        lore = [entry for book in own for entry in book.lore]
        facts = [fact for book in own for fact in book.facts]
        update: dict[str, object] = {
            "lore": tuple(dict.fromkeys([*character.lore, *lore])),
            "knowledge": (*character.knowledge, *facts),
        }
        budgets = [book.budget for book in own if book.budget]
        if budgets and "lore_budget" not in character.data():
            update["lore_budget"] = max(budgets)
        yield character.model_copy(update=update) if own else character
