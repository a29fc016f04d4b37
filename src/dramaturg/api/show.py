"""What Dramaturg reads from some files."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, Unpack

from dramaturg.api import options as groups
from dramaturg.api.folders import PathLike
from dramaturg.cam.brief import draw_brief
from dramaturg.converse.actor_prompt import ActorPrompt
from dramaturg.core.actions import State
from dramaturg.core.character import Character
from dramaturg.core.chat import Said, estimated_tokens
from dramaturg.core.conversation import Conversation, Message, carried
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.items import Book, FoundConversation, Member, Script
from dramaturg.formats.reading import InputReader
from dramaturg.formats.records import attempt
from dramaturg.formats.registry import holds_characters
from dramaturg.formats.scripts import meant_by, side_of, told_apart
from dramaturg.formats.source import SourceFile
from dramaturg.formats.state_file import StateLike, read_state
from dramaturg.models.catalogue import read_setting
from dramaturg.models.messages import alternating

# Characters that are only defined inside conversations can be as many as those are.
MOST_INLINE = 1000


@dataclass(frozen=True)
class ShownCharacter:
    name: str
    id: str
    lore_entries: int
    facts: int
    hints: int
    alternate_greetings: int
    checks: dict[str, int]
    """How many facts, hints and secrets replies are checked against, those drawn included."""
    prompt: list[dict[str, str]]
    actions: dict[str, str]
    """What a model is told of each of its actions, with the rules."""


@dataclass(frozen=True)
class Shown:
    files: dict[str, str]
    characters: list[ShownCharacter]
    lore_entries: int
    shared_facts: int
    conversations: int
    messages: int
    speakers: dict[str, int]
    actions: dict[str, int]
    """How often each is taken in the conversations."""
    state: list[str]
    """The names that have a value in any conversation."""
    skipped_rows: int
    notes: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def show(
    paths: Inputs,
    *,
    say: str = "Hello.",
    state: StateLike = None,
    template: PathLike | None = None,
    **options: Unpack[groups.ReadingOptions],
) -> Shown:
    """Counts what was read from files, and builds each character's prompt.

    Args:
        paths: Characters, lorebooks or logs, as files or folders.
        say: The player's line that the prompts answer, which may call up lore.
        state: The game's: a dictionary, a file, or "name=value" pairs.
        template: A Jinja template for the actor's prompt.
        **options: How files are read; `help(dramaturg)` lists them.
    """
    groups.checked(options, groups.ReadingOptions)
    reading = InputReader(**options)
    defined: list[Member | Book] = []
    inline: dict[Character, None] = {}
    speakers: Counter[str] = Counter()
    game, opening = _GameSeen(), read_state(state)
    conversations = messages = 0
    for item in _items(reading, sources_of(paths)):
        if isinstance(item, Member | Book):
            defined.append(item)
            continue
        conversations, messages = conversations + 1, messages + len(item)
        game.add(item, reading)
        if isinstance(item, Script):
            names = [line.speaker or line.role or "" for line in told_apart(item.lines, Cast(()))]
        else:
            own = item.conversation.character or (
                item.character.name if item.character else "assistant"
            )
            names = [own if m.role == "assistant" else m.role for m in item.conversation.messages]
            inline |= {item.character: None} if item.character and len(inline) < MOST_INLINE else {}
        speakers.update(name for name in names if name in speakers or len(speakers) < MOST_INLINE)
    cast = reading.assemble([*defined, *map(Member, inline)])
    if cast.characters:
        strangers = [
            name
            for name in speakers
            if name and not side_of(name, options.get("user_name")) and not cast.knows(name)
        ]
        for name in strangers[:20]:
            meant = meant_by(name, cast, speakers)
            advice = f"; did you mean '{meant}'?" if meant else ""
            reading.notes[f"lines are by {name}, who matches no character{advice}"] = speakers[name]
    for character in cast.characters:
        reading.notes.update(dict.fromkeys(_dropped_lore(character, say), 0))
    text = read_setting(template) if template else ""
    books = [item for item in defined if isinstance(item, Book)]
    own_lore = sum(len(item.character.lore) for item in defined if isinstance(item, Member))
    return Shown(
        reading.formats,
        [_shown(character, text, say, opening) for character in cast.characters],
        own_lore + sum(len(book.lore) for book in books),
        sum(len(book.facts) for book in books),
        conversations,
        messages,
        dict(speakers.most_common()),
        dict(game.actions.most_common()),
        list(game.names),
        reading.skipped,
        dict(reading.notes),
    )


class _GameSeen:
    def __init__(self) -> None:
        self.actions: Counter[str] = Counter()
        self.names: dict[str, None] = {}

    def add(self, item: FoundConversation | Script, reading: InputReader) -> None:
        for each in reading.sifted(attempt(item.place, _untagged, item, reading)):
            done = (action.name for message in each.messages for action in message.actions)
            self.actions.update(
                n for n in done if n in self.actions or len(self.actions) < MOST_INLINE
            )
            if len(self.names) < MOST_INLINE:
                self.names |= dict.fromkeys(carried(each.state, each.messages))


def _untagged(item: FoundConversation | Script, reading: InputReader) -> Iterator[Conversation]:
    if isinstance(item, FoundConversation):
        yield reading.untagged(item.conversation, None)
    elif reading.tags or any(line.game for line in item.lines):
        said = (Message(role=x.role or "assistant", content=x.text, **x.game) for x in item.lines)
        yield reading.untagged(Conversation(messages=tuple(said)), None)


def _items(
    reading: InputReader, sources: list[SourceFile]
) -> Iterator[Member | Book | FoundConversation | Script]:
    """Characters first, so that logs are read with the cast in mind, as `score` reads them."""
    logs, characters = [], []
    for source in sources:
        if not holds_characters(reading.adopted(source)):
            logs.append(source)
            source.forget()
            continue
        for _, _, item in reading.logged([source], Cast(())):
            characters += [item.character] if isinstance(item, Member) else []
            yield item
    yield from (item for _, _, item in reading.logged(logs, Cast(characters)))


def _history(character: Character, say: str) -> list[Said]:
    return [*(Said("assistant", text) for text in character.greetings[:1]), Said("user", say)]


def _dropped_lore(character: Character, say: str) -> Iterator[str]:
    """What the budget drops from this prompt, and what it would drop from any."""
    if not character.lore:
        return
    budget = character.lore_budget
    too_long = (e for e in character.lore if e.enabled and estimated_tokens(e.text) > budget)
    for entry in (*ActorPrompt(character).lore(_history(character, say)).dropped, *too_long):
        keys = f" ({', '.join(entry.keys):.60})" if entry.keys else ""
        yield (
            f"{character.label}'s lore budget of {budget:,} tokens drops the entry "
            f"'{' '.join(entry.text.split()):.60}'{keys}"
        )


def _shown(character: Character, template: str, say: str, state: State) -> ShownCharacter:
    brief = draw_brief(character)
    history = _history(character, say)
    messages = ActorPrompt(character, template).messages(history, state=state)
    prompt = [said._asdict() for said in alternating(messages)]
    actions = {action.name: action.manual for action in character.actions}
    counts = (
        len(character.lore),
        len(character.facts),
        len(character.hints),
        len(character.alternate_greetings),
    )
    checks = {"facts": len(brief.facts), "hints": len(brief.hints), "secrets": len(brief.secrets)}
    return ShownCharacter(character.name, character.id, *counts, checks, prompt, actions)
