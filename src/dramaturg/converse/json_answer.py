"""Finds the one JSON object that is a model's answer, among whatever else it wrote."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

LONGEST_ANSWER, MOST_OBJECTS = 100_000, 100
STRING_OR_BRACE = re.compile(r'"(?:\\.|[^"\\])*+"|[{}]', re.S)
TWO_ANSWERS = "it holds two different answers"


def parsed(answer: str, keys: Iterable[str] = ()) -> Any:
    """An object that has none of `keys` is a remark. Answers that differ are no answer."""
    names = "|".join(map(re.escape, keys)) or r"\w+"
    key = re.compile(rf"""[{{,\s]["'“]?(?:{names})["'”]?\s*:""", re.I)
    found = [_loaded(text, key) for text in _objects(answer, key)]
    if not found:
        raise ValueError(f"no JSON object with the keys asked for in {answer[:60]!r}")
    if any(other != found[0] for other in found):
        raise ValueError(TWO_ANSWERS)
    return found[0]


def _objects(answer: str, key: re.Pattern[str]) -> Iterator[str]:
    if len(answer) > LONGEST_ANSWER:
        raise ValueError("it is too long")
    end = 0
    for _ in range(MOST_OBJECTS):
        if (start := answer.find("{", end)) < 0:
            return
        if end := _end_of(answer, start):
            if _has_key(answer[start:end], key):
                yield answer[start:end]
            continue
        end = start + 1
        # Repair would close an answer that broke off, and so invent its ending.
        if re.match(r"\s*[\"']", answer[end:]) or key.match(answer, start):
            raise ValueError(f"no whole JSON object in {answer[start : start + 60]!r}")
    raise ValueError("it holds too many objects")


def _end_of(answer: str, start: int) -> int:
    depth = 0
    for found in STRING_OR_BRACE.finditer(answer, start):
        depth += (found[0] == "{") - (found[0] == "}")
        if not depth:
            return found.end()
    return 0


def _has_key(text: str, key: re.Pattern[str]) -> bool:
    try:
        # Written again, because a key may have escaped letters.
        return any(key.match(f'{{"{name}":') for name in json.loads(text))
    except (ValueError, RecursionError):
        return bool(key.search(text))


def _loaded(text: str, key: re.Pattern[str]) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except json.JSONDecodeError:
        import json_repair

        repaired = json_repair.loads(text)
    # Repair keeps only the last value of a repeated key.
    kept = json.dumps(repaired, ensure_ascii=False)
    if isinstance(repaired, list) or len(key.findall(text)) > len(key.findall(kept)):
        raise ValueError(TWO_ANSWERS)
    return repaired


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if any(fields[name] is not value and fields[name] != value for name, value in pairs):
        raise ValueError(TWO_ANSWERS)
    return fields
