"""The reply that a log keeps beside a request's messages, in the shapes that chat APIs give it."""

from typing import Any

from dramaturg.core.record import field_name
from dramaturg.formats.records import Fields, take

KEYS = ("response", "reply", "completion", "output", "answer", "choices")
# The keys that lead from a response to its message, the outermost first.
STEPS = ("body", "choices", "candidates", "output", "message", "response", "completion", "text")
KEPT = ("tool_calls", "function_call", "refusal", "actions")


def with_response(record: Fields, earlier: set[int]) -> Fields:
    """The record with its response as the last message.

    A request repeats the replies before it. Those in `earlier` were responses, and are context.
    """
    keys = [
        key
        for key, value in record.items()
        if field_name(key) in KEYS and isinstance(value, str | dict | list)
    ]
    messages, rest = take(record, "messages")
    if not (keys and messages and isinstance(messages, list)):
        return record
    reply, *others = (_message(rest.pop(key), key) for key in keys)
    if any(other.get("content") != reply.get("content") for other in others):
        raise ValueError(
            f"'{keys[0]}' and '{keys[1]}' could each be the reply; remove or rename one"
        )
    if "actions" in rest and "actions" not in reply:
        reply = reply | {"actions": rest.pop("actions")}
    last = messages[-1]
    if last.get("role") == "assistant" and last.get("content") == reply.get("content"):
        messages = messages[:-1]
    elif last.get("role") == "assistant" and isinstance(record[keys[0]], str):
        raise ValueError(
            f"the last message and '{keys[0]}' could each be the reply; remove or rename one"
        )
    stamp, history = hash(str(rest.get("character"))), []
    for message in messages:
        stamp = hash((stamp, str(message.get("content"))))
        history.append(message | {"weight": 0} if stamp in earlier else message)
    earlier.add(hash((stamp, str(reply.get("content")))))
    return rest | {"messages": [*history, reply]}


def _message(value: Any, key: str) -> Fields:
    if isinstance(value, str):
        return {"role": "assistant", "content": value}
    if isinstance(value, list) and value:
        return _of_list(value, key)
    if isinstance(value, dict):
        if value.get("error"):
            return {"role": "assistant", "content": "", "dramaturg": {"failure": "unavailable"}}
        content = value.get("content")
        kept = {key: value[key] for key in KEPT if value.get(key)}
        if value.keys() & {"content", "tool_calls"}:
            parts = content.get("parts") if isinstance(content, dict) else content
            return kept | {"role": "assistant", "content": parts}
        if step := next((step for step in STEPS if value.get(step) is not None), None):
            return kept | _message(value[step], key)
    raise ValueError(f"'{key}' should be text or a chat API's response, not {value!r:.60}")


def _of_list(items: list[Any], key: str) -> Fields:
    if all(isinstance(item, dict) and "type" in item for item in items):
        blocks = (item["content"] if item["type"] == "message" else [item] for item in items)
        return {"role": "assistant", "content": [block for group in blocks for block in group]}
    first, *others = (_message(item, key) for item in items)
    texts = [{"text": other["content"]} for other in others if isinstance(other["content"], str)]
    return first | {"dramaturg": {"alternatives": texts}} if texts else first
