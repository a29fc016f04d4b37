"""Edits an accepted file's text, keeping its writer's comments and layout."""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping

from dramaturg.core.accepted import Accepted, AcceptedFinding
from dramaturg.formats.yaml_edit import Edit


def _order(entry: AcceptedFinding) -> tuple[str, str, str]:
    return entry.character, entry.kind, entry.id


def with_entries(
    text: str, held: Accepted, add: Iterable[AcceptedFinding], remove: Collection[str]
) -> str:
    """`held` is what `text` says. Entries go in sorted, so that two branches seldom collide."""
    edit = Edit(text, "accepted")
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
    edit = Edit(text, "least_confidence")
    items = dict(zip(held.least_confidence, edit.section.items, strict=True))
    for kind, least in limits.items():
        if kind in items:
            edit.drop(items[kind])
        if least is not None:
            edit.add(items[kind].start if kind in items else edit.section.end, {kind: least})
    return edit.text()
