"""Langfuse's traces and observations: a download, a table's export, or a page from its API."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dramaturg.formats.calls.attributes import dotted, exchange_in, kind_of
from dramaturg.formats.calls.labels import labelled, seconds
from dramaturg.formats.calls.payloads import request_messages, response_messages
from dramaturg.formats.columns import heading_key
from dramaturg.formats.csv_rows import headed_rows
from dramaturg.formats.items import FileItem, TraceSpan
from dramaturg.formats.json_values import Located, decoded
from dramaturg.formats.records import Fields, RecordReader, first_item, first_of
from dramaturg.formats.source import SourceFile

OBSERVATION_KEYS = frozenset({"traceid", "type", "output"})
# Keys of Langfuse's own. A table of anyone's may have an id, an input and an output.
TRACE_KEYS = frozenset({"bookmarked", "htmlpath", "release", "observations", "projectid", "tags"})
STEP_KEYS = frozenset({"parentobservationid", "starttime", "modelparameters"})
TYPES = re.compile(r"GENERATION|SPAN|EVENT|AGENT|TOOL|CHAIN|RETRIEVER")
# Some versions write text that has no comma as JSON, and not as a CSV cell.
UNDOUBLED_CELL = re.compile(r'(?<![^,])"[^",\\]*+(?:\\.[^",\\]*+)+"(?=,|$)')
QUOTED_CELL = re.compile(r'".*"', re.S)


class Export(RecordReader):
    name = "Langfuse export"

    def recognises(self, source: SourceFile) -> bool:
        record = next((row for _, row in islice(self.records(source), 1)), None)
        first = source.first_as_written if source.has_records else record
        return isinstance(first, dict) and any(_is_ours(row) for row in islice(_rows(first), 2))

    def records(self, source: SourceFile) -> Iterator[Located]:
        if source.has_records:
            return source.records()
        rows = headed_rows(source, lambda header: _is_ours(dict.fromkeys(header)), _mended)
        return ((line, _of_cells(row)) for line, row in rows)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        return (_span(row, place, source) for row in _rows(record))


def _is_ours(row: Fields) -> bool:
    keys = set(map(heading_key, row))
    is_observation = keys >= OBSERVATION_KEYS and bool(
        keys & STEP_KEYS or TYPES.fullmatch(str(row.get("type")))
    )
    is_dated = "timestamp" in keys and bool(keys & TRACE_KEYS or {"name", "sessionid"} <= keys)
    is_trace = {"id", "input", "output"} <= keys and (is_dated or "istrace" in keys)
    return is_observation or is_trace


def _rows(record: Fields) -> Iterator[Fields]:
    """A trace lists its observations without their messages, which come beside it."""
    if isinstance(record.get("trace"), dict):
        yield from _rows(record["trace"] | {"is_trace": True})
    elif "id" in record:
        yield record
    for key in ("data", "traces", "observations"):
        if first_item(record.get(key)):
            yield from (row for item in record[key] for row in _rows(item))


def _mended(line: str) -> str:
    return UNDOUBLED_CELL.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', line)


def _of_cells(row: Any) -> Any:
    """Langfuse writes each cell as JSON, with text in quotes."""
    if not isinstance(row, dict):
        return row
    return {
        key: None if cell in ("", '""', "null") else _unquoted(cell) for key, cell in row.items()
    }


def _unquoted(value: Any) -> Any:
    try:
        is_quoted = isinstance(value, str) and QUOTED_CELL.fullmatch(value)
        return json.loads(value).encode(errors="replace").decode() if is_quoted else value
    except ValueError:
        return value


def _span(row: Fields, place: str, source: SourceFile) -> TraceSpan:
    keyed = {heading_key(key): value for key, value in row.items()}
    own, parent = str(keyed["id"]), str(keyed.get("parentobservationid") or "")
    span = TraceSpan(place, trace=str(keyed.get("traceid") or own), id=own, parent=parent)
    span.kind = kind_of({"span_kind": keyed.get("type")}, not parent)
    span.start = seconds(first_of(keyed, "starttime", "timestamp"))
    span.end, span.has_failed = seconds(keyed.get("endtime")), keyed.get("level") == "ERROR"
    metadata = decoded(keyed.get("metadata"))
    given = decoded(metadata.get("attributes")) if isinstance(metadata, dict) else None
    attributes = dotted(given) if isinstance(given, dict) else {}
    if span.kind != "other":
        asked, answered = (_unquoted(keyed.get(key)) for key in ("input", "output"))
        request, response = exchange_in(attributes)
        # Attributes may be cut short, but have the messages where the input has only arguments.
        span.request = max(request_messages(asked), request, key=len)
        span.response = response_messages(answered) or response or _structured(answered, span)
    if model := first_of(keyed, "model", "providedmodelname"):
        span.fields = {"model": str(model)}
    span = labelled(span, source, row, attributes)
    if span.kind == "turn" and not span.agent:
        span.agent = str(keyed.get("name") or "")
    return span


def _structured(output: Any, span: TraceSpan) -> list[Fields]:
    value = decoded(output)
    is_reply = isinstance(value, dict) and value and span.request and "messages" not in value
    return [{"role": "assistant", "content": json.dumps(value)}] if is_reply else []
