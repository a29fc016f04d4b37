"""Repairs to what a model is sent, and to what it sends back."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dramaturg.core.actions import Action, read_actions
from dramaturg.core.chat import CallFailure, Completion, Said
from dramaturg.core.record import storable
from dramaturg.text.thinking import answer_in

OPENER = "(The conversation begins.)"
SILENCE = "(Silence.)"
THINKING = r"(?:think|thinking|reasoning)"


def alternating(messages: Iterable[Said]) -> list[Said]:
    """At most one system turn, first; then user and assistant in turn, ending on the user."""
    repaired: list[Said] = []
    for role, content in messages:
        if role == "system" and repaired and repaired[-1].role != "system":
            role = "user"
        if not content.strip():
            continue
        if repaired and repaired[-1].role == role:
            content = f"{repaired.pop().content}\n\n{content}"
        elif role == "assistant" and (not repaired or repaired[-1].role == "system"):
            repaired.append(Said("user", OPENER))
        repaired.append(Said(role, content))
    if not repaired or repaired[-1].role != "user":
        repaired.append(Said("user", SILENCE if len(repaired) > 1 else OPENER))
    return repaired


def without_system(messages: list[Said]) -> list[Said]:
    return alternating(Said("user" if role == "system" else role, text) for role, text in messages)


def with_thinking(text: str, thinking: object) -> str:
    """A completion's `raw`, from a server that sends the thinking apart."""
    return f"<think>{thinking}</think>{text}" if thinking else ""


def without_thinking(completion: Completion, wants_json: bool = False) -> Completion:
    # Half of a character that a server cut in two cannot be stored.
    text, raw = (t.encode(errors="replace").decode() for t in (completion.text, completion.raw))
    whole = raw or text
    answer = answer_in(text) or (_json_for_thinking(whole) if wants_json else "")
    if not (answer or completion.actions):
        detail = "thinking, but no answer" if whole.strip() else ""
        raise CallFailure("empty", detail, spent=completion)
    return replace(completion, text=answer, raw=whole if answer != whole.strip() else "")


def _json_for_thinking(whole: str) -> str:
    """LM Studio holds the thinking to the schema. JSON among other thoughts is only a draft."""
    inner = re.sub(rf"^\s*<{THINKING}>|</{THINKING}>\s*$", "", whole).strip()
    inner = inner.removeprefix("```json").strip("`").strip()
    try:
        return inner if isinstance(json.loads(inner, strict=False), dict) else ""
    except (ValueError, RecursionError):
        return ""


def actions_in(calls: Any, spent: Completion | None = None) -> tuple[Action, ...]:
    try:
        return read_actions(calls)
    except ValueError as error:
        raise CallFailure("unreadable", f"an action: {error}", spent=spent) from None


def game_reply(text: str, facts: Any, calls: Any, state: Any) -> Completion:
    """What a game's endpoint or a function gave."""
    spoken = Completion(text, retrieved=storable(retrieved_texts(facts)))
    if not isinstance(state, dict | None):
        raise CallFailure("unreadable", f"the state is not a table: {state!s:.200}", spent=spoken)
    return replace(spoken, actions=actions_in(calls, spoken), state=storable(state or {}))


def retrieved_texts(facts: Any) -> list[str] | None:
    if facts is None:
        return None
    listed = facts if isinstance(facts, list | tuple) else [facts]
    return [
        str(f.get("text") or f.get("content") or f) if isinstance(f, dict) else str(f)
        for f in listed
    ]
