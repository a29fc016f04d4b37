"""What a character does in the game, beside what it says."""

import json
import re
from typing import Any

from pydantic import JsonValue, model_validator

from dramaturg.core.conditions import State
from dramaturg.core.pairs import LONGEST_PAIRS, QUOTED, read_pairs, typed
from dramaturg.core.record import Record, Text, storable, validated

__all__ = ["Action", "State", "read_actions"]

# Where the chat APIs keep a call inside a block, and its arguments inside the call.
WRAPPERS = ("function", "functionCall", "function_call", "toolUse", "custom")
NAMES = ("action", "toolName", "name")
ARGUMENTS = ("arguments", "input", "args", "parameters", "params")
BOOKKEEPING = ("id", "type", "index", "call_id", "toolUseId", "toolCallId", "status")
WRITTEN = re.compile(r"\s*+([\w.-]++)\s*+(?:\((.*)\)|(\{.*\}))?\s*+", re.S)
# Up to a separator that is inside no quotation or bracket.
_INNER = rf"{QUOTED}|\([^()]*\)"
ONE_CALL = re.compile(rf"(?:\((?:{_INNER}|[^)])*+\)|\{{.*\}}|[^;,\n])+", re.S)
# How people and models say that there is none.
NOTHING = ("", "none", "null", "-", "–", "—")


class Action(Record):
    """One use of an action. It is also read from a tool call, or from `give(item="sword")`.

    Args:
        name: The action's, as the character's `actions` list it.
        arguments: Its values, by name.
    """

    name: Text
    arguments: dict[str, JsonValue] = {}  # noqa: RUF012

    @model_validator(mode="before")
    @classmethod
    def _from_any_call(cls, call: Any) -> Any:
        if isinstance(call, str):
            if not (found := WRITTEN.fullmatch(call)):
                raise ValueError(f'{call!r:.60} is not an action, such as give(item="sword")')
            call = {"name": found[1], "arguments": found[2] or found[3]}
        return storable(_fields_of(call)) if isinstance(call, dict) else call

    def __str__(self) -> str:
        pairs = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in self.arguments.items())
        return f"{self.name}({', '.join(pairs)})"


def read_actions(calls: Any) -> tuple[Action, ...]:
    """From one call, a list of them or nothing. Raises a ValueError for anything else."""
    listed = calls if isinstance(calls, list | tuple) else [calls] if calls else []
    apart = (each for call in listed for each in (_in_text(call) if type(call) is str else [call]))
    return tuple(validated(Action, call) for call in apart)


def _in_text(text: str) -> list[Any]:
    """The calls in JSON, or in `give(item=sword); wave`."""
    text = text.strip()
    if text.lower() in NOTHING:
        return []
    if isinstance(value := typed(text), list | dict):
        return value if isinstance(value, list) else [value]
    if len(text) > LONGEST_PAIRS:
        return [text]
    return [call for call in ONE_CALL.findall(text) if call.strip()]


def _fields_of(call: dict[str, Any]) -> dict[str, Any]:
    call = next((call[key] for key in WRAPPERS if isinstance(call.get(key), dict)), call)
    name_key = next((key for key in NAMES if isinstance(call.get(key), str)), "name")
    # A game's own record has no API's bookkeeping, and may well have an `id` or a `name` to give.
    others = (name_key, *(() if name_key == "action" else BOOKKEEPING))
    beside = {key: value for key, value in call.items() if key not in others}
    given = next((call[key] for key in ARGUMENTS if key in call), beside)
    arguments = read_pairs(given) if isinstance(given, str) else given or {}
    return {"name": call.get(name_key) or _built_in(call), "arguments": arguments}


def _built_in(call: dict[str, Any]) -> str | None:
    """OpenAI's own tools are named by a call's type, such as `web_search_call`."""
    name, _, ending = str(call.get("type")).rpartition("_")
    return name if ending == "call" and name not in ("function", "tool") else None
