"""Messages as chat APIs log them: in blocks, with tool calls, and the system prompt apart."""

from collections.abc import Iterator
from typing import Any

from dramaturg.core.conversation import as_bare_call
from dramaturg.core.record import field_name
from dramaturg.formats.items import Notice
from dramaturg.formats.message_shapes import RESULT_KEYS, as_message, block_kind, is_usual
from dramaturg.formats.records import Fields, take

SYSTEM_KEYS = ("system", "system_prompt", "systemprompt", "system_instruction", "instructions")
WORDS = ("text", "refusal", "value", "content", "output", "result", "response", *RESULT_KEYS)


def with_plain_messages(record: Fields) -> tuple[Fields, list[Notice]]:
    """Whatever is malformed is passed on, for validation to name."""
    given, rest = take(record, "messages")
    if not isinstance(given, list):
        return record, []
    keys = [key for key in rest if field_name(key) in SYSTEM_KEYS and rest[key]]
    prompts = [
        {"role": "system", "content": rest.pop(key)}
        for key in keys
        if isinstance(rest[key], str | list)
    ]
    listed = [*(prompt for prompt in prompts if prompt not in given), *given]
    if all(map(is_usual, listed)):
        return rest | {"messages": listed}, []
    items = [item for message in listed for item in plain_parts(message)]
    messages = [item for item in items if not isinstance(item, Notice)]
    return rest | {"messages": messages}, [item for item in items if isinstance(item, Notice)]


def _text(block: Any) -> str:
    if isinstance(block, list):
        return "\n".join(filter(None, map(_text, block)))
    if isinstance(block, dict):
        return _text(next(filter(None, map(block.get, WORDS)), ""))
    return "" if block is None else str(block)


def _calls(message: Fields) -> list[Any]:
    content, listed = message.get("content"), message.get("tool_calls")
    given = listed or message.get("function_call") or []
    blocks = [b for b in content if block_kind(b) == "call"] if isinstance(content, list) else []
    # Some libraries keep each call twice, as a block and in the list.
    return (given if isinstance(given, list) else [given]) or blocks


def plain_parts(given: Any) -> Iterator[Any]:
    """A tool's result is not the player's line, and a call with no words is not a reply."""
    message = as_message(given) or given
    if not isinstance(message, dict):
        yield message
        return
    content = message.get("content")
    calls = _calls(message)
    if calls and not message.get("actions"):
        message = message | {"actions": calls}
    if not content and isinstance(message.get("refusal"), str):
        yield message | {"content": message["refusal"]}
        return
    if not isinstance(content, list):
        is_silent = calls and not str(content or "").strip()
        yield as_bare_call(message) if is_silent else message
        return
    kinds = list(map(block_kind, content))
    text = _text([block for block, kind in zip(content, kinds, strict=True) if kind == "text"])
    for block, kind in zip(content, kinds, strict=True):
        if kind == "result":
            yield {"role": "tool", "content": _text(block)}
        elif kind not in ("text", "call"):
            yield Notice(f"{kind:.40} blocks in messages are not read")
    if calls and not text.strip():
        yield as_bare_call(message)
    elif text or "result" not in kinds:
        yield message | {"content": text}
