"""Plain "Name: line" transcripts. A rule such as --- starts a new conversation."""

import re
from collections.abc import Iterator

from dramaturg.core.character import Character
from dramaturg.core.record import field_name
from dramaturg.formats.items import Item, Line, Note, Script
from dramaturg.formats.readers.cards import TELLS
from dramaturg.formats.readers.haruhi import unbracketed
from dramaturg.formats.source import Source

STAMP = r"(?:\[[^\]\n]{3,30}\] ?|\d{1,2}:\d\d(?::\d\d)? )?"
NAME = r"\{\{\w+\}\}|[^\W\d_][\w.'’-]{0,24}(?: [\w.'’-]{1,24}){0,3}"
LABELLED = re.compile(
    rf"\s*{STAMP}\**({NAME})\**(?: ?\([^()\n]{{1,30}}\))? ?(?::\**(?:\s+|$|(?=[「\"“*]))|：)(.*)"
)
RULE = re.compile(r"\s*(?:[-=*_]{3,}|<START>)\s*$")
# A file that opens with one of these is YAML.
KEYS = frozenset(
    {*Character.model_fields, *TELLS, "characters", "messages", "conversations", "spec", "entries"}
) - {"player", "interviewer"}
TITLE_LINES = 6


class Transcript:
    name = "transcript"

    def recognises(self, source: Source) -> bool:
        lines = [line for line in source.opening[:20_000].splitlines() if line.strip()]
        names = [found[1] for line in lines if (found := LABELLED.match(line.lstrip("- ")))]
        opens_soon = any(LABELLED.match(line) for line in lines[:TITLE_LINES])
        is_yaml = source.syntax == "yaml" and KEYS & set(map(field_name, names))
        is_dialogue = len(names) > 1 and (
            len(set(names)) < len(names) or len(names) * 2 > len(lines)
        )
        return not source.has_records and opens_soon and is_dialogue and not is_yaml

    def read(self, source: Source) -> Iterator[Item]:
        said: list[tuple[str, list[str]]] = []
        start = 1
        for number, line in source.lines():
            found = LABELLED.match(line)
            if RULE.match(line):
                yield from _script(source, start, said)
                said, start = [], number + 1
            elif found and _is_name(found[1]):
                said.append((found[1], [found[2]]))
            elif line.startswith(":"):
                said.append(("Narrator", [line[1:]]))
            elif said and line.strip():
                said[-1][1].append(line)
            elif line.strip():
                yield Note("lines before the first speaker were taken for a title")
        yield from _script(source, start, said)


def _is_name(label: str) -> bool:
    """False for the start of a sentence such as "Listen to me: run"."""
    first, *rest = label.split()
    return not rest or not rest[-1].islower() or first.islower()


def _script(source: Source, start: int, said: list[tuple[str, list[str]]]) -> Iterator[Script]:
    lines = [Line(name, unbracketed("\n".join(map(str.strip, parts)))) for name, parts in said]
    yield from [Script(source.place(start), lines)] if lines else []
