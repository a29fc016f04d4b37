"""A table's cells of game state and actions."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from dramaturg.core.actions import QUOTED, Action, read_actions, read_pairs, typed
from dramaturg.formats.items import Note
from dramaturg.formats.tables import NO_VALUE, number

# Up to a separator that is inside no quotation or bracket.
ONE_CALL = re.compile(rf"(?:\((?:{QUOTED}|[^)])*+\)|\{{[^\n]*\}}|[^;,\n])+")
NOTHING = ("none", "-", "–", "—")


def game_fields(cells: Mapping[str, str]) -> tuple[dict[str, Any], list[Note]]:
    """A message's fields. A cell that holds something else is kept as metadata, and noted."""
    fields: dict[str, Any] = {}
    filled = {part: cell for part, cell in cells.items() if cell and not NO_VALUE.fullmatch(cell)}
    for part, read in (("state", read_pairs), ("actions", _actions)):
        if (cell := filled.get(part)) and cell.lower() not in NOTHING:
            try:
                fields[part] = read(cell)
            except ValueError:
                fields.setdefault("metadata", {})[part] = cell
    if own_columns := dict(_state_columns(filled)):
        fields["state"] = fields.get("state", {}) | own_columns
    unread = fields.get("metadata", ())
    return fields, [Note(f"cells could not be read as {part}") for part in unread]


def _state_columns(cells: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    for part, cell in cells.items():
        if part.startswith("state."):
            yield part.removeprefix("state."), _value(cell)


def _value(cell: str) -> Any:
    """A number that could be read in two ways stays text, which no condition takes for one."""
    value = typed(cell)
    with suppress(ValueError):
        return number(cell, "") if isinstance(value, str) and "," in cell else value
    return value


def _actions(cell: str) -> tuple[Action, ...]:
    if cell.startswith(("[", "{")):
        return read_actions(json.loads(cell, strict=False))
    return read_actions([call for call in ONE_CALL.findall(cell) if call.strip()])
