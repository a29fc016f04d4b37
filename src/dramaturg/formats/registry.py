"""Picks the reader for a source."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from dramaturg.core.errors import InputError
from dramaturg.formats.columns import chosen_columns
from dramaturg.formats.items import Reader
from dramaturg.formats.personality_tables import ANSWERS
from dramaturg.formats.readers import (
    agnai,
    cards,
    character_ai,
    chat_logs,
    haruhi,
    inworld,
    line_tables,
    lorebooks,
    native,
    roster,
    rpbench,
    tavern_chat,
    transcript,
    yarn,
)
from dramaturg.formats.source import Source

FENCE = "```"
# The more particular a format, the earlier it stands.
BUILT_IN: list[Reader] = [
    haruhi.Folder(),
    cards.Png(),
    cards.Charx(),
    yarn.Nodes(),
    yarn.Strings(),
    line_tables.LineTable(in_sheets=True),
    roster.Roster(in_sheets=True),
    transcript.Transcript(),
    rpbench.RpBench(),
    agnai.Chat(),
    agnai.CharacterFile(),
    native.OpenAIMessages(),
    chat_logs.ShareGpt(),
    chat_logs.Preferences(),
    chat_logs.TextGenerationChat(),
    tavern_chat.TavernChat(),
    character_ai.Histories(),
    character_ai.Turns(),
    haruhi.Dialogues(),
    haruhi.RoleFile(),
    inworld.Characters(),
    inworld.Knowledge(),
    inworld.ModLog(),
    lorebooks.Lorebook(),
    cards.Card(),
    line_tables.LineTable(in_sheets=False),
    roster.Roster(in_sheets=False),
    native.CharacterFile(),
]
CHARACTER_READERS = (
    agnai.CharacterFile,
    cards.Card,
    cards.Charx,
    cards.Png,
    haruhi.Folder,
    haruhi.RoleFile,
    inworld.Characters,
    native.CharacterFile,
    roster.Roster,
    rpbench.RpBench,
)


@cache
def _readers() -> list[Reader]:
    return [*(entry.load()() for entry in entry_points(group="dramaturg.readers")), *BUILT_IN]


def reader_of(source: Source) -> Reader | None:
    if source.opening.startswith(FENCE):
        return None
    return next((reader for reader in _readers() if reader.recognises(source)), None)


def holds_characters(source: Source) -> bool:
    return isinstance(reader_of(source), CHARACTER_READERS)


def check_parts(columns: str | Mapping[str, str] | None) -> None:
    known = {**line_tables.HEADINGS, **roster.HEADINGS, **ANSWERS}
    if unknown := [part for part in chosen_columns(columns) if part not in known]:
        raise InputError(f"--columns: '{unknown[0]}' is no part of a table; use {', '.join(known)}")


def unrecognised(source: Source) -> InputError:
    if source.path.is_dir() and not source.syntax:
        return source.error("holds no files to read")
    if source.opening.startswith(FENCE):
        return source.error("is inside a Markdown code fence; delete its first and last lines")
    for line, record in source.records():
        if isinstance(record, ValueError):
            return InputError(f"{source.place(line)}: {record}")
        keys = (
            f"has {', '.join(map(str, record)):.120}"
            if isinstance(record, dict)
            else "is no object"
        )
        return InputError(
            f"{source.place(line)}: a conversation needs 'messages' and a character needs "
            f"'name'; this record {keys}"
        )
    if source.head[8:12] == b"WEBP" or source.head.startswith(b"\xff\xd8"):
        return source.error(
            "is a picture with no card that can be read; export the card as PNG or JSON"
        )
    if source.head.startswith(b"\xd0\xcf\x11\xe0"):
        return source.error("is an old or locked workbook; save it as XLSX or CSV")
    if not source.opening.strip(" \t\n[]") and (source.encoding or not source.head):
        return source.error("is empty")
    start = (
        f" It starts: {source.opening.strip().partition(chr(10))[0]:.100}"
        if source.encoding
        else ""
    )
    if named := ", ".join(filter(None, chosen_columns(source.options.columns).values())):
        return source.error(f"has no header with a text column and the columns {named}.{start}")
    return source.error(
        "is in no format that Dramaturg reads. If it is a table, name its columns with "
        f"--columns text=…,speaker=….{start}"
    )
