"""Turns paths into characters and conversations, and accounts for whatever is left out."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.errors import InputError
from dramaturg.core.record import Record
from dramaturg.formats import limits, native
from dramaturg.formats.cast import UNNAMED, Cast, speaker_name
from dramaturg.formats.items import BadRow, Note, Reader, Talk
from dramaturg.formats.source import InMemory, Source

Input = str | os.PathLike[str] | dict[str, Any] | Record
Inputs = Input | Iterable[Input] | None

READERS: list[Reader] = [native.OpenAIMessages(), native.CharacterFile()]


def listed(inputs: Inputs) -> list[Input]:
    if inputs is None:
        return []
    return [inputs] if isinstance(inputs, str | os.PathLike | dict | Record) else list(inputs)


def sources_of(inputs: Inputs) -> list[Source]:
    given = listed(inputs)
    paths = [Path(item).expanduser() for item in given if isinstance(item, str | os.PathLike)]
    records = [item for item in given if not isinstance(item, str | os.PathLike)]
    files = {file.resolve(): file for path in paths for file in _files(path)}
    found = [Source(file) for file in files.values()]
    values = [record.data() if isinstance(record, Record) else record for record in records]
    return [*found, InMemory(values)] if values else found


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    inside = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [f for f in inside if not any(p.startswith(".") for p in f.relative_to(path).parts)]


@dataclass
class Reading:
    skip_bad_rows: bool = False
    columns: str | Mapping[str, str] | None = None
    user_name: str | None = None
    notes: Counter[str] = field(default_factory=Counter)

    def items(self, source: Source) -> Iterator[Character | Talk]:
        for item in _reader_of(source).read(source):
            if isinstance(item, Note):
                self.notes[item.text] += item.count
            elif isinstance(item, BadRow):
                self._reject(item)
            else:
                yield item

    def cast(self, sources: list[Source]) -> Cast:
        characters = []
        for source in sources:
            for item in self.items(source):
                if isinstance(item, Talk):
                    raise source.error("holds conversations, not characters")
                if len(item.model_dump_json()) > limits.PROFILE_CHARACTERS:
                    limit = f"{limits.PROFILE_CHARACTERS:,} characters"
                    raise source.error(f"{item.name} is longer than the limit of {limit}")
                characters.append(item)
        return Cast(characters)

    def whole_cast(self, sources: list[Source]) -> Cast:
        """A cast that is to be played: not empty, and with no two members that can't be told apart."""
        cast = self.cast(sources)
        if not cast.characters:
            raise InputError("No character was found.")
        for label, count in Counter(c.label for c in cast.characters).items():
            if count > 1:
                raise InputError(
                    f"{count} different characters are called {label}; give each an `id`."
                )
        return cast

    def conversations(
        self, sources: list[Source], cast: Cast
    ) -> Iterator[tuple[Conversation, Character]]:
        for source in sources:
            for number, item in enumerate(self.items(source), 1):
                if isinstance(item, Character):
                    raise source.error(
                        "holds characters, not conversations; give it with --character"
                    )
                try:
                    yield self._matched(item, cast, f"{source.stem}-{number}")
                except ValueError as error:
                    self._reject(BadRow(item.place, str(error)))

    def _matched(self, talk: Talk, cast: Cast, default_id: str) -> tuple[Conversation, Character]:
        conversation = talk.conversation
        for number, message in enumerate(conversation.messages, 1):
            if len(message.content) > limits.MESSAGE_CHARACTERS:
                limit = f"{limits.MESSAGE_CHARACTERS:,} characters"
                raise ValueError(f"messages[{number}] is longer than the limit of {limit}")
        character = cast.character_of(talk)
        if character is None:
            self.notes["conversations without a character file (add one with --character)"] += 1
            character = Character(name=speaker_name(talk) or UNNAMED)
        update = {"id": conversation.id or default_id, "character": character.name}
        return conversation.model_copy(update=update), character

    def _reject(self, row: BadRow) -> None:
        raise InputError(str(row))


def _reader_of(source: Source) -> Reader:
    if reader := next((reader for reader in READERS if reader.recognises(source)), None):
        return reader
    for line, record in source.records():
        if isinstance(record, ValueError):
            raise InputError(f"{source.place(line)}: {record}")
        keys = (
            f"has {', '.join(map(str, record))[:120]}"
            if isinstance(record, dict)
            else "is no object"
        )
        raise InputError(
            f"{source.place(line)}: a conversation needs 'messages' and a character needs 'name'; "
            f"this record {keys}"
        )
    is_empty = not source.opening.strip(" \t\n[]") and (source.encoding or not source.head)
    raise source.error("is empty" if is_empty else "is in no format that Dramaturg reads")
