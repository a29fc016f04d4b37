"""A call's messages as plain text and actions."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dramaturg.core.actions import read_actions
from dramaturg.core.conversation import as_bare_call
from dramaturg.formats import limits
from dramaturg.formats.api_messages import plain_parts
from dramaturg.formats.items import Note
from dramaturg.formats.json_values import decoded
from dramaturg.formats.message_shapes import block_kind, role_named
from dramaturg.formats.paths import value_at
from dramaturg.formats.records import Fields, first_item

# Where a reply in JSON has the words that the player is shown.
SPEECH_KEYS = (
    "speech",
    "dialogue",
    "say",
    "line",
    "reply",
    "response",
    "text",
    "message",
    "answer",
)
KEPT = ("name", "weight", "labels", "state", "dramaturg", "metadata")
THINKING = re.compile(r"\s*<(think|thinking)>.*?</\1>\s*", re.S)
FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.S)


class Speech:
    def __init__(self, text_path: str, notes: Counter[str]) -> None:
        self._paths, self._notes = (text_path,) if text_path else SPEECH_KEYS, notes

    def plain(self, messages: list[Fields]) -> list[Fields]:
        """Text under the four roles. Calls that follow a reply's words are a part of that reply."""
        found: list[Fields] = []
        for message in (plain for given in messages for plain in self._parts(given)):
            is_call = message.get("actions") and not message["content"]
            if is_call and found and found[-1]["role"] == "assistant":
                found[-1]["actions"] = found[-1].get("actions", []) + message["actions"]
            else:
                found.append(message)
        return found

    def _parts(self, given: Fields) -> Iterator[Fields]:
        for part in plain_parts(given):
            if isinstance(part, Note):
                self._notes[part.text] += 1
                continue
            role = role_named(part["role"])
            if role is None:
                raise ValueError(f"a message has the unknown role {part['role']!r:.40}")
            text = "" if part.get("content") is None else str(part["content"])
            message = {key: part[key] for key in KEPT if part.get(key) is not None}
            if role == "assistant":
                yield self._reply(message | {"role": role, "content": text}, part)
            else:
                most = limits.MESSAGE_CHARACTERS if role == "tool" else None
                yield message | {"role": role, "content": text[:most]}

    def _reply(self, message: Fields, given: Fields) -> Fields:
        text, calls = message["content"], given.get("actions")
        text = text[thought.end() :] if (thought := THINKING.match(text)) else text
        value = decoded(fenced[1] if (fenced := FENCED.fullmatch(text)) else text)
        if block_kind(first_item(value)) == "call":
            text, calls = "", value
        elif isinstance(value, dict):
            words = value_at(value, *self._paths)
            if words and isinstance(words, str):
                text, calls = words, calls or value.get("actions") or value.get("action")
            else:
                message["keys"] = ", ".join(value)
        message |= {"content": text} | self._actions(calls)
        others = [self.plain([each])[-1] for each in given.get("choices", ())]
        if texts := [{"text": other["content"]} for other in others if other["content"]]:
            message["dramaturg"] = {"alternatives": texts}
        elif more := [action for other in others for action in other.get("actions", ())]:
            # Some frameworks give each of a reply's calls a message.
            message["actions"] = message.get("actions", []) + more
        return as_bare_call(message) if calls and not text.strip() else message

    def _actions(self, calls: Any) -> Fields:
        if not calls or calls in ("none", "None"):
            return {}
        try:
            return {"actions": [action.data() for action in read_actions(decoded(calls))]}
        except ValueError:
            self._notes["tool calls are malformed, and were not read as actions"] += 1
            return {}
