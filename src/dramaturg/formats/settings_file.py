"""A YAML or JSON file whose records all have one of our own shapes, such as a phrase list."""

import os
from collections import Counter
from pathlib import Path

from dramaturg.core.record import Shape, validated
from dramaturg.formats.source import SourceFile


def read_records(
    path: str | os.PathLike[str], model: type[Shape], notes: Counter[str] | None = None
) -> list[Shape]:
    source = SourceFile(Path(path).expanduser())
    records = records_in(source, model)
    if notes is not None:
        notes.update(dict.fromkeys(source.notes, 0))
    return records


def records_in(source: SourceFile, model: type[Shape]) -> list[Shape]:
    found = []
    for line, record in source.records():
        try:
            if isinstance(record, ValueError):
                raise record
            found.append(validated(model, record))
        except ValueError as error:
            raise source.error(f"line {line}: {error}") from None
    if not found:
        raise source.error(f"should be YAML or JSON with the keys {', '.join(model.model_fields)}")
    return found
