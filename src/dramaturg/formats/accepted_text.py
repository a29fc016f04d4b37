"""Edits an accepted file's text line by line, so that all else stays as its writer typed it."""

import re
from bisect import bisect
from collections.abc import Collection, Iterable, Mapping
from textwrap import indent
from typing import NamedTuple

import yaml

from dramaturg.core.accepted import Accepted, AcceptedFinding
from dramaturg.core.record import field_name
from dramaturg.formats.yaml_values import LOADER, with_plain_spaces

INDENT = 2
UNWRAPPED = 1_000_000
EMPTY_VALUE = re.compile(r":\s*(?:\[\s*\]|\{\s*\}|null|~)(?=\s|$)")


class Section(NamedTuple):
    """Where a top-level key and its items are, in lines from 0."""

    start: int
    items: list[range]
    column: int

    @property
    def end(self) -> int:
        return self.items[-1].stop if self.items else self.start + 1


class _Edit:
    def __init__(self, text: str, key: str) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self._added: dict[int, list[str]] = {}
        self._dropped: set[int] = set()
        self.section = self._find(text, key)

    def _find(self, text: str, key: str) -> Section:
        root = yaml.compose(with_plain_spaces(text), Loader=LOADER)
        for name, node in root.value if root else ():
            if field_name(name.value) != key:
                continue
            start = name.start_mark.line
            if isinstance(node, yaml.ScalarNode) or not node.value:
                self.lines[start] = EMPTY_VALUE.sub(":", self.lines[start], count=1)
                return Section(start, [], INDENT)
            spans = [n if isinstance(n, tuple) else (n, n) for n in node.value]
            items = [range(first.start_mark.line, _end(last)) for first, last in spans]
            return Section(start, items, node.start_mark.column)
        self.lines += ["", f"{key}:"]
        return Section(len(self.lines) - 1, [], INDENT)

    def add(self, line: int, value: object) -> None:
        block = yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=UNWRAPPED)
        self._added.setdefault(line, []).append(indent(block, " " * self.section.column))

    def drop(self, item: range) -> None:
        self._dropped.update(n for n in item if not self.lines[n].lstrip().startswith("#"))

    def text(self) -> str:
        kept = ["" if n in self._dropped else f"{line}\n" for n, line in enumerate(self.lines)]
        return "".join("".join(self._added.get(n, ())) + line for n, line in enumerate([*kept, ""]))


def _end(node: yaml.Node) -> int:
    """A block's own end mark lies past the comments that follow it."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        return _end(node.value[-1][1])
    return int(node.end_mark.line + bool(node.end_mark.column))


def _order(entry: AcceptedFinding) -> tuple[str, str, str]:
    return entry.character, entry.kind, entry.id


def with_entries(
    text: str, held: Accepted, add: Iterable[AcceptedFinding], remove: Collection[str]
) -> str:
    """`held` is what `text` says. Entries go in sorted, so that two branches seldom collide."""
    edit = _Edit(text, "accepted")
    items = edit.section.items
    for entry, item in zip(held.accepted, items, strict=True):
        if entry.id in remove:
            edit.drop(item)
    # A new entry goes right after the one before, since a comment is about what follows it.
    places = [edit.section.start + 1, *(item.stop for item in items)]
    for entry in sorted(add, key=_order):
        edit.add(places[bisect(held.accepted, _order(entry), key=_order)], [entry.data()])
    return edit.text()


def with_least_confidence(text: str, held: Accepted, limits: Mapping[str, float | None]) -> str:
    edit = _Edit(text, "least_confidence")
    items = dict(zip(held.least_confidence, edit.section.items, strict=True))
    for kind, least in limits.items():
        if kind in items:
            edit.drop(items[kind])
        if least is not None:
            edit.add(items[kind].start if kind in items else edit.section.end, {kind: least})
    return edit.text()
