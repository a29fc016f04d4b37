"""The base of readers whose files are a series of JSON or YAML records."""

from collections.abc import Iterable, Iterator
from typing import Any

from dramaturg.core.record import field_name
from dramaturg.formats.items import BadRow, Item
from dramaturg.formats.source import Source


class RecordReader:
    name: str
    keys: tuple[str, ...]
    """Keys that the first record has in this format."""

    def recognises(self, source: Source) -> bool:
        return all(key in source.first for key in self.keys)

    def read(self, source: Source) -> Iterator[Item]:
        for line, record in source.records():
            place = source.place(line)
            try:
                if isinstance(record, ValueError):
                    raise record
                if not isinstance(record, dict):
                    raise ValueError(f"should be an object with {', '.join(self.keys)}")
                yield from list(self.convert(record, place, source))
            except ValueError as error:
                yield BadRow(place, str(error))

    def convert(self, record: dict[str, Any], place: str, source: Source) -> Iterable[Item]:
        """Raises a ValueError that gives the cause, if the record is bad."""
        raise NotImplementedError


def take(record: dict[str, Any], name: str) -> tuple[Any, dict[str, Any]]:
    """A field in any letter case, and the rest of the record."""
    key = name if name in record else next((k for k in record if field_name(k) == name), name)
    return record.get(key), {other: value for other, value in record.items() if other != key}
