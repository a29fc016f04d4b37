"""SkyrimNet's log of conversations: `[time] [NPC] [Odda] to [Tam]: Two coppers.`"""

import re
from collections.abc import Iterator

from dramaturg.formats.calls.labels import seconds
from dramaturg.formats.items import BadRow, FileItem, Line, Notice
from dramaturg.formats.records import attempt
from dramaturg.formats.sittings import Timed, sittings
from dramaturg.formats.source import SourceFile

STAMP = re.compile(r"\s*\[(\d{4}-\d\d-\d\d[ T][\d:.]+)\]\s*")
NAME = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
ENTRY = re.compile(rf"\[([A-Z_ ]+)\]\s*({NAME})?(?:\s*to\s*{NAME})?\s*:\s*(.*)", re.S | re.I)
SIDES = ("NPC", "PLAYER")


class Log:
    name = "SkyrimNet log"

    def recognises(self, source: SourceFile) -> bool:
        lines = source.opening[:20_000].splitlines()
        entries = (ENTRY.match(line, found.end()) for line in lines if (found := STAMP.match(line)))
        return any(entry and entry[1].upper() in SIDES for entry in entries)

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        entries = (
            item for place, text in _entries(source) for item in attempt(place, _line, place, text)
        )
        return sittings(entries, source.stem)


def _entries(source: SourceFile) -> Iterator[tuple[str, str]]:
    """A line with no time goes on with the one before."""
    place, parts = "", list[str]()
    for number, line in source.lines():
        if STAMP.match(line) and parts:
            yield place, "\n".join(parts)
            parts = []
        if line.strip():
            place = place if parts else source.place(number)
            parts.append(line.strip())
    yield from [(place, "\n".join(parts))] if parts else []


def _line(place: str, text: str) -> Iterator[Timed | Notice | BadRow]:
    stamp = STAMP.match(text)
    entry = ENTRY.match(text, stamp.end()) if stamp else None
    if not (stamp and entry):
        yield Notice("entries of the log are not speech, and are left out")
        return
    side, name, said = entry[1].upper(), (entry[2] or "")[1:-1].strip(), entry[3]
    if side == "NPC":
        # With no role, a passer-by who is not in the cast is context.
        line = Line(name, said, None if name else "assistant", speaker_id=name, place=place)
    else:
        line = Line(name, said, "user" if side == "PLAYER" else "system", place=place)
    yield seconds(stamp[1]), line
