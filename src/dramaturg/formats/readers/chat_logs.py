"""Logs that are OpenAI's messages under other names."""

from collections.abc import Iterator

from dramaturg.core.conversation import ROLE_ALIASES
from dramaturg.formats.items import FileItem, Line, Script
from dramaturg.formats.readers.native import talk_of
from dramaturg.formats.records import Fields, RecordReader, first_item, first_of, take
from dramaturg.formats.source import SourceFile

ROLES = {"system", "user", "assistant", "tool", *ROLE_ALIASES}
OTHER_ROLES = {
    "chatgpt": "gpt",
    "bard": "gpt",
    "bing": "gpt",
    "observation": "tool",
    "function_call": "tool",
}


class ShareGpt(RecordReader):
    name = "ShareGPT"

    def recognises(self, source: SourceFile) -> bool:
        return isinstance(first_of(source.first, "conversations", "conversation"), list)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        turns, rest = take(
            record, "conversations" if "conversations" in source.first else "conversation"
        )
        if not isinstance(turns, list):
            raise ValueError("'conversations' should be a list")
        system, rest = take(rest, "system")
        messages = [{"role": "system", "content": system}] if system else []
        for turn in turns:
            speaker = turn["from"] if "role" not in turn else turn["role"]
            others = {key: value for key, value in turn.items() if key not in ("from", "value")}
            content = turn["value"] if "content" not in turn else turn["content"]
            messages.append(
                others | {"role": OTHER_ROLES.get(speaker, speaker), "content": content}
            )
        if all(message["role"].lower() in ROLES for message in messages):
            yield from talk_of(rest | {"messages": messages}, place)
        else:
            yield Script(
                place,
                [Line(m["role"], m["content"] or "") for m in messages],
                str(record.get("id", "")),
            )


class Preferences(RecordReader):
    name = "preference pairs (the chosen side)"

    def recognises(self, source: SourceFile) -> bool:
        return "role" in first_item(first_of(source.first, "chosen_messages", "chosen"))

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        prompt = record.get("prompt")
        context = (
            [message | {"weight": 0} for message in prompt] if isinstance(prompt, list) else []
        )
        chosen = first_of(record, "chosen_messages", "chosen")
        if isinstance(prompt, str) and not any(message["role"] == "user" for message in chosen):
            context = [{"role": "user", "content": prompt}]
        kept = {key: record[key] for key in ("id", "character", "system") if key in record}
        yield from talk_of(kept | {"messages": [*context, *chosen]}, place)


class TextGenerationChat(RecordReader):
    name = "text-generation-webui chat"

    def recognises(self, source: SourceFile) -> bool:
        return isinstance(first_of(source.first, "data_visible", "internal"), list)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        lines: list[Line] = []
        for said, reply, *_ in first_of(record, "internal", "data", "data_visible"):
            is_greeting = not lines and said in ("", "<|BEGIN-VISIBLE-CHAT|>")
            lines += [] if is_greeting else [Line("", said, "user")]
            lines.append(Line("", reply, "assistant", is_scored=not is_greeting))
        yield Script(place, lines)
