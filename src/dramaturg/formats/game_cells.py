"""A table's cells of game state and actions."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dramaturg.core.actions import NOTHING, Action, State, read_actions
from dramaturg.core.pairs import read_pairs, typed
from dramaturg.formats.items import Notice
from dramaturg.formats.json_values import decoded
from dramaturg.formats.tables import NO_VALUE, number

STATE_COLUMN = "state."


def game_fields(cells: Mapping[str, str]) -> tuple[dict[str, Any], list[Notice]]:
    """A message's fields. A cell that holds something else is kept as metadata, and noted."""
    # An empty cell says that nothing was done, which a table with no such column does not.
    fields: dict[str, Any] = {"actions": ()} if "actions" in cells else {}
    filled = {part: cell for part, cell in cells.items() if cell and not NO_VALUE.fullmatch(cell)}
    for part, read in (("state", _state), ("actions", _actions)):
        if (cell := filled.get(part, "")).lower() not in NOTHING:
            try:
                fields[part] = read(cell)
            except ValueError:
                fields.setdefault("metadata", {})[part] = cell
    own_columns = {
        part.removeprefix(STATE_COLUMN): typed(cell)
        for part, cell in filled.items()
        if part.startswith(STATE_COLUMN)
    }
    if own_columns:
        fields["state"] = fields.get("state", {}) | _with_decimal_commas(own_columns)
    unread = fields.get("metadata", ())
    return fields, [Notice(f"cells could not be read as {part}") for part in unread]


def _state(cell: str) -> State:
    value = decoded(cell)
    return value if isinstance(value, dict) else _with_decimal_commas(read_pairs(cell))


def _actions(cell: str) -> tuple[Action, ...]:
    return tuple(
        action.model_copy(update={"arguments": _with_decimal_commas(action.arguments)})
        for action in read_actions(decoded(cell))
    )


def _with_decimal_commas(values: State) -> State:
    """A number that could be read in two ways stays text, which settles no condition."""
    read = dict(values)
    for name, value in values.items():
        if isinstance(value, str) and "," in value:
            with suppress(ValueError):
                read[name] = number(value, name)
    return read
