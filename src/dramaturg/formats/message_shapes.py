"""One message, as any API or framework writes it, in OpenAI's shape."""

import re
from typing import Any

from dramaturg.core.conversation import ROLE_ALIASES, USUAL_KEYS
from dramaturg.formats.records import Fields, first_of

ROLES = {
    **{role: role for role in ("system", "user", "assistant", "tool")},
    **ROLE_ALIASES,
    "chatbot": "assistant",
}
TEXTS = ("text", "input_text", "output_text", "refusal")
CALL_KEYS = ("functionCall", "function_call", "toolUse")
RESULT_KEYS = ("functionResponse", "function_response", "toolResult")
# Where the frameworks put a message inside a record of its own.
ENVELOPES = ("kwargs", "data", "message")
# LlamaIndex's messages are traced as Python prints them.
PRINTED = re.compile(r"ChatMessage\(role=<MessageRole\.(\w+)")
STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
PRINTED_WORDS = re.compile(rf"\b(?:text|content)={STRING}")
PRINTED_CALL = re.compile(rf"tool_name='([^']+)', tool_kwargs={STRING}")


def role_named(name: Any) -> str | None:
    """Also from a class's name, such as AIMessageChunk or MessageRole.USER."""
    word = str(name).strip().lower().rpartition(".")[2]
    return ROLES.get(word.removesuffix("chunk").removesuffix("message"))


def block_kind(block: Any) -> str:
    """Text, a call, a result, or else what the block calls itself."""
    if not isinstance(block, dict):
        return "text"
    kind = str(first_of(block, "type", "block_type", "part_kind", default=""))
    if block.get("thought"):
        return "thinking"
    if any(map(block.get, RESULT_KEYS)) or kind.endswith(("result", "call_output", "_response")):
        return "result"
    is_call = kind.endswith(("tool_use", "call")) or kind == "function" or "toolName" in block
    if is_call or any(map(block.get, CALL_KEYS)):
        return "call"
    return "text" if kind in TEXTS or (not kind and "text" in block) else kind or "unnamed"


def is_usual(value: Any) -> bool:
    """Whether it is a role and a text, and no more."""
    return (
        isinstance(value, dict) and value.keys() == USUAL_KEYS and isinstance(value["content"], str)
    )


def as_message(value: Any) -> Fields | None:
    """None if it does not say who speaks."""
    if isinstance(value, list | tuple):
        role = len(value) == 2 and isinstance(value[0], str) and role_named(value[0])
        return {"role": role, "content": value[1]} if role else None
    if not isinstance(value, dict):
        return _of_printed(value) if isinstance(value, str) else None
    if is_usual(value):
        return value
    if value.get("role"):
        return _with_content(value)
    role = _role_of_class(value)
    if inner := next((value[key] for key in ENVELOPES if isinstance(value.get(key), dict)), None):
        return _with_content({"role": role} | inner) if role else as_message(inner)
    if role:
        return _with_content(value | {"role": role})
    if "type" in value and (kind := block_kind(value)) in ("call", "result"):
        return {"role": "assistant" if kind == "call" else "tool", "content": [value]}
    return None


def _of_printed(text: str) -> Fields | None:
    if not (found := PRINTED.match(text)):
        return None
    words = "\n".join(map(_unescaped, PRINTED_WORDS.findall(text)))
    calls = [
        {"name": name, "arguments": _unescaped(given)} for name, given in PRINTED_CALL.findall(text)
    ]
    return {"role": found[1], "content": words, "tool_calls": calls}


def _unescaped(quoted: str) -> str:
    text = quoted[1:-1].encode("latin-1", "backslashreplace").decode("unicode_escape", "replace")
    return text.encode(errors="replace").decode()


def _role_of_class(value: Fields) -> str | None:
    """LangChain says who speaks by a message's type, or by the path of its class."""
    path = value.get("id")
    is_message = value.keys() & {"content", *ENVELOPES}
    name = path[-1] if isinstance(path, list) and path else value.get("type")
    return role_named(name) if is_message else None


def _with_content(message: Fields) -> Fields:
    """With its words under `content`, and its calls under `tool_calls`."""
    found = dict(message)
    if not found.get("content"):
        for key in ("parts", "blocks", "contents", "text", "message"):
            if isinstance(found.get(key), str | list):
                found["content"] = found.pop(key)
                break
    if isinstance(content := found.get("content"), dict):
        found["content"] = content.get("parts", [content])
    extra = found.get("additional_kwargs")
    calls = found.get("toolCalls") or (isinstance(extra, dict) and extra.get("tool_calls"))
    return found | {"tool_calls": calls} if calls and not found.get("tool_calls") else found
