"""Turns sources into characters and conversations, and accounts for whatever is left out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from typing import Any

from dramaturg.converse.tags import Tags
from dramaturg.core.character import Brief, Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.errors import InputError
from dramaturg.formats import limits, macros
from dramaturg.formats.action_records import ActionRecords
from dramaturg.formats.calls.log import CallJoiner
from dramaturg.formats.cast import UNNAMED, Cast, speaker_name, with_books, with_ids
from dramaturg.formats.items import (
    BadRow,
    Book,
    FoundConversation,
    Member,
    Notice,
    Script,
    TraceSpan,
)
from dramaturg.formats.names import Spellings
from dramaturg.formats.records import attempt
from dramaturg.formats.registry import check_parts, reader_of, unrecognised, with_keys
from dramaturg.formats.scripts import talks_in
from dramaturg.formats.source import ReadOptions, SourceFile

# So many skipped rows are named; the rest are counted.
NAMED_ROWS = 10
SKIPPED = "bad rows were skipped"


class Notes(Counter[str]):
    """A log with a million player names must not make a million notes."""

    MOST = 100

    def __setitem__(self, note: str, count: int) -> None:
        if note not in self and note != SKIPPED and len(self) >= self.MOST:
            note = "more things were noted, or left out, as above"
            count = self[note] + max(1, count)
        super().__setitem__(note, count)


@lru_cache(maxsize=4096)
def _known_only_by(name: str) -> Character:
    """One object for each name, since caches tell that at once, and equal ones only slowly."""
    return Character(name=name)


class InputReader:
    def __init__(
        self,
        skip_bad_rows: bool = False,
        columns: str | Mapping[str, str] | None = None,
        user_name: str | None = None,
        action_pattern: str | None = None,
    ) -> None:
        check_parts(columns)
        self.tags = Tags(action_pattern) if action_pattern else None
        # A brief file may list other actions than the character does.
        self.brief_of: Callable[[Character], Brief] = lambda character: character
        self._skips, self._options = skip_bad_rows, ReadOptions(columns, user_name)
        self.notes: Counter[str] = Notes()
        self.spelt = Spellings(self.notes)
        self.formats: dict[str, str] = {}
        self.skipped = 0
        self._action_records = ActionRecords()
        self._finished = lru_cache(maxsize=256)(self._finish)

    def adopted(self, source: SourceFile) -> SourceFile:
        source.options = self._options
        return source

    def items(
        self, source: SourceFile
    ) -> Iterator[Member | Book | FoundConversation | Script | TraceSpan]:
        reader = reader_of(self.adopted(source))
        if reader is None:
            if not source.in_folder or source.has_records:
                raise unrecognised(source)
            self.notes[f"{source.label} was skipped: it is in no format that Dramaturg reads"] = 0
            return
        self.formats[source.label] = reader.name
        for item in self.sifted(with_keys(reader, source)):
            yield Member(item) if isinstance(item, Character) else item
        self.notes.update(dict.fromkeys(source.notes, 0))
        source.forget()

    def sifted(self, items: Iterable[Any]) -> Iterator[Any]:
        """The items, once notes are counted and bad rows are refused or skipped."""
        for item in items:
            if isinstance(item, Notice):
                self.notes[item.text] += item.count
            elif isinstance(item, BadRow):
                self._reject(item)
            else:
                yield item

    def cast(self, sources: list[SourceFile]) -> Cast:
        found: list[Member | Book] = []
        for source in sources:
            for item in self.items(source):
                if isinstance(item, Member | Book):
                    found.append(item)
                elif isinstance(item, FoundConversation) and item.character:
                    found.append(Member(item.character))
                else:
                    self._misplaced(source, "holds conversations, not characters")
                    break
        cast = self.assemble(found)
        if sources and not cast.characters:
            raise sources[0].error("holds no character; a lorebook needs a character beside it")
        return cast

    def assemble(self, found: list[Member | Book]) -> Cast:
        members = list(with_ids([item for item in found if isinstance(item, Member)]))
        books = [item for item in found if isinstance(item, Book)]
        characters = list(map(self._finished, with_books(members, books, self.notes)))
        files = {c: member.card_file for c, member in zip(characters, members, strict=True)}
        return Cast(characters, files)

    def whole_cast(self, sources: list[SourceFile]) -> Cast:
        """A cast that is to be played: not empty, and with no two members alike in name."""
        cast = self.cast(sources)
        if not cast.characters:
            raise InputError("No character was given.")
        for label, count in Counter(c.label for c in cast.characters).items():
            if count > 1:
                raise InputError(
                    f"{count} different characters are called {label}; give each an `id`."
                )
        return cast

    def conversations(
        self, sources: list[SourceFile], cast: Cast
    ) -> Iterator[tuple[Conversation, Character]]:
        for source, number, item in self.logged(sources, cast):
            if isinstance(item, Member | Book):
                cause = "holds characters or lore, not conversations; give it with --character"
                self._misplaced(source, cause)
                continue
            for talk, character in self.matched(item, cast, f"{source.stem}-{number}"):
                yield self._action_records.examined(talk, self.brief_of(character)), character
        self._action_records.note(self.notes)

    def logged(
        self, sources: list[SourceFile], cast: Cast
    ) -> Iterator[tuple[SourceFile, int, Member | Book | FoundConversation | Script]]:
        """Each item with its number. Calls come last, since a conversation's may span files."""
        self._options.in_cast = cast.knows
        with closing(CallJoiner(cast, self._options.columns)) as calls:
            for source in sources:
                for number, item in enumerate(self.items(source), 1):
                    if isinstance(item, TraceSpan):
                        calls.add(item, source)
                        self._action_records.are_kept = True
                    else:
                        yield source, number, item
            yield from self.sifted(calls.conversations())

    def matched(
        self, item: FoundConversation | Script, cast: Cast, default_id: str
    ) -> Iterator[tuple[Conversation, Character]]:
        return self.sifted(attempt(item.place, self._matched, item, cast, default_id))

    def _matched(
        self, item: FoundConversation | Script, cast: Cast, default_id: str
    ) -> Iterator[tuple[Conversation, Character] | BadRow]:
        if isinstance(item, FoundConversation):
            talks: Iterator[FoundConversation | BadRow] = iter([item])
        else:
            talks = talks_in(
                replace(item, id=item.id or default_id), cast, self._options.user_name, self.notes
            )
        for talk in talks:
            if isinstance(talk, BadRow):
                yield talk
                continue
            conversation = talk.conversation
            for number, message in enumerate(conversation.messages, 1):
                if len(message.content) > limits.MESSAGE_CHARACTERS:
                    raise ValueError(
                        f"messages[{number}] is longer than the limit of "
                        f"{limits.MESSAGE_CHARACTERS:,} characters"
                    )
            character = cast.character_of(talk)
            if character is None:
                self.notes[
                    "conversations have no character file, so no hints or facts; add one "
                    "with --character"
                ] += 1
                character = _known_only_by(cast.as_first_spelt(speaker_name(talk)) or UNNAMED)
            elif character not in cast:
                character = self._finished(character)
            update = {"id": conversation.id or default_id, "character": character.name}
            yield self.untagged(conversation.model_copy(update=update), character), character

    def untagged(self, conversation: Conversation, character: Character | None) -> Conversation:
        """With the tags that the user's pattern finds in replies made into actions."""
        if not self.tags:
            return conversation
        messages = list(conversation.messages)
        known = self.brief_of(character).actions if character else ()
        for index, message in enumerate(messages):
            if message.role == "assistant":
                text, actions = self.tags.taken_from(message.content, known)
                update = {"content": text, "actions": (*message.actions, *actions)}
                messages[index] = message.model_copy(update=update)
        return conversation.model_copy(update={"messages": tuple(messages)})

    def _finish(self, character: Character) -> Character:
        if len(character.model_dump_json()) > limits.PROFILE_CHARACTERS:
            raise InputError(
                f"{character.name:.80} is longer than the limit of "
                f"{limits.PROFILE_CHARACTERS:,} characters"
            )
        try:
            return macros.expanded(character, self._options.user_name, self.notes)
        except ValueError as error:
            raise InputError(f"{character.name:.80}, with its macros expanded: {error}") from None

    def _misplaced(self, source: SourceFile, cause: str) -> None:
        if not source.in_folder:
            raise source.error(cause)
        self.notes[f"{source.label} was skipped: it {cause}"] = 0

    def _reject(self, row: BadRow) -> None:
        if not self._skips:
            raise InputError(str(row))
        self.skipped += 1
        self.notes[SKIPPED] += 1
        if self.skipped <= NAMED_ROWS:
            self.notes[f"skipped {row}"] = 0
