"""Inworld Studio's characters and common knowledge, and the log of one game mod that used them."""

import re
from collections.abc import Iterator
from typing import Any

from dramaturg.core.character import Character, Fact
from dramaturg.core.record import validated
from dramaturg.formats.items import BadRow, Book, FileItem, Line, Member, Script
from dramaturg.formats.records import (
    Fields,
    RecordReader,
    as_fields,
    attempt,
    first_item,
    first_of,
    paragraphs,
)
from dramaturg.formats.source import SourceFile

PROFILE = "defaultCharacterDescription"
MACRO = re.compile(r"(?<!\{)\{(character|player)\}", re.I)
LABELS = {
    "characterRole": "Role",
    "personalityAdjectives": "Personality",
    "hobbyOrInterests": "Interests",
}


def _macros(text: Any) -> str:
    return MACRO.sub(
        lambda found: "{{char}}" if found[1].lower() == "character" else "{{user}}", text or ""
    )


class Characters(RecordReader):
    name = "Inworld characters"

    def recognises(self, source: SourceFile) -> bool:
        return PROFILE in (first_item(source.first.get("characters")) or source.first_as_written)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        for entry in record.get("characters", [record]):
            profile = entry[PROFILE]
            listed = ((label, profile.get(key)) for key, label in LABELS.items())
            traits = [
                f"{label}: {', '.join(v) if isinstance(v, list) else v}."
                for label, v in listed
                if v
            ]
            styles = [
                s
                for s in profile.get("customDialogStyles") or ()
                if s.get("isActive") and s.get("adjectives")
            ]
            texts = (fact.get("text") or () for fact in entry.get("facts") or ())
            fields = {
                "name": profile["givenName"],
                "aliases": profile.get("nicknames"),
                "description": _macros(
                    paragraphs(*map(profile.get, ("description", "motivation", "flaws")), *traits)
                ),
                "examples": [
                    line
                    for line in _macros(profile.get("exampleDialog")).splitlines()
                    if line.strip()
                ],
                "hints": [f"Is {' and '.join(style['adjectives'])}." for style in styles],
                "facts": [
                    _macros(t)
                    for group in texts
                    for t in ([group] if isinstance(group, str) else group)
                    if t.strip()
                ],
            }
            references = entry.get("commonKnowledge") or ()
            names = (
                ref
                if isinstance(ref, str)
                else first_of(ref, "name", "uuid", "displayName", default="")
                for ref in references
            )
            yield Member(validated(Character, fields), tuple(names))


class Knowledge(RecordReader):
    name = "Inworld common knowledge"

    def recognises(self, source: SourceFile) -> bool:
        return "memoryRecords" in first_item(_groups(source.first_as_written))

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        for group in _groups(record):
            names = tuple(
                str(group[key]) for key in ("name", "uuid", "displayName") if group.get(key)
            )
            texts = (_macros(text) for text in group["memoryRecords"] if text.strip())
            yield Book(names, facts=tuple(Fact(text=text) for text in texts))


def _groups(record: Fields) -> Any:
    return first_of(record, "list", "commonKnowledge", default=[record])


class ModLog(RecordReader):
    name = "Inworld mod log"
    keys = ("talker", "phrase")

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        """An event, such as someone approaching, opens a new conversation."""
        lines: list[Line] = []
        for number, record in source.records():
            [line] = attempt(source.place(number), _line, record)
            if isinstance(line, BadRow):
                yield line
                continue
            if line.role == "system" and lines and lines[-1].role != "system":
                yield Script(source.label, lines)
                lines = []
            lines.append(line)
        yield Script(source.label, lines)


def _line(record: Any) -> Iterator[Line]:
    talker, phrase = as_fields(record)["talker"], record["phrase"]
    speaker, mark, text = phrase.partition(": ")
    if talker == "UNKNOWN":
        yield Line("", phrase, "system")
    else:
        speaker, text = (speaker, text) if mark and len(speaker) < 40 else ("", phrase)
        yield Line(speaker, text, "user" if talker == "PLAYER" else None)
