"""SillyTavern's chats. The header's variables can be private, so none of them is kept."""

from array import array
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from dramaturg.formats.items import BadRow, FileItem, Line, Notice, Script
from dramaturg.formats.records import as_fields, attempt
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import SourceFile


class TavernChat:
    name = "SillyTavern chat"

    def recognises(self, source: SourceFile) -> bool:
        keys = source.first.keys()
        return (
            ("mes" in keys and not keys.isdisjoint({"is_user", "name"}))
            or "chat_metadata" in keys
            or {"user_name", "character_name"} <= keys
        )

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        lines: list[Line] = []
        stamps = array("q")
        models: dict[str, None] = {}
        for number, record in source.records():
            if isinstance(record, dict) and "mes" not in record and not lines:
                continue
            [line] = attempt(source.place(number), _line, record, source)
            if isinstance(line, BadRow | Notice):
                yield line
                continue
            lines.append(line)
            stamps.append(hash((str(record.get("send_date") or source.label), line.text)))
            models[str((record.get("extra") or {}).get("model") or "")] = None
        # What the characters say before the player's first line is the authored greeting.
        greeters = [line.speaker for line in takewhile(lambda line: line.role != "user", lines)]
        if len(greeters) == len(lines) and not any(line.role for line in lines):
            greeters = []
        authored = next(
            (n for n, name in enumerate(greeters) if name in greeters[:n]), len(greeters)
        )
        copied = _shared_opening(source, stamps)
        if copied > authored:
            yield Notice(
                "messages that a branch shares with its parent chat are scored once",
                copied - authored,
            )
        for place in range(max(authored, copied)):
            lines[place] = lines[place]._replace(is_scored=False, alternatives=())
        named = ", ".join(filter(None, models))
        yield Script(source.label, lines, source.stem, {"model": named} if named else {})


def _text(value: Any) -> str:
    text = value["message"] if isinstance(value, dict) else value
    if not isinstance(text, str):
        raise ValueError(f"'mes' should be text, not {text!r:.60}")
    return text


def _line(record: Any, source: SourceFile) -> Iterator[Line | Notice]:
    text = _text(as_fields(record)["mes"])
    if (record.get("extra") or {}).get("type") == "narrator":
        yield Line("", text, "system")
    elif record.get("is_system"):
        yield Notice("messages that were hidden from the model are left out")
    else:
        swipes = dict.fromkeys(_text(swipe) for swipe in record.get("swipes") or () if swipe)
        others = tuple(swipe for swipe in swipes if swipe != text and swipe.strip())
        name = str(record.get("name") or "")
        is_user = record.get("is_user", side_of(name, source.options.user_name) == "user")
        yield Line(
            name,
            text,
            "user" if is_user else "assistant" if "is_user" in record else None,
            True,
            others,
            speaker_id=str(record.get("original_avatar") or ""),
        )


def _shared_opening(source: SourceFile, stamps: "array[int]") -> int:
    """How many opening messages an earlier file had too, as branches and checkpoints do."""
    family = source.options.memory.setdefault(("chat", stamps[0] if stamps else None), [])
    shared = (
        sum(1 for _ in takewhile(lambda p: p[0] == p[1], zip(other, stamps, strict=False)))
        for other in family
    )
    longest = max(shared, default=0)
    family.append(stamps)
    return longest
