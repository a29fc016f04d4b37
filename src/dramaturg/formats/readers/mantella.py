"""Mantella's history of one character: a list of conversations, each a list of messages."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dramaturg.formats.items import FileItem, Line, Script
from dramaturg.formats.readers.native import talks_of
from dramaturg.formats.records import attempt, first_item
from dramaturg.formats.source import SourceFile

# What happened in the game, and the hour, go before the player's words.
EVENTS = re.compile(r"(?:\s*(?:\*[^*]+\*|\([^()]+\)|\[[^\[\]]+\]))+\s*")
HOUR = "The time is "
NAME = r"[A-Z][\w'’-]*(?: [A-Z\d][\w'’-]*){0,3}"
OPENS = re.compile(rf"\s*({NAME}): ")
FOLLOWS = re.compile(rf"(?:^|(?<=[.!?*)…\n]))\s*({NAME}): ")


class MantellaHistory:
    name = "Mantella history, or other lists of messages"

    def recognises(self, source: SourceFile) -> bool:
        records = islice(source.records(), 5) if source.syntax == "json" else ()
        return any({"role", "content"} <= first_item(record).keys() for _, record in records)

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        # The file is NAME/NAME.json, or "NAME - ID/NAME.json".
        name = source.path.name.removesuffix(".gz").removesuffix(".json")
        is_in_place = source.path.absolute().parent.name.partition(" - ")[0] == name
        owner = name if is_in_place or source.options.in_cast(name) else ""
        for line, messages in source.records():
            place = source.place(line)
            yield from attempt(place, _conversation, messages, owner, place)


def _conversation(given: Any, owner: str, place: str) -> Iterator[FileItem]:
    if not isinstance(given, list):
        raise ValueError(f"should be a list of messages, not {given!r:.60}")
    messages = [part for message in given for part in _apart_from_events(message)]
    spoken = [m for m in messages if m.get("role") in ("user", "assistant") and m.get("content")]
    if spoken and all(OPENS.match(str(message["content"])) for message in spoken):
        yield Script(place, list(_group_lines(spoken, owner)))
    else:
        yield from talks_of({"character": owner, "messages": messages}, place)


def _apart_from_events(message: Any) -> Iterator[Any]:
    text = message.get("content")
    found = EVENTS.match(text) if message.get("role") == "user" and isinstance(text, str) else None
    if found and HOUR in found[0] and text[found.end() :]:
        yield {"role": "tool", "content": found[0].strip()}
        message = message | {"content": text[found.end() :]}
    yield message


def _group_lines(messages: list[Any], owner: str) -> Iterator[Line]:
    """A group's talk is saved in each member's file, so only the file's own lines are scored."""
    for message in messages:
        _, *parts = FOLLOWS.split(message["content"], maxsplit=message["role"] == "user")
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            # Namesakes are numbered.
            is_own = message["role"] == "assistant" and owner in (
                "",
                name,
                name.rstrip(" 0123456789"),
            )
            speaker = owner or name if is_own else name
            yield Line(speaker, text.strip(), "assistant" if is_own else "user")
