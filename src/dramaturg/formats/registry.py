"""Picks the reader for a source."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points

from dramaturg.core.character import Character
from dramaturg.core.errors import InputError
from dramaturg.formats.columns import chosen_columns
from dramaturg.formats.items import BadRow, FileItem, Reader
from dramaturg.formats.paths import advice_on, values_at
from dramaturg.formats.personality_tables import ANSWERS
from dramaturg.formats.readers import (
    agnai,
    cards,
    character_ai,
    chat_logs,
    discord,
    haruhi,
    inworld,
    kobold,
    langfuse,
    line_tables,
    lorebooks,
    mantella,
    native,
    otel,
    request_logs,
    roster,
    rpbench,
    skyrimnet,
    tavern_chat,
    transcript,
    yarn,
)
from dramaturg.formats.records import first_item, first_of
from dramaturg.formats.source import SourceFile

FENCE = "```"
# The more particular a format, the earlier it stands.
BUILT_IN: list[Reader] = [
    haruhi.Folder(),
    cards.Png(),
    cards.Charx(),
    yarn.Nodes(),
    yarn.Strings(),
    line_tables.NamedPaths(),
    langfuse.Export(),
    otel.Spans(),
    request_logs.RequestLog(),
    discord.Csv(),
    mantella.MantellaHistory(),
    skyrimnet.Log(),
    line_tables.LineTable(in_sheets=True),
    roster.Roster(in_sheets=True),
    transcript.Transcript(),
    discord.Json(),
    kobold.Save(),
    rpbench.RpBench(),
    agnai.Chat(),
    agnai.AgnaiCharacter(),
    native.OpenAIMessages(),
    chat_logs.ShareGpt(),
    chat_logs.Preferences(),
    chat_logs.TextGenerationChat(),
    tavern_chat.TavernChat(),
    character_ai.Histories(),
    character_ai.TurnList(),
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
TOLD_BY_ONE_KEY = (chat_logs.ShareGpt, native.CharacterFile, native.OpenAIMessages)
CHARACTER_READERS = (
    agnai.AgnaiCharacter,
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


def reader_of(source: SourceFile) -> Reader | None:
    if source.opening.startswith(FENCE):
        return None
    return next((reader for reader in _readers() if reader.recognises(source)), None)


def holds_characters(source: SourceFile) -> bool:
    return isinstance(reader_of(source), CHARACTER_READERS)


def with_keys(reader: Reader, source: SourceFile) -> Iterator[FileItem]:
    """What the reader gives. A file that fails at once may only look like its format."""
    items = reader.read(source)
    for first in items:
        is_mistaken = isinstance(reader, TOLD_BY_ONE_KEY)
        if isinstance(first, BadRow) and is_mistaken and (advice := _advice(reader, source)):
            first = replace(first, cause=f"{first.cause}. {advice}")
        yield first
        yield from items


def _advice(reader: Reader, source: SourceFile) -> str:
    """Nothing for what has the usual keys of a character or a conversation, and so has a slip."""
    record = source.first
    if isinstance(reader, native.CharacterFile):
        is_usual = len(record.keys() & {"characters", *Character.model_fields}) * 2 > len(record)
    else:
        turns = first_of(record, "messages", "conversations", "conversation")
        keys = first_item(turns).keys()
        is_usual = not keys or {"role", "content"} <= keys or {"from", "value"} <= keys
    return advice_on(source.first_as_written) if source.has_records and not is_usual else ""


def check_parts(columns: str | Mapping[str, str] | None) -> None:
    known = {**line_tables.HEADINGS, **roster.HEADINGS, **ANSWERS}
    if unknown := [part for part in chosen_columns(columns) if part not in known]:
        raise InputError(f"--columns: '{unknown[0]}' is no part of a table; use {', '.join(known)}")


def unrecognised(source: SourceFile) -> InputError:
    if source.path.is_dir() and not source.syntax:
        return source.error("holds no files to read")
    if source.opening.startswith(FENCE):
        return source.error("is inside a Markdown code fence; delete its first and last lines")
    for line, record in source.records():
        if isinstance(record, ValueError):
            return InputError(f"{source.place(line)}: {record}")
        paths = chosen_columns(source.options.columns).values()
        lacking = [path for path in paths if path and not values_at(record, path)]
        cause = (
            f"has nothing at '{lacking[0]}'"
            if lacking
            else "a conversation needs 'messages' and a character needs 'name'"
        )
        return InputError(f"{source.place(line)}: {cause}. {advice_on(record)}")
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
