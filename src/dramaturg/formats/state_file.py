"""The state in which a game starts: given in Python, in a file or on the command line."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dramaturg.core.actions import State
from dramaturg.core.errors import InputError
from dramaturg.core.pairs import read_pairs, typed
from dramaturg.core.record import Record, validated
from dramaturg.formats.source import SourceFile

FILES = (".yaml", ".yml", ".json")
StateLike = Mapping[str, Any] | str | os.PathLike[str] | None


class _Start(Record):
    state: State


def read_state(given: StateLike) -> State:
    """From a mapping, a YAML or JSON file, a JSON object, or text such as `gold=5, armed=true`."""
    try:
        if isinstance(given, Mapping | None):
            return validated(_Start, {"state": dict(given or {})}).state
        if isinstance(given, str) and {"=", "{"} & set(given) and not given.endswith(FILES):
            return read_pairs(given)
    except ValueError as error:
        raise InputError(f"--state: {error}") from None
    return _from_file(SourceFile(Path(given).expanduser()))


def _from_file(source: SourceFile) -> State:
    records = [record for _, record in source.records()]
    if len(records) != 1 or not isinstance(records[0], dict):
        problem = next((str(each) for each in records if isinstance(each, ValueError)), "")
        raise source.error(problem or "should be YAML or JSON with a value for each name")
    state: State = _with_types(records[0]) if source.syntax == "yaml" else records[0]
    return state


def _with_types(value: Any) -> Any:
    """Our YAML keeps every value as text."""
    if isinstance(value, dict):
        return {name: _with_types(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_types(item) for item in value]
    return typed(value) if isinstance(value, str) else value
