"""A call's messages as plain text and actions."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dramaturg.core.actions import NOTHING, read_actions
from dramaturg.core.conversation import as_bare_call
from dramaturg.formats import limits
from dramaturg.formats.api_messages import plain_parts
from dramaturg.formats.items import Notice
from dramaturg.formats.json_values import decoded
from dramaturg.formats.message_shapes import block_kind, role_named
from dramaturg.formats.paths import value_at, values_at
from dramaturg.formats.records import Fields, as_fields, first_item
from dramaturg.text.thinking import answer_in, thinking_in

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
            if isinstance(part, Notice):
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
        # A tracer sees a reply before the program takes the thinking out.
        if thinking_in(text) and (answer_in(text) or calls):
            text = answer_in(text)
        value = decoded(fenced[1] if (fenced := FENCED.fullmatch(text)) else text)
        if block_kind(first_item(value)) == "call":
            text, calls = "", value
        elif isinstance(value, dict):
            words, own = value_at(value, *self._paths), _calls_beside(value, self._paths)
            is_silent = own and any(values_at(value, path) == [""] for path in self._paths)
            if isinstance(words, str) and (words or is_silent):
                text, calls = words, calls or own
            else:
                message["keys"] = ", ".join(value)
        message = self._with_actions(message | {"content": text}, decoded(calls))
        others = [self.plain([each])[-1] for each in given.get("choices", ())]
        if texts := [{"text": other["content"]} for other in others if other["content"]]:
            message["dramaturg"] = {"alternatives": texts}
        elif more := [action for other in others for action in other.get("actions", ())]:
            # Some frameworks give each of a reply's calls a message.
            message["actions"] = message.get("actions", []) + more
        return as_bare_call(message) if calls and not text.strip() else message

    def _with_actions(self, message: Fields, calls: Any) -> Fields:
        try:
            actions = [action.data() for action in read_actions(calls)]
        except ValueError:
            self._notes["tool calls are malformed, and were not read as actions"] += 1
            # Kept, so that a gate knows that it could not check them.
            return message | {
                "metadata": as_fields(message.get("metadata", {})) | {"actions": calls}
            }
        return message | {"actions": actions} if actions else message


def _calls_beside(reply: Fields, speech_paths: tuple[str, ...]) -> Any:
    """A reply in JSON lists its actions, or names one and has its arguments beside the name."""
    calls = reply.get("actions") or reply.get("action")
    if "actions" in reply or not (isinstance(calls, str) and calls.isidentifier()):
        return calls
    is_none = calls.lower() in NOTHING
    return None if is_none else {key: reply[key] for key in reply if key not in speech_paths}
