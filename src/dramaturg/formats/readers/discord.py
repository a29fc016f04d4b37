"""A channel that DiscordChatExporter saved. Bots, and anyone in the cast, are the characters."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dramaturg.core.conversation import Role
from dramaturg.formats.calls.labels import seconds
from dramaturg.formats.columns import heading_key
from dramaturg.formats.csv_rows import headed_rows
from dramaturg.formats.items import FileItem, Line, Notice
from dramaturg.formats.records import Fields, RecordReader, as_fields, attempt, paragraphs
from dramaturg.formats.sittings import Timed, sittings
from dramaturg.formats.source import SourceFile

# Other kinds are notices, such as that someone joined. Commands' answers are 20 and 23.
SPOKEN = ("Default", "Reply", "0", "19", "20", "23", "ChatInputCommand", "ContextMenuCommand")
HEADER = {"authorid", "author", "date", "content"}
# People have had no such number after their name since 2023, and bots still do.
DISCRIMINATOR = re.compile(r"#\d{4}$")
NO_TEXT = Notice("messages have no text, only a picture or a file")


class Json(RecordReader):
    name = "DiscordChatExporter JSON"
    keys = ("guild", "channel", "messages")

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        messages = record["messages"]
        authors = (as_fields(message).get("author") or {} for message in messages)
        has_bot = any(author.get("isBot") for author in authors)
        places = ((f"{place}, message {n}", message) for n, message in enumerate(messages, 1))
        lines = (x for at, m in places for x in attempt(at, _of_message, m, at, has_bot, source))
        return sittings(lines, str(record["channel"].get("name") or source.stem))


def _of_message(message: Fields, place: str, has_bot: bool, source: SourceFile) -> Iterator[Any]:
    author = message["author"]
    embeds = (embed.get("description") for embed in message.get("embeds") or ())
    text = message["content"] or (paragraphs(*embeds) if author.get("isBot") else "")
    if str(message.get("type", "Default")) not in SPOKEN:
        yield Notice("notices from Discord itself are left out")
    elif not text.strip():
        yield NO_TEXT
    else:
        names = list(filter(None, (author.get("nickname"), author["name"])))
        name = next(filter(source.options.in_cast, names), names[0])
        role = _role(name, author.get("isBot") if has_bot else None, source)
        yield seconds(message.get("timestamp")), _line(name, text, role, place)


def _role(name: str, is_bot: bool | None, source: SourceFile) -> Role | None:
    """`is_bot` is None if the file does not tell bots from people."""
    if source.options.in_cast(name) or is_bot:
        return "assistant"
    return None if is_bot is None else "user"


def _line(name: str, text: str, role: Role | None, place: str) -> Line:
    # An id says that the name is no slip for a character's.
    return Line(name, text, role, speaker_id=name, place=place)


class Csv:
    name = "DiscordChatExporter CSV"

    def recognises(self, source: SourceFile) -> bool:
        return any(islice(self._rows(source), 1))

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        rows = (row for _, row in self._rows(source) if isinstance(row, dict))
        tells_bots = len({bool(DISCRIMINATOR.search(row["author"])) for row in rows}) == 2
        places = ((source.place(line), row) for line, row in self._rows(source))
        lines = (x for at, r in places for x in attempt(at, _of_row, r, at, tells_bots, source))
        return sittings(lines, source.stem)

    def _rows(self, source: SourceFile) -> Iterator[tuple[int, Any]]:
        for line, row in headed_rows(source, lambda header: {*map(heading_key, header)} >= HEADER):
            is_sound = isinstance(row, dict)
            yield line, {heading_key(key): cell for key, cell in row.items()} if is_sound else row


def _of_row(row: Any, place: str, tells_bots: bool, source: SourceFile) -> Iterator[Timed | Notice]:
    name = DISCRIMINATOR.sub("", as_fields(row)["author"])
    role = _role(name, name != row["author"] if tells_bots else None, source)
    text = row["content"]
    yield (seconds(row["date"]), _line(name, text, role, place)) if text else NO_TEXT
