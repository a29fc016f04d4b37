"""Paths into JSON, such as `turns[].text`, and the rows that the user's paths lead to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from dramaturg.formats.columns import chosen_columns, heading_key
from dramaturg.formats.items import Notice
from dramaturg.formats.json_values import Located, decoded
from dramaturg.formats.source import SourceFile

STEP = re.compile(r"""[^.\[\]/"']+""")
# So many records are looked through for a path, since a log may open with other events.
SAMPLE = 1000
KEYS_SHOWN = 40
Path = Sequence[str]


class Found(NamedTuple):
    value: Any
    route: tuple[str | int, ...]
    """The keys and positions that lead to it."""
    holder: Any


def steps_of(path: str) -> list[str]:
    """`$.turns[*].text`, `turns[].text` and `turns.text` all lead to each turn's text."""
    return STEP.findall(path.removeprefix("$").replace("[*]", ""))


def values_at(record: Any, path: str) -> list[Any]:
    return [found.value for found in _walk(record, steps_of(path))]


def value_at(record: Any, *paths: str) -> Any:
    """The first value at any of the paths; "" if there is none."""
    found = (each.value for path in paths for each in _walk(record, steps_of(path)))
    return next((value for value in found if value != ""), "")


def _walk(
    value: Any, steps: Path, route: tuple[str | int, ...] = (), holder: Any = None
) -> Iterator[Found]:
    if not steps:
        yield from () if value is None else (Found(value, route, holder),)
        return
    value = decoded(value)
    if isinstance(value, list):
        is_index = bool(re.fullmatch(r"-?\d+", steps[0]))
        places = range(len(value))
        for n in places[int(steps[0]) :][:1] if is_index else places:
            yield from _walk(value[n], steps[is_index:], route if is_index else (*route, n), value)
    elif isinstance(value, dict):
        for key, taken in _keys(value, steps):
            place = key if steps[0] != "*" else WildcardKey(key)
            yield from _walk(value[key], steps[taken:], (*route, place), value)


class WildcardKey(str):
    """A key that `*` stood for, which counts items as a position in a list does."""


def _keys(record: Mapping[Any, Any], steps: Path) -> list[tuple[Any, int]]:
    """The keys that the next steps mean, and how many steps: a key may have dots in it."""
    if steps[0] == "*":
        return [(key, 1) for key in record]
    if steps[0] in record:
        return [(steps[0], 1)]
    wanted = {heading_key("".join(steps[:n])): n for n in range(1, len(steps) + 1)}
    keys = ((key, wanted.get(heading_key(str(key)), 0)) for key in record)
    return [pair for pair in keys if pair[1]][:1]


def _items(found: Found) -> list[tuple[str | int, ...]]:
    """The items of lists that a value lies in, the outermost first."""
    places = enumerate(found.route, 1)
    return [found.route[:n] for n, step in places if isinstance(step, int | WildcardKey)]


class PathRows:
    """A flat record for each text. Other parts come from the text's own item, or those round it."""

    def __init__(self, source: SourceFile, headings: Mapping[str, tuple[str, ...]]) -> None:
        chosen = chosen_columns(source.options.columns)
        self._source, self._chosen = source, chosen
        self._paths = {part: path for part, path in chosen.items() if path and part in headings}
        self._sessions = {"conversation", *headings["conversation"]}
        self._textless = 0

    def exist(self) -> bool:
        lacking = set(self._paths.values())
        for _, record in islice(self._source.records(), SAMPLE if "text" in self._paths else 0):
            lacking = {path for path in lacking if not values_at(record, path)}
            if not lacking:
                return True
        return False

    def __iter__(self) -> Iterator[Located]:
        for number, (line, record) in enumerate(self._source.records(), 1):
            rows = [record] if isinstance(record, ValueError) else list(self._rows(record, number))
            self._textless += not rows
            yield from ((line, row) for row in rows)

    def notes(self) -> Iterator[Notice]:
        if self._textless:
            yield Notice(f"records have nothing at '{self._paths['text']}'", self._textless)

    def _rows(self, record: Any, number: int) -> Iterator[dict[str, Any]]:
        others = {
            path: {(_items(f) or [()])[-1]: f.value for f in _walk(record, steps_of(path))}
            for path in self._paths.values()
        }
        scenes: dict[Any, int] = {}
        for text in _walk(record, steps_of(self._paths["text"])):
            items = [(), *_items(text)]
            row = {
                path: next((values[item] for item in items[::-1] if item in values), "")
                for path, values in others.items()
            }
            row |= self._beside(text)
            is_grouped = "conversation" in self._chosen or self._sessions & {*map(heading_key, row)}
            if len(items) > 1 and not is_grouped:
                scene = scenes.setdefault(items[-2], len(scenes) + 1)
                row["conversation"] = f"{self._source.stem}-{number}" + f".{scene}" * (scene > 1)
            yield row

    def _beside(self, text: Found) -> dict[str, Any]:
        """The text's neighbours that no path names, whose parts are guessed as in any table."""
        named = {heading_key(step) for path in self._paths.values() for step in steps_of(path)}
        beside = text.holder.items() if isinstance(text.holder, dict) else ()
        return {key: value for key, value in beside if heading_key(str(key)) not in named}


def leaf_paths(value: Any, path: str = "") -> Iterator[str]:
    value = decoded(value)
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from leaf_paths(item, f"{path}.{key}" if path else str(key))
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        for item in value[:KEYS_SHOWN]:
            yield from leaf_paths(item, f"{path}[]")
    elif path:
        yield path


def advice_on(record: Any) -> str:
    keys = list(dict.fromkeys(f"{path:.80}" for path in leaf_paths(record)))
    if not keys:
        return "This record is no object with keys"
    more = f" and {len(keys) - KEYS_SHOWN} more" if len(keys) > KEYS_SHOWN else ""
    return (
        f"This record has {', '.join(keys[:KEYS_SHOWN])}{more}. If it is a log, name its paths "
        "with --columns text=…,speaker=…,conversation=…"
    )
