"""Character Cards V1 to V3 as JSON, PNG and CHARX, and the older flat files that they grew from."""

import base64
import re
import zipfile
import zlib
from collections.abc import Iterator

from dramaturg.core.character import Character
from dramaturg.core.record import validated
from dramaturg.formats import json_values, limits
from dramaturg.formats.items import FileItem, Member, Notice
from dramaturg.formats.readers.lorebooks import budget_of, maker_of, read_book
from dramaturg.formats.records import Fields, RecordReader, as_fields, attempt, first_of, paragraphs
from dramaturg.formats.source import SourceFile

TELLS = frozenset(
    {
        "first_mes",
        "mes_example",
        "char_name",
        "char_persona",
        "context",
        "scenario",
        "example_dialogue",
    }
)
SEPARATOR = re.compile(r"(?im)^\s*(?:<START>|END_OF_DIALOG)\s*$\n?")


class Card(RecordReader):
    name = "character card"

    def recognises(self, source: SourceFile) -> bool:
        first = source.first
        is_flat = (first.keys() & TELLS) - Character.model_fields.keys() or isinstance(
            first.get("personality"), str
        )
        is_named = first.keys() & {"name", "char_name", "first_mes"} and "text" not in first
        return bool(str(first.get("spec")).startswith("chara_card") or (is_flat and is_named))

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        return card_items(record, source)


def card_items(card: Fields, source: SourceFile) -> Iterator[FileItem]:
    """The creator's notes, tags and name are never read, so they can reach no model."""
    data = card | {
        key: value for key, value in (card.get("data") or {}).items() if value is not None
    }
    title = str(first_of(data, "name", "char_name", default="")).strip()
    if not title:
        yield Notice(f"{source.label} gives no name, so the file's name is used", 0)
    title = title or source.stem
    name = data.get("nickname") or title
    description = first_of(data, "description", "char_persona", "context", default="")
    examples = SEPARATOR.sub(
        "\n", first_of(data, "mes_example", "example_dialogue", default="")
    ).strip()
    traits = data.get("personality") or ""
    extensions = data.get("extensions") or {}
    depth_prompt = extensions.get("depth_prompt") or {}
    book = data.get("character_book") or {}
    lore, notes = read_book(book, maker_of(extensions))
    inserts = [
        {
            "text": depth_prompt.get("prompt"),
            "depth": depth_prompt.get("depth"),
            "role": depth_prompt.get("role"),
        },
        {"text": data.get("post_history_instructions"), "depth": 0},
    ]
    fields = {
        "name": title,
        "aliases": sorted({name, re.split(r"\s*(?:[|,(]| [-–—] )", title)[0]} - {title}),
        "description": paragraphs(
            description, traits and traits not in description and f"Personality: {traits}"
        ),
        "greeting": first_of(data, "first_mes", "char_greeting", "greeting"),
        "alternate_greetings": [
            text for text in data.get("alternate_greetings") or () if text.strip()
        ],
        "example_dialogue": examples,
        "scene": first_of(data, "scenario", "world_scenario") or None,
        "system_prompt": data.get("system_prompt"),
        "inserts": [insert for insert in inserts if str(insert["text"] or "").strip()],
        "lore": lore,
        "lore_budget": budget_of(book),
        "nickname": data.get("nickname"),
    }
    world = extensions.get("world")
    books = (world,) if world and not lore else ()
    yield Member(validated(Character, fields), books, source.path.name)
    yield from notes


def _embedded(source: SourceFile, data: bytes) -> Iterator[FileItem]:
    def convert() -> Iterator[FileItem]:
        text = data.decode("utf-8-sig", "replace")
        [(_, card)] = json_values.by_line([(1, text.strip() or "null")])
        return card_items(as_fields(card), source)

    return iter(attempt(f"{source.label}, in its card", convert))


class Png:
    name = "character card (PNG)"

    def recognises(self, source: SourceFile) -> bool:
        return source.head.startswith(b"\x89PNG")

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        import png

        with source.open() as file, source.parsing("a PNG card"):
            chunks = (
                chunk
                for chunk in png.Reader(file=file).chunks()
                if chunk[0] in (b"tEXt", b"zTXt", b"iTXt")
            )
            texts = {
                data.partition(b"\0")[0].lower(): (kind, data.partition(b"\0")[2])
                for kind, data in chunks
            }
            found = texts.get(b"ccv3") or texts.get(b"chara")
            card = base64.b64decode(_chunk_text(*found) + b"==") if found else None
        if card is not None:
            yield from _embedded(source, card)
        elif source.in_folder:
            yield Notice(f"{source.label} was skipped: the picture holds no character card", 0)
        else:
            raise source.error("is a picture, not a character card: it holds no card data")


def _chunk_text(kind: bytes, data: bytes) -> bytes:
    if kind == b"tEXt":
        return data
    is_packed, text = (
        (True, data[1:]) if kind == b"zTXt" else (bool(data[0]), data[2:].split(b"\0", 2)[2])
    )
    unpacked = (
        zlib.decompressobj().decompress(text, limits.RECORD_CHARACTERS) if is_packed else text
    )
    if len(unpacked) >= limits.RECORD_CHARACTERS:
        raise ValueError(json_values.too_long())
    return unpacked


class Charx:
    name = "character card (CHARX)"

    def recognises(self, source: SourceFile) -> bool:
        # RisuAI puts a JPEG in front of the archive.
        if not (source.head.startswith((b"PK", b"\xff\xd8")) and zipfile.is_zipfile(source.path)):
            return False
        with source.parsing("an archive"), zipfile.ZipFile(source.path) as archive:
            return "card.json" in archive.namelist()

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        with (
            source.parsing("a CHARX card"),
            zipfile.ZipFile(source.path) as archive,
            archive.open("card.json") as file,
        ):
            data = file.read(limits.RECORD_CHARACTERS)
        if len(data) == limits.RECORD_CHARACTERS:
            raise source.error(f"card.json: {json_values.too_long()}")
        return _embedded(source, data)
