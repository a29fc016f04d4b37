"""Plain "Name: line" transcripts. A rule such as --- starts a new conversation."""

import re
from collections.abc import Iterator

from dramaturg.core.character import Character
from dramaturg.core.record import field_name
from dramaturg.formats.items import FileItem, Line, Notice, Script
from dramaturg.formats.readers.cards import TELLS
from dramaturg.formats.readers.haruhi import unbracketed
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import SourceFile
from dramaturg.formats.speakers import Speakers, label_in

RULE = re.compile(r"\s*(?:(?:[-=*_] ?){3,}|<START>)\s*$")
NARRATION = re.compile(r"[:：](?=[\s「])")
# What may stand between a rule and the next conversation. Other text there goes on with the reply.
TITLE = re.compile(
    r"#.*|\[.*\]|\W*(?:Act|Scene|Chapter|Conversation|Session|Chat|Day|Part|Test) "
    r"(?:\S+|\S+[:.].*|\S+ [-–—(].*)|[A-Z][\w'’]*(?: [A-Z\d][\w'’]*){0,3}|.*\d{4}-\d\d-\d\d[\d: T]*"
)
# A file that opens with one of these is YAML.
KEYS = frozenset(
    {*Character.model_fields, *TELLS, "characters", "messages", "conversations", "spec", "entries"}
) - {"player", "interviewer"}
TITLE_LINES = 6
# Who speaks, the lines of text, and the place.
Speech = tuple[str, list[str], str]


class Transcript:
    name = "transcript"

    def recognises(self, source: SourceFile) -> bool:
        lines = [line for line in source.opening[:20_000].splitlines() if line.strip()]
        labels = [label_in(line) for line in lines]
        names = [label.text for label in labels if label and not label.is_tight]
        opens_soon = any(label and label.is_plain for label in labels[:TITLE_LINES])
        # The example dialogue in a character's YAML is indented.
        outer = (label.speaker for label in labels if label and label.is_plain and not label.indent)
        players = sum(side_of(name, source.options.user_name) == "user" for name in outer)
        is_yaml = source.syntax == "yaml" and players < 2 and KEYS & set(map(field_name, names))
        is_dialogue = len(names) > 1 and (
            players > 0 or len(set(names)) < len(names) or len(names) * 2 > len(lines)
        )
        return not source.has_records and opens_soon and is_dialogue and not is_yaml

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        speakers = Speakers(source, RULE)
        said: list[Speech] = []
        rule = ""
        for number, line in source.lines():
            if not line.strip():
                continue
            if RULE.match(line):
                rule = line
                continue
            label = speakers.opening(number, line)
            is_narration = not label and NARRATION.match(line)
            if rule and (label or is_narration or _is_title(line, rule)):
                yield from _script(said)
                said = []
            if label:
                said.append((label.speaker, [label.rest], source.place(number)))
                if label.direction:
                    yield Notice("directions beside a speaker's name are not read")
            elif is_narration:
                said.append(("Narrator", [line[1:]], source.place(number)))
            elif said:
                said[-1][1].extend(filter(None, (rule, line)))
                if other := label_in(line):
                    yield Notice(f"lines that open with '{other.text}:' go on with the line before")
            else:
                yield Notice(f"'{line.strip():.60}' has no speaker, and was taken for a title", 0)
            rule = ""
        yield from _script(said)


def _is_title(line: str, rule: str) -> bool:
    return "<" in rule or ("*" not in rule and bool(TITLE.fullmatch(line.strip())))


def _script(said: list[Speech]) -> Iterator[Script]:
    lines = [
        Line(name, unbracketed("\n".join(map(str.strip, parts))), place=place)
        for name, parts, place in said
    ]
    yield from [Script(lines[0].place, lines)] if lines else []
