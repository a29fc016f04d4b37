"""A card's own book, SillyTavern's World Info, and the books of NovelAI, Agnai and RisuAI."""

import re
from collections.abc import Iterator
from typing import Any

from dramaturg.core.lore import LoreEntry
from dramaturg.core.record import validated
from dramaturg.formats.items import Book, Item, Note
from dramaturg.formats.records import Fields, RecordReader, as_fields, first_of
from dramaturg.formats.source import Source

TESTS = ("any", "not_all", "none", "all")
ROLES = ("system", "user", "assistant")
# Entries for the author's note go in at a depth, and those for the examples after the character.
POSITIONS = {
    0: "before",
    "before_char": "before",
    2: "depth",
    3: "depth",
    4: "depth",
    None: "before",
}
DECORATOR = re.compile(r"(?m)^@@.*\n?")


class Lorebook(RecordReader):
    name = "lorebook"

    def recognises(self, source: Source) -> bool:
        first = source.first
        is_wrapped = first.get("spec") == "lorebook_v3" or first.get("type") == "risu"
        return is_wrapped or isinstance(first.get("entries"), dict | list)

    def convert(self, record: Fields, place: str, source: Source) -> Iterator[Item]:
        book = record.get("data", record)
        book = {"entries": book} if isinstance(book, list) else book
        entries, notes = read_book(book)
        yield Book((source.stem, str(book.get("name") or source.stem)), entries)
        yield from notes


def read_book(book: Fields) -> tuple[tuple[LoreEntry, ...], list[Note]]:
    listed = book.get("entries") or []
    entries, notes = [], []
    for number, raw in enumerate(listed.values() if isinstance(listed, dict) else listed, 1):
        entry = {
            **as_fields(raw),
            **{k: v for k, v in (raw.get("extensions") or {}).items() if v is not None},
        }
        text = DECORATOR.sub("", first_of(entry, "content", "text", "entry", default=""))
        if not text.strip():
            notes.append(Note("lore entries are empty"))
            continue
        if any(entry.get(name) for name in ("sticky", "cooldown", "delay", "vectorized")):
            notes.append(
                Note("lore entries are sticky, delayed or vectorised; only their keys trigger them")
            )
        try:
            entries.append(validated(LoreEntry, _fields(entry, book) | {"text": text}))
        except ValueError as error:
            raise ValueError(f"entries[{number}].{error}") from None
    return tuple(entries), notes


def _keys(value: Any) -> list[Any]:
    keys = value.split(",") if isinstance(value, str) else value or []
    return [key for key in keys if str(key).strip()]


def _fields(entry: Fields, book: Fields) -> Fields:
    secondary = first_of(entry, "secondary_keys", "keysecondary", "secondkey")
    is_recursive = book.get("recursive_scanning") is not False
    return {
        "keys": _keys(first_of(entry, "keys", "key", "keywords")),
        "secondary_keys": _keys(secondary) if entry.get("selective") else [],
        "secondary_test": TESTS[entry.get("selectiveLogic") or 0],
        "enabled": entry.get("enabled") is not False and not entry.get("disable"),
        "constant": first_of(entry, "constant", "forceActivation", "alwaysActive"),
        "order": first_of(entry, "insertion_order", "order", "insertorder", "weight"),
        "position": POSITIONS.get(entry.get("position"), "after"),
        "depth": entry.get("depth"),
        "role": ROLES[entry.get("role") or 0],
        "probability": entry.get("probability")
        if entry.get("useProbability") is not False
        else None,
        "case_sensitive": first_of(entry, "case_sensitive", "caseSensitive"),
        "whole_words": first_of(entry, "match_whole_words", "matchWholeWords"),
        "scan_depth": first_of(
            entry, "scan_depth", "scanDepth", default=book.get("scan_depth") or None
        ),
        "triggers_others": is_recursive
        and not first_of(entry, "prevent_recursion", "preventRecursion"),
        "triggered_by_others": not first_of(entry, "exclude_recursion", "excludeRecursion"),
        "group": entry.get("group"),
    }
