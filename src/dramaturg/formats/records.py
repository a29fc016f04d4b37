"""The base of readers whose files are a series of JSON or YAML records."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from dramaturg.core.record import field_name
from dramaturg.formats.items import BadRow, FileItem
from dramaturg.formats.json_values import Located
from dramaturg.formats.source import SourceFile

Fields = dict[str, Any]


class RecordReader:
    name: str
    keys: tuple[str, ...]
    """Keys that the first record has in this format."""

    def recognises(self, source: SourceFile) -> bool:
        return all(key in source.first for key in self.keys)

    def records(self, source: SourceFile) -> Iterator[Located]:
        return source.records()

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        for line, record in self.records(source):
            place = source.place(line)
            yield from attempt(place, self._checked, record, place, source)

    def _checked(self, record: Any, place: str, source: SourceFile) -> Iterable[FileItem]:
        return self.convert(as_fields(record), place, source)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterable[FileItem]:
        raise NotImplementedError


def attempt(place: str, convert: Callable[..., Iterable[Any]], *arguments: Any) -> list[Any]:
    """All that a record converts to, or one `BadRow`: a reader need not check each field's type."""
    try:
        return list(convert(*arguments))
    except ValueError as error:
        return [BadRow(place, str(error))]
    except KeyError as error:
        return [BadRow(place, f"{error} is missing")]
    except (TypeError, AttributeError, IndexError, OverflowError) as error:
        return [BadRow(place, f"a field has the wrong kind of value ({error})")]


def as_fields(record: Any) -> Fields:
    if isinstance(record, ValueError):
        raise record
    if not isinstance(record, dict):
        raise ValueError(f"should be an object, not {record!r:.60}")
    return record


def take(record: Fields, name: str) -> tuple[Any, Fields]:
    """A field in any letter case, and the rest of the record."""
    key = name if name in record else next((k for k in record if field_name(k) == name), name)
    return record.get(key), {other: value for other, value in record.items() if other != key}


def first_of(record: Fields, *names: str, default: Any = None) -> Any:
    return next((record[name] for name in names if record.get(name) is not None), default)


def first_item(value: Any) -> Fields:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], dict) else {}


def paragraphs(*parts: Any) -> str:
    """The parts that hold text, each once."""
    return "\n\n".join(dict.fromkeys(part.strip() for part in parts if part and part.strip()))
