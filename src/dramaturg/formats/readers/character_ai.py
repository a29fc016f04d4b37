"""Character.AI dumps. Account names and ids are never read."""

from collections.abc import Iterator

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import validated
from dramaturg.formats.items import FileItem, FoundConversation, Line, Script
from dramaturg.formats.order import moment
from dramaturg.formats.readers.cards import SEPARATOR
from dramaturg.formats.records import Fields, RecordReader, first_item, paragraphs
from dramaturg.formats.source import SourceFile


class Histories(RecordReader):
    name = "Character.AI histories"

    def recognises(self, source: SourceFile) -> bool:
        character = source.first.get("character")
        return {"info", "histories"} <= source.first.keys() or (
            isinstance(character, dict) and "definition" in character
        )

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        about = (record.get("info") or record)["character"]
        fields = {
            "name": about["name"],
            "description": paragraphs(about.get("title"), about.get("description")),
            "greeting": about.get("greeting"),
            "example_dialogue": SEPARATOR.sub("\n", about.get("definition") or "").strip(),
        }
        character = validated(Character, fields)
        if "histories" not in record:
            yield character
            return
        for number, history in enumerate(record["histories"]["histories"], 1):
            messages = [
                {
                    "role": "user" if m["src"].get("is_human") else "assistant",
                    "content": m["text"],
                    "weight": int(n > 0),
                }
                for n, m in enumerate(history["msgs"])
            ]
            yield FoundConversation(
                f"{place}, history {number}",
                validated(Conversation, {"messages": messages}),
                character,
            )


class TurnList(RecordReader):
    name = "Character.AI turns"

    def recognises(self, source: SourceFile) -> bool:
        return "candidates" in first_item(source.first.get("turns"))

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        turns = record["turns"][::-1]
        if all(turn.get("create_time") for turn in turns):
            turns.sort(key=lambda turn: moment(str(turn["create_time"])))
        yield Script(place, [_line(turn, is_first=not number) for number, turn in enumerate(turns)])


def _line(turn: Fields, is_first: bool) -> Line:
    candidates = turn["candidates"]
    primary = next(
        (c for c in candidates if c.get("candidate_id") == turn.get("primary_candidate_id")),
        candidates[0],
    )
    text = primary.get("raw_content") or ""
    if turn["author"].get("is_human"):
        return Line("", text, "user")
    others = tuple(
        filter(None, (c.get("raw_content") for c in candidates if c.get("raw_content") != text))
    )
    return Line(
        str(turn["author"].get("name") or ""),
        text,
        "assistant",
        not is_first,
        () if is_first else others,
    )
