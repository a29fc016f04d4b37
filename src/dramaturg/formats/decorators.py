"""The @@ lines of a lore entry, from Character Card V3 and RisuAI, as fields of the entry."""

import re
from collections.abc import Callable
from contextlib import suppress

from dramaturg.formats.records import Fields

DECORATOR = re.compile(r"(?m)^[ \t]*@@(@?)(\w+)[ \t]*(.*)\n?")
POSITIONS = {"before_desc": "before"} | dict.fromkeys(
    ("after_desc", "personality", "scenario"), "after"
)
ROLES = {role: role for role in ("system", "user", "assistant")}


def _count(value: str, least: int = 0) -> int:
    return max(least, int(value))


def _keys(value: str) -> list[str]:
    return [key.strip() for key in value.split(",") if key.strip()]


# Where two set one field, the later in this table wins, as the specification ranks them.
SETTINGS: dict[str, Callable[[str], Fields]] = {
    "end": lambda _: {"position": "depth", "depth": 0},
    "depth": lambda value: {"position": "depth", "depth": _count(value)},
    "position": lambda value: {"position": POSITIONS[value]},
    "role": lambda value: {"role": ROLES[value]},
    "scan_depth": lambda value: {"scan_depth": _count(value)},
    "match_full_word": lambda _: {"whole_words": True},
    "match_partial_word": lambda _: {"whole_words": False},
    "additional_keys": lambda value: {"required_keys": _keys(value)},
    "exclude_keys": lambda value: {"excluded_keys": _keys(value)},
    "activate_only_after": lambda value: {"after_replies": _count(value)},
    "activate_only_every": lambda value: {"every_replies": _count(value, 1)},
    "probability": lambda value: {"probability": min(100.0, max(0.0, float(value)))},
    "priority": lambda value: {"priority": int(value)},
    "ignore_on_max_context": lambda _: {"priority": -1000},
    "dont_activate": lambda _: {"enabled": False},
    "activate": lambda _: {"constant": True, "probability": 100},
}
# What @@activate overrules.
CONDITIONS = {
    "dont_activate",
    "additional_keys",
    "exclude_keys",
    "activate_only_after",
    "activate_only_every",
}


def decorated(content: str) -> tuple[str, Fields, list[str]]:
    """The text without its decorators, the fields that they set, and those that set none."""
    applied: dict[str, Fields] = {}
    ignored: list[str] = []
    is_met = False
    for is_fallback, name, value in DECORATOR.findall(content):
        if is_fallback and is_met:
            continue
        is_met = False
        with suppress(KeyError, ValueError):
            applied.setdefault(name, SETTINGS[name](value.strip()))
            is_met = True
        ignored += [] if is_met else [name]
    overruled = CONDITIONS if "activate" in applied else set()
    settings = (applied[name] for name in SETTINGS if name in applied.keys() - overruled)
    return DECORATOR.sub("", content), {k: v for each in settings for k, v in each.items()}, ignored
