"""A card's own book, SillyTavern's World Info, and the books of NovelAI, Agnai and RisuAI."""

import re
from collections.abc import Iterator
from typing import Any

from dramaturg.core.lore import LoreEntry
from dramaturg.core.record import validated
from dramaturg.formats.decorators import decorated
from dramaturg.formats.items import Book, FileItem, Notice
from dramaturg.formats.records import Fields, RecordReader, as_fields, first_of
from dramaturg.formats.source import SourceFile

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
# Programs whose keys match otherwise than SillyTavern's, and how many messages each scans.
SCAN_DEPTHS = {"risu": 5, "agnai": 50}


class Lorebook(RecordReader):
    name = "lorebook"

    def recognises(self, source: SourceFile) -> bool:
        first = source.first
        is_wrapped = first.get("spec") == "lorebook_v3" or first.get("type") == "risu"
        return is_wrapped or isinstance(first.get("entries"), dict | list)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        book = record.get("data", record)
        book = {"entries": book} if isinstance(book, list) else book
        entries, notes = read_book(book, "risu" if record.get("type") == "risu" else "")
        names = (source.stem, str(book.get("name") or source.stem))
        yield Book(names, entries, budget=budget_of(book))
        yield from notes


def maker_of(extensions: Fields) -> str:
    """The program that a card or book is from, by the extensions that it left."""
    return next((m for m in SCAN_DEPTHS if any(key.startswith(m) for key in extensions)), "")


def budget_of(book: Fields) -> int | None:
    return max(0, int(first_of(book, "token_budget", "tokenBudget") or 0)) or None


def read_book(book: Fields, maker: str) -> tuple[tuple[LoreEntry, ...], list[Notice]]:
    is_agnai = book.get("kind") == "memory"
    maker = "agnai" if is_agnai else maker or maker_of(book.get("extensions") or {})
    listed = book.get("entries") or []
    entries, notes = [], []
    for number, raw in enumerate(listed.values() if isinstance(listed, dict) else listed, 1):
        entry = {
            **as_fields(raw),
            **{k: v for k, v in (raw.get("extensions") or {}).items() if v is not None},
        }
        content = first_of(entry, "content", "text", "entry", default="")
        text, settings, ignored = decorated(content)
        if not text.strip():
            notes.append(Notice("lore entries are empty"))
            continue
        if any(entry.get(name) for name in ("sticky", "cooldown", "delay", "vectorized")):
            notes.append(
                Notice(
                    "lore entries are sticky, delayed or vectorised; only their keys trigger them"
                )
            )
        notes += (
            Notice(f"lore entries have @@{name:.40}, which is not applied") for name in ignored
        )
        fields = _fields(entry, book, "agnai" if "keywords" in entry else maker)
        try:
            entries.append(validated(LoreEntry, fields | settings | {"text": text}))
        except ValueError as error:
            raise ValueError(f"entries[{number}].{error}") from None
    return tuple(entries), notes


def _keys(value: Any) -> list[Any]:
    keys = value.split(",") if isinstance(value, str) else value or []
    return [key for key in keys if str(key).strip()]


def _wildcards(key: Any) -> Any:
    """In Agnai, * stands for any letters of a word and ? for one."""
    if not re.search(r"[*?]", str(key)) or str(key).startswith("/"):
        return key
    pattern = re.escape(key.strip()).replace(r"\*", r"\w*").replace(r"\?", r"\w")
    return rf"/\b{pattern}\b/i"


def _fields(entry: Fields, book: Fields, maker: str) -> Fields:
    keys = _keys(first_of(entry, "keys", "key", "keywords"))
    secondary = first_of(entry, "secondary_keys", "secondaryKeys", "keysecondary", "secondkey")
    recursion = first_of(book, "recursive_scanning", "recursiveScanning")
    is_recursive = maker != "agnai" if recursion is None else recursion
    # Risu finds a key inside a word, unless the book says otherwise.
    whole_words = maker != "risu" or bool(
        (book.get("extensions") or {}).get("risu_fullWordMatching")
    )
    scan_depth = first_of(book, "scan_depth", "scanDepth") or SCAN_DEPTHS.get(maker)
    percent = first_of(entry, "activationPercent", "risu_activationPercent") or None
    role = entry.get("role") or 0
    return {
        "keys": list(map(_wildcards, keys)) if maker == "agnai" else keys,
        "secondary_keys": _keys(secondary) if entry.get("selective") else [],
        "secondary_test": TESTS[entry.get("selectiveLogic") or 0],
        "enabled": entry.get("enabled") is not False and not entry.get("disable"),
        "constant": first_of(entry, "constant", "forceActivation", "alwaysActive"),
        "order": first_of(entry, "insertion_order", "order", "insertorder", "weight"),
        "position": POSITIONS.get(entry.get("position"), "after"),
        "depth": entry.get("depth"),
        "role": role if role in ROLES else ROLES[role],
        "priority": entry.get("priority"),
        "probability": first_of(entry, "probability", default=percent)
        if entry.get("useProbability") is not False
        else None,
        "case_sensitive": first_of(entry, "case_sensitive", "caseSensitive"),
        "whole_words": first_of(entry, "match_whole_words", "matchWholeWords", default=whole_words),
        "scan_depth": first_of(entry, "scan_depth", "scanDepth", default=scan_depth),
        "triggers_others": is_recursive
        and not first_of(entry, "prevent_recursion", "preventRecursion"),
        "triggered_by_others": not first_of(entry, "exclude_recursion", "excludeRecursion"),
        "group": entry.get("group"),
    }
