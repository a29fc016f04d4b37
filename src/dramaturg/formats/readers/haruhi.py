"""ChatHaruhi's characters, as a folder or a role file, and its dialogues."""

import base64
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dramaturg.core.character import Character
from dramaturg.core.record import validated
from dramaturg.formats.inputs import CHARACTER_FOLDER
from dramaturg.formats.items import FileItem, Line, Script
from dramaturg.formats.records import Fields, RecordReader, as_fields, attempt, first_item
from dramaturg.formats.source import SourceFile

SPEAKER = re.compile(r"(?m)^([^:：\n]{1,30})[:：] ?「")
EMBEDDINGS = ("luotuo_openai", "bge_en_s15", "bge_zh_s15")


def _character(title: str, prompt: str, passages: list[str]) -> Character:
    """The folder's name need not be the speaker's, who is the prompt's most talkative name."""
    speakers = [name for name, _ in Counter(SPEAKER.findall("\n".join(passages))).most_common()]
    named = [name for name in speakers if name in prompt]
    name = title if title in speakers or not named else named[0]
    return validated(
        Character,
        {
            "name": name,
            "aliases": [title] * (title != name),
            "description": prompt,
            "memories": passages,
        },
    )


class Folder:
    name = "ChatHaruhi folder"

    def recognises(self, source: SourceFile) -> bool:
        return not source.syntax and (source.path / CHARACTER_FOLDER).is_file()

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        prompt = SourceFile(source.path / CHARACTER_FOLDER).whole_text()
        passages = [
            SourceFile(path).whole_text().strip()
            for path in sorted(source.path.glob("texts/*.txt"))
        ]
        return iter(
            attempt(
                source.label, lambda: [_character(source.path.resolve().name, prompt, passages)]
            )
        )


class RoleFile:
    name = "ChatHaruhi role file"

    def recognises(self, source: SourceFile) -> bool:
        return bool(source.first.keys() & set(EMBEDDINGS))

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        return iter(attempt(source.label, self._convert, source))

    def _convert(self, source: SourceFile) -> Iterator[Character]:
        prompt, passages = "", []
        for row in (as_fields(record) for _, record in source.records()):
            text = row["text"] if "text" in row else base64.b64decode(row["enc_text"]).decode()
            marks = [row.get(column) for column in EMBEDDINGS]
            if "system_prompt" in marks:
                prompt = text
            elif "config" not in marks:
                passages.append(text.strip())
        yield _character(source.stem, prompt, passages)


class Dialogues(RecordReader):
    name = "ChatHaruhi dialogue"

    def recognises(self, source: SourceFile) -> bool:
        return {"role", "text"} <= first_item(source.first.get("dialogue")).keys()

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        lines = [
            Line(m["role"].strip(), unbracketed(m["text"]), None if m["role"].strip() else "system")
            for m in record["dialogue"]
        ]
        yield Script(place, lines)


def unbracketed(text: Any) -> str:
    line = str(text.strip())
    while line[:1] == "「" and line[-1:] == "」" and line.find("」") >= line.rfind("「"):
        line = line[1:-1].strip()
    return line
