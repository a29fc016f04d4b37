"""Repairs to what a model is sent, and to what it sends back."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dramaturg.core.chat import CallFailure, Completion, Said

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


def without_thinking(completion: Completion) -> Completion:
    """The answer alone. A template may supply the opening tag, so only the closing one is sure."""
    # Half of a character that a server cut in two cannot be stored.
    text = whole = completion.text.encode(errors="replace").decode()
    if not text.lstrip().startswith("{"):
        text = re.split(rf"</{THINKING}>", text, maxsplit=1)[-1]
    if re.match(rf"\s*<{THINKING}>", text) or not text.strip():
        detail = "thinking, but no answer" if whole.strip() else ""
        raise CallFailure("empty", detail, spent=completion)
    return replace(completion, text=text.strip(), raw=whole if text != whole else "")


def retrieved_texts(facts: Any) -> list[str] | None:
    if facts is None:
        return None
    listed = facts if isinstance(facts, list | tuple) else [facts]
    return [
        str(f.get("text") or f.get("content") or f) if isinstance(f, dict) else str(f)
        for f in listed
    ]
