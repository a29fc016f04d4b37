"""Expands a card's macros once, as plain text."""

import random
import re
from collections import Counter
from typing import Any

from dramaturg.core.character import PLAYER, Character
from dramaturg.core.record import validated

MACRO = re.compile(r"\{\{((?:[^{}]|\{\{\w+\}\}){0,2000})\}\}|<(bot|char|user)>", re.I)
SILENT = re.compile(r"//|comment:|trim$|noop$", re.I)
DICE = re.compile(r"roll[: ]\s*(?:(\d{0,2})d)?([1-9]\d{0,5})$", re.I)
UNTOUCHED = ("name", "nickname", "id", "aliases", "metadata", "player")


def expanded(character: Character, user_name: str | None, notes: Counter[str]) -> Character:
    """Random macros are seeded by their own text, so both sides of a comparison get one prompt."""
    player = user_name or character.player
    own = character.nickname or character.name
    names = {"char": own, "bot": own, "user": player, "newline": "\n"}

    def replacement(found: re.Match[str], field: str) -> str:
        body = (found[1] or found[2] or "").strip()
        kind, _, rest = body.partition(":")
        kind, generator = kind.lower(), random.Random(body)
        if kind in names and not rest:
            return names[kind]
        if kind in ("random", "pick") and rest:
            options = rest[1:].split("::") if rest.startswith(":") else re.split(r"(?<!\\),", rest)
            return MACRO.sub(
                lambda inner: replacement(inner, field),
                generator.choice(options).strip().replace("\\,", ","),
            )
        if dice := DICE.match(body):
            return str(sum(generator.randint(1, int(dice[2])) for _ in range(int(dice[1] or 1))))
        if kind == "reverse":
            return rest[::-1]
        if kind.startswith("random_user_"):
            return player
        # These two are settled when the prompt is built.
        if (kind, field) in (("original", "system_prompt"), ("hidden_key", "lore")):
            return found[0]
        if SILENT.match(body) or kind in ("original", "hidden_key"):
            return ""
        notes[f"× the unknown macro {found[0]:.40}, kept as written"] += 1
        return found[0]

    def walk(value: Any, field: str) -> Any:
        if isinstance(value, str):
            return MACRO.sub(lambda found: replacement(found, field), value.replace("\r\n", "\n"))
        if isinstance(value, dict):
            return {key: walk(item, field) for key, item in value.items()}
        if isinstance(value, list):
            items = (walk(item, field) for item in value)
            return [
                i
                for i in items
                if not (isinstance(i, dict) and "text" in i and not i["text"].strip())
            ]
        return value

    data = character.data()
    changed = {key: value if key in UNTOUCHED else walk(value, key) for key, value in data.items()}
    if player != PLAYER:
        changed["player"] = player
    return character if changed == data else validated(Character, changed)
