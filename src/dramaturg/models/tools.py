"""Offers a character's actions to a chat model: as tools, or as tags for it to write."""

import re
from dataclasses import replace
from typing import Any

from dramaturg.converse.tags import Tags
from dramaturg.core.abilities import Ability, ability_named
from dramaturg.core.actions import Action
from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.messages import actions_in
from dramaturg.text.thinking import answer_in

# How Ollama, vLLM, llama.cpp and routers say that a model or a server has no tools.
NO_TOOLS = re.compile(
    r"support (?:for )?(?:tools|tool.(?:use|call)|function.call)|enable-auto-tool-choice"
    r"|tools param requires|(?:unsupported|unknown|unrecognized)[\w ]{0,30}\W{0,4}tools\b"
    r"|(?:tools|tool.(?:use|calling)|function.calling)\W{1,4}(?:is |are )?not "
    r"(?:supported|enabled|allowed|permitted)"
    # OpenAI's newer models take tools on this route only if they do not reason.
    r"|tools with \w+ are not supported",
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
    actions = tuple(action for action in actions if not _is_left_blank(action, tools))
    return with_calls(
        replace(completion, text=text, raw=completion.raw or completion.text), actions
    )


def _is_left_blank(action: Action, tools: tuple[Ability, ...]) -> bool:
    """A small model may copy a tag from its instructions, which is not to use it."""
    tool = ability_named(action.name, tools)
    fields = tool.arguments_schema["properties"] if tool else {}
    blanks = {name: _blank(field) for name, field in fields.items()}
    return bool(blanks) and action.arguments == blanks


def _blank_tag(tool: Ability) -> str:
    fields = tool.arguments_schema["properties"].items()
    return f"[{tool.name}({', '.join(f'{name}={_blank(field)}' for name, field in fields)})]"


def _blank(field: dict[str, Any]) -> str:
    choices = " or ".join(map(str, field.get("enum", ())))
    return f"<{choices or field.get('type', 'value')}>"
