"""Arguments and state as people and models type them: `item=sword, price=10`."""

import json
import re
from collections.abc import Sequence
from typing import Any

from dramaturg.core.conditions import TWO_READINGS, State

# An apostrophe opens no quotation.
QUOTED = r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'"""
NAMED = r"""\s*+["']?([\w-]++)["']?\s*+[=:]"""
PAIR = re.compile(
    rf"{NAMED}\s*+({QUOTED}|\[.*?\]|\{{.*?\}}|.*?)"
    rf"(?:\s*+[,;]?\s*+$|(?:\s*+[,;]|\s)(?={NAMED}))",
    re.S,
)
BARE = re.compile(rf"\s*+((?:{QUOTED})(?=\s*(?:[,;|]|$))|[^,;|]+)")
# The same, where a comma may group thousands.
BARE_OR_GROUPED = re.compile(BARE.pattern.replace("[^,;|]+", r"(?:[^,;|]|(?<=\d),\d{3}\b)+"))
MILLIONS = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}\1\d{3}")
LONGEST_PAIRS = 2000


def read_pairs(text: str) -> State:
    """Arguments or state, as a JSON object or as `item=sword, price=10`."""
    text = text.strip()
    if text.startswith("{"):
        value = typed(text)
        if isinstance(value, dict):
            return value
    pairs, place = {}, 0
    while place < len(text):
        if len(text) > LONGEST_PAIRS or not (found := PAIR.match(text, place)):
            raise ValueError(f"{text!r:.60} is neither a JSON object nor name=value pairs")
        pairs[found[1]], place = typed(found[2]), found.end()
    return pairs


def read_arguments(text: str, names: Sequence[str]) -> State:
    """As `read_pairs`, or bare values in the order of `names`: `sword, 10` or `sword, price=10`."""
    try:
        return read_pairs(text)
    except ValueError:
        if text.lstrip().startswith("{") or len(text) > LONGEST_PAIRS:
            raise
    values = BARE.findall(text) if len(names) > 1 else [text]
    if len(values) > len(names) > 1:
        values = BARE_OR_GROUPED.findall(text)
    spare = (f"value{n}" if n > 1 else "value" for n in range(1, len(values) + 1))
    arguments: State = {}
    for name, value in zip([*names, *spare], values, strict=False):
        is_named = value.partition("=")[0].strip() in names and "=" in value
        arguments |= read_pairs(value) if is_named else {name: typed(value.strip())}
    return arguments


def typed(text: str) -> Any:
    """A number, a truth value or other JSON where the text is one; else the text."""
    if TWO_READINGS.fullmatch(text):
        return text
    if grouped := MILLIONS.fullmatch(text):
        return int(text.replace(grouped[1], ""))
    try:
        word = text.lower() if text.lower() in ("true", "false") else text
        return json.loads(word, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return text[1:-1] if re.fullmatch(QUOTED, text) else text
