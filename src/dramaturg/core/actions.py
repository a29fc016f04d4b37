"""What a character does in the game, beside what it says."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import JsonValue, model_validator

from dramaturg.core.conditions import State
from dramaturg.core.record import Record, Text, validated

__all__ = ["QUOTED", "Action", "State", "read_actions", "read_arguments", "read_pairs", "typed"]

# Where the chat APIs keep a call inside a block, and its arguments inside the call.
WRAPPERS = ("function", "functionCall", "function_call", "toolUse")
NAMES = ("name", "toolName", "action")
ARGUMENTS = ("arguments", "input", "args", "parameters", "params")
BOOKKEEPING = ("id", "type", "index", "call_id", "toolUseId", "toolCallId", "status")
WRITTEN = re.compile(r"\s*([\w.-]+)\s*(?:\((.*)\)|(\{.*\}))?\s*", re.S)
QUOTED = r""""(?:[^"\\]|\\.)*"|'[^']*'"""
PAIR = re.compile(
    rf"""\s*["']?([\w-]+)["']?\s*[=:]\s*({QUOTED}|\[.*?\]|\{{.*?\}}|.*?)\s*"""
    r"""(?:[,;]?\s*$|[,;\s](?=\s*["']?[\w-]+["']?\s*[=:]))""",
    re.S,
)
BARE = re.compile(rf"\s*((?:{QUOTED})(?=\s*(?:[,;|]|$))|[^,;|]+)")
LONGEST_PAIRS = 2000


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
        if not isinstance(call, dict):
            return call
        call = next((call[key] for key in WRAPPERS if isinstance(call.get(key), dict)), call)
        beside = {k: v for k, v in call.items() if k not in (*NAMES, *BOOKKEEPING)}
        given = next((call[key] for key in ARGUMENTS if key in call), beside)
        fields = {
            "name": next((call[key] for key in NAMES if key in call), None),
            "arguments": read_pairs(given) if isinstance(given, str) else given or {},
        }
        # Half of a character cannot be stored, nor can an object of the game's own.
        text = json.dumps(fields, ensure_ascii=False, default=str)
        return json.loads(text.encode(errors="replace"))

    def __str__(self) -> str:
        pairs = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in self.arguments.items())
        return f"{self.name}({', '.join(pairs)})"


def read_actions(calls: Any) -> tuple[Action, ...]:
    """From one call, a list of them or nothing. Raises a ValueError for anything else."""
    listed = calls if isinstance(calls, list | tuple) else [calls] if calls else []
    return tuple(validated(Action, call) for call in listed)


def read_pairs(text: str) -> State:
    """Arguments or state, as a JSON object or as `item=sword, price=10`."""
    text = text.strip()
    if text.startswith("{"):
        value = typed(text)
        if isinstance(value, dict):
            return value
    pairs, place = {}, 0
    while place < len(text):
        if len(text) > LONGEST_PAIRS or not (found := PAIR.match(text, place)):
            raise ValueError(f"{text!r:.60} is neither a JSON object nor name=value pairs")
        pairs[found[1]], place = typed(found[2]), found.end()
    return pairs


def read_arguments(text: str, names: Sequence[str]) -> State:
    """As `read_pairs`, or bare values in the order of `names`: `sword, 10`."""
    try:
        return read_pairs(text)
    except ValueError:
        if text.lstrip().startswith("{"):
            raise
    values = BARE.findall(text) if len(names) > 1 else [text]
    spare = (f"value{n}" if n > 1 else "value" for n in range(1, len(values) + 1))
    return {
        name: typed(value.strip()) for name, value in zip([*names, *spare], values, strict=False)
    }


def typed(text: str) -> Any:
    """A number, a truth value or other JSON where the text is one; else the text."""
    try:
        word = text.lower() if text.lower() in ("true", "false") else text
        return json.loads(word, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return text[1:-1] if re.fullmatch(QUOTED, text) else text
