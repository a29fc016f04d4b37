"""Which lore a turn triggers, by SillyTavern's rules."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from dramaturg.core.chat import estimated_tokens
from dramaturg.core.errors import InputError
from dramaturg.core.lore import LoreEntry
from dramaturg.text.words import is_unspaced

PATTERN_SECONDS = 0.25
DEEPEST_RECURSION = 10
WRITTEN_PATTERN = regex.compile(r"/(.+)/([gimsuy]*)", regex.DOTALL)
FLAGS = {"i": regex.I, "m": regex.M, "s": regex.S}
HIDDEN_KEY = regex.compile(r"\{\{hidden_key:([^{}]*)\}\}", regex.I)


class Triggered(NamedTuple):
    shown: list[LoreEntry]
    """The entries for the prompt, in order."""
    dropped: list[LoreEntry]
    """Those for which the budget had no room."""


def triggered(
    entries: Sequence[LoreEntry], lines: Sequence[str], replies: int, budget: int, seed: str
) -> Triggered:
    """`lines` are "Name: text", oldest first, and `replies` of them are the character's."""
    if not entries:
        return Triggered([], [])
    generator = random.Random(seed)
    waiting = sorted((entry for entry in entries if _is_due(entry, replies)), key=_rank)
    dropped: list[LoreEntry] = []
    chosen: list[LoreEntry] = []
    groups: set[str] = set()
    found_text = ""
    for depth in range(DEEPEST_RECURSION):
        matched = [
            entry
            for entry in waiting
            if (not depth or entry.triggered_by_others)
            and _is_triggered(
                entry, "\n".join([*lines[max(0, len(lines) - entry.scan_depth) :], found_text])
            )
        ]
        for entry in matched:
            waiting.remove(entry)
            if entry.group in groups or generator.random() * 100 >= entry.probability:
                continue
            budget -= estimated_tokens(entry.text)
            (dropped if budget < 0 else chosen).append(entry)
            groups |= {entry.group} - {""}
            found_text += f"\n{entry.text}" if entry.triggers_others else ""
        if not matched or budget < 0:
            break
    shown = (entry.model_copy(update={"text": HIDDEN_KEY.sub("", entry.text)}) for entry in chosen)
    return Triggered(sorted(shown, key=lambda entry: entry.order), dropped)


def _is_due(entry: LoreEntry, replies: int) -> bool:
    return entry.enabled and replies >= entry.after_replies and not replies % entry.every_replies


def _rank(entry: LoreEntry) -> tuple[bool, float, float]:
    priority = entry.order if entry.priority is None else entry.priority
    return not entry.constant, -priority, -entry.order


def _is_triggered(entry: LoreEntry, scanned: str) -> bool:
    def matches(key: str) -> bool:
        try:
            pattern = _pattern(key, entry.case_sensitive, entry.whole_words)
            return pattern.search(scanned, timeout=PATTERN_SECONDS) is not None
        except TimeoutError:
            raise InputError(
                f"The lore key {key} took more than {PATTERN_SECONDS} s to match; simplify it."
            ) from None

    if any(map(matches, entry.excluded_keys)):
        return False
    if entry.required_keys and not any(map(matches, entry.required_keys)):
        return False
    if entry.constant:
        return True
    if not any(map(matches, entry.keys)):
        return False
    found = [matches(key) for key in entry.secondary_keys]
    tests = {
        "any": any(found),
        "not_all": not all(found),
        "none": not any(found),
        "all": all(found),
    }
    return not found or tests[entry.secondary_test]


@lru_cache(maxsize=8192)
def _pattern(key: str, case_sensitive: bool, whole_words: bool) -> regex.Pattern[str]:
    # Compiling unrolls counted repeats, which no time limit covers.
    written = WRITTEN_PATTERN.fullmatch(key)
    if written and len(regex.findall(r"\{\d\d", key)) < 3 and not regex.search(r"\{\d{4}", key):
        try:
            return regex.compile(written[1], sum(FLAGS.get(flag, 0) for flag in set(written[2])))
        except (regex.error, RecursionError):
            pass  # SillyTavern, too, then takes the key as plain text.
    is_word = whole_words and " " not in key and not is_unspaced(key)
    literal = regex.escape(key)
    return regex.compile(
        rf"(?<!\w){literal}(?!\w)" if is_word else literal, 0 if case_sensitive else regex.I
    )
