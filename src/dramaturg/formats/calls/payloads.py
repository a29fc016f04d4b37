"""Finds the messages in a logged request or response, whichever API or framework wrote it."""

import re
from typing import Any

from dramaturg.core.record import field_name
from dramaturg.formats.api_messages import SYSTEM_KEYS
from dramaturg.formats.calls.streams import chunks_in, whole_response
from dramaturg.formats.json_values import decoded
from dramaturg.formats.message_shapes import as_message, block_kind, role_named
from dramaturg.formats.records import Fields, first_item, first_of

# The keys that lead to the messages, in lower case without underscores, the likeliest first.
HISTORIES = ("messages", "contents", "chathistory", "history")
ASKED = (
    *("input", "inputs", "prompt", "prompts", "newmessage", "message", "usermessage", "usermsg"),
    *("userinput", "playerline", "playerinput", "playermessage", "question", "query", "text"),
    *("content", "body", "json", "request", "kwargs", "args"),
)
ANSWERED = (
    *("body", "choices", "candidates", "generations", "output", "outputs", "message", "messages"),
    *("response", "completion", "reply", "answer", "result", "raw", "content", "parts", "text"),
    "outputtext",
)
PROMPTED = (*SYSTEM_KEYS, "systeminstruction", "preamble")
KEPT = ("tool_calls", "function_call", "refusal", "actions")
ROLE_LABEL = re.compile(r"^(system|user|assistant|tool|Human|AI|System): ", re.M)
PRINTED_OBJECT = re.compile(r"[A-Z]\w+\(\w+=|<[\w. ]+ object\b")
PRINTED_SILENCE = "assistant: None"
# Tracers cut long values, which leaves JSON that is nobody's words.
CUT_SHORT = re.compile(r'[\["\s]*\{.*"(?:role|messages|choices|candidates|generations)\\*":', re.S)
FILTERED = ("content_filter", "refusal", "safety", "prohibited_content")
FAILURE: Fields = {"role": "assistant", "content": "", "dramaturg": {"failure": "unavailable"}}


def _by_key(record: Fields) -> Fields:
    return {field_name(key).replace("_", ""): value for key, value in record.items()}


def request_messages(payload: Any) -> list[Fields]:
    """Bare text is the player's line. Empty if nothing in it can be told to be a message."""
    value = decoded(payload)
    if isinstance(value, str):
        if PRINTED_OBJECT.match(value) or CUT_SHORT.match(value):
            return list(filter(None, [as_message(value)]))
        return _labelled(value) or ([{"role": "user", "content": value}] if value.strip() else [])
    if message := _whole_message(value):
        return [message]
    if isinstance(value, dict):
        return _of_request(value)
    if not isinstance(value, list):
        return []
    if messages := [m for item in value if (m := as_message(decoded(item))) and not _is_tool(m)]:
        return messages
    if block_kind(first_item(value)) == "text":
        return [{"role": "user", "content": value}]
    return request_messages(value[0]) if len(value) == 1 else []


def _whole_message(value: Any) -> Fields | None:
    """A record that has a message among other things is not that message."""
    is_own = isinstance(value, dict) and not value.keys().isdisjoint({"role", "type"})
    return as_message(value) if is_own else None


def _of_request(body: Fields) -> list[Fields]:
    keyed = _by_key(body)
    history, asked = (
        next(filter(None, (request_messages(keyed[k]) for k in keys if k in keyed)), [])
        for keys in (HISTORIES, ASKED)
    )
    # Only a history that is still waiting for its line is followed by one.
    messages = history if history and history[-1]["role"] in ("user", "tool") else history + asked
    settings = first_of(body, "config", "generationConfig")
    return with_prompt(messages, first_prompt(body) or first_prompt(settings))


def first_prompt(record: Any) -> Any:
    keys = record if isinstance(record, dict) else ()
    return next((record[key] for key in keys if field_name(key) in PROMPTED and record[key]), None)


def with_prompt(messages: list[Fields], prompt: Any) -> list[Fields]:
    if not (prompt and messages) or role_named(messages[0]["role"]) == "system":
        return messages
    given = as_message({"role": "system", "content": prompt})
    return [given, *messages] if given else messages


def _is_tool(message: Fields) -> bool:
    """Langfuse lists the tools that a call may use among its messages."""
    content = first_item(message.get("content"))
    return message["role"] == "tool" and not content.keys().isdisjoint({"function", "description"})


def _labelled(text: str) -> list[Fields]:
    """Some tracers write the messages as one text, each after its role."""
    before, *parts = ROLE_LABEL.split(text)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [] if before else [{"role": role_named(r), "content": said.strip()} for r, said in pairs]


def response_messages(payload: Any) -> list[Fields]:
    """The reply, after any tool calls and results that led to it. Empty if there is none."""
    value = decoded(payload)
    if isinstance(value, str):
        if (chunks := chunks_in(value)) is not None:
            return _of_list(chunks)
        if PRINTED_OBJECT.match(value) or CUT_SHORT.match(value) or value == PRINTED_SILENCE:
            return list(filter(None, [as_message(value)]))
        return [{"role": "assistant", "content": value.removeprefix("assistant: ")}]
    if isinstance(value, list):
        return _of_list(value)
    if not isinstance(value, dict):
        return []
    if value.get("error"):
        return [FAILURE]
    if _is_filtered(value):
        return [FAILURE | {"dramaturg": {"failure": "refused"}}]
    if message := _whole_message(value):
        return [message]
    kept = {key: value[key] for key in KEPT if value.get(key)}
    keyed = _by_key(value)
    for key in (key for key in ANSWERED if key in keyed):
        # A reply that is itself JSON stays whole, for its speech to be found later.
        is_words = key in ("content", "text") and isinstance(keyed[key], str)
        found = [{"role": "assistant", "content": keyed[key]}] if is_words else None
        if found := found or response_messages(keyed[key]):
            calls = {"tool_calls": keyed["toolcalls"]} if keyed.get("toolcalls") else {}
            if key != "content" or found[-1].get("content") or not kept:
                return [*found[:-1], kept | calls | found[-1]]
    calls = kept or ({"tool_calls": keyed["toolcalls"]} if keyed.get("toolcalls") else {})
    return [calls | {"role": "assistant", "content": ""}] if calls else []


def _is_filtered(response: Fields) -> bool:
    """The service withheld the reply, which is no line of the character's."""
    reason = first_of(response, "finish_reason", "stop_reason", "finishReason")
    return str(reason).lower() in FILTERED


def _of_list(items: list[Any]) -> list[Fields]:
    if whole := whole_response(items):
        return response_messages(whole)
    if items and all(map(_is_block, items)):
        groups = (item["content"] if item.get("type") == "message" else [item] for item in items)
        return [{"role": "assistant", "content": [block for group in groups for block in group]}]
    found = [message for item in items for message in response_messages(item)]
    roles = [role_named(message["role"]) for message in found]
    if "user" in roles:
        # An agent gives back the whole conversation.
        return found[len(roles) - roles[::-1].index("user") :]
    if len(found) < 2 or "tool" in roles or any(m.get("tool_calls") for m in found):
        return found
    return [found[0] | {"choices": found[1:]}]


def _is_block(item: Any) -> bool:
    if not isinstance(item, dict) or item.keys() & {"message", "finish_reason", "index"}:
        return False
    if item.get("type") == "message":
        return isinstance(item.get("content"), list)
    is_known = block_kind(item) != "unnamed" and not role_named(item.get("type"))
    return is_known and not item.keys() & {"role", "kwargs", "generation_info"}
