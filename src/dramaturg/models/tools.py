"""Offers a character's actions to a chat model: as tools, or as tags for it to write."""

import json
import re
from dataclasses import replace
from typing import Any

from dramaturg.converse.tags import Tags
from dramaturg.core.abilities import Ability
from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.messages import actions_in, answer_in

# How Ollama, vLLM, llama.cpp and routers say that a model or a server has no tools.
NO_TOOLS = re.compile(
    r"support (?:for )?(?:tools|tool.(?:use|call)|function.call)|enable-auto-tool-choice"
    r"|tools param requires|(?:unsupported|unknown|unrecognized)[\w ]{0,30}\W{0,4}tools\b"
    r"|(?:tools|tool.(?:use|calling)|function.calling)\W{1,4}(?:is |are )?not "
    r"(?:supported|enabled|allowed|permitted)",
    re.I,
)
HOW_TO_TAG = (
    "To do one of these things, end your reply with its tag, filled in. Nothing happens in the "
    "game without the tag. Write no tag for what you do not do."
)


def as_functions(request: Request) -> list[dict[str, Any]] | None:
    """In OpenAI's form, which Ollama shares."""
    tools = (described(tool, "parameters") for tool in request.tools)
    return [{"type": "function", "function": tool} for tool in tools] or None


def described(tool: Ability, schema_key: str) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.manual, schema_key: tool.arguments_schema}


def with_calls(completion: Completion, calls: Any) -> Completion:
    actions = actions_in(calls, completion)
    is_bare = bool(actions) and not answer_in(completion.text)
    return replace(completion, actions=actions, has_more_to_say=is_bare)


def asking_for_tags(request: Request) -> Request:
    """The request with its tools written into its instructions."""
    if not request.tools:
        return request
    lines = (f"- {_blank_tag(tool)} {tool.manual}".strip() for tool in request.tools)
    manual = Said("system", "\n".join([HOW_TO_TAG, *lines]))
    opening = int(request.messages[0].role == "system")
    messages = (*request.messages[:opening], manual, *request.messages[opening:])
    return replace(request, messages=messages, tools=())


def with_tags_read(completion: Completion, tools: tuple[Ability, ...]) -> Completion:
    """Only the names of `tools` make a tag, so a stage direction in brackets stays text."""
    if not tools:
        return completion
    names = "|".join(re.escape(tool.name) for tool in tools)
    tags = Tags(rf"(?i)\[ *({names}) *(?:[(:] *([^\n]{{0,500}}?)\)? *)?\]")
    try:
        text, actions = tags.taken_from(answer_in(completion.text), tools)
    except ValueError as error:
        raise CallFailure("unreadable", f"an action: {error}", spent=completion) from None
    if not actions:
        return completion
    return with_calls(
        replace(completion, text=text, raw=completion.raw or completion.text), actions
    )


def _blank_tag(tool: Ability) -> str:
    fields = tool.arguments_schema["properties"].items()
    return f"[{tool.name}({', '.join(f'{name}={_blank(field)}' for name, field in fields)})]"


def _blank(field: Any) -> str:
    field = field if isinstance(field, dict) else {}
    choices = (json.dumps(choice, ensure_ascii=False) for choice in field.get("enum", ()))
    return " or ".join(choices) or f"<{field.get('type', 'value')}>"
