"""OpenTelemetry spans and events: OTLP JSON, the SDKs' console output, Phoenix's and Jaeger's."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dramaturg.formats.calls.attributes import (
    CHOICE,
    MODELS,
    dotted,
    exchange_in,
    exchange_of_events,
    kind_of,
)
from dramaturg.formats.calls.labels import labelled, seconds
from dramaturg.formats.csv_rows import headed_rows
from dramaturg.formats.items import BadRow, FileItem, TraceSpan
from dramaturg.formats.json_values import Located, decoded
from dramaturg.formats.records import Fields, as_fields, attempt, first_item, first_of
from dramaturg.formats.source import SourceFile

# The lists that hold spans and events, from the outermost in.
GROUPS = (
    *("resourceSpans", "resource_spans", "resourceLogs", "resource_logs", "batches", "data"),
    *("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "scopeLogs", "scope_logs"),
    *("spans", "logRecords", "log_records"),
)
IDS = ("spanId", "span_id", "spanID", "context.span_id")
TRACES = ("traceId", "trace_id", "traceID", "context.trace_id")
PARENTS = ("parentSpanId", "parent_span_id", "parent_id")
STARTS = ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime")
ENDS = ("endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime")
LOGGED_AT = ("timeUnixNano", "observedTimeUnixNano", "timestamp", "observed_timestamp")
EVENT_NAMES = ("eventName", "event_name")
COLUMN = "attributes."


class Spans:
    name = "OpenTelemetry or OpenInference trace"

    def recognises(self, source: SourceFile) -> bool:
        if source.has_records:
            first = source.first_as_written
        else:
            first = next((row for _, row in islice(_records(source), 1)), {})
        return isinstance(first, dict) and (
            not first.keys().isdisjoint({*GROUPS[:4], "resourceMetrics"})
            or any(map(_is_span_or_event, islice(_leaves(first), 1)))
        )

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        events = Events(source)
        for line, record in _records(source):
            place = source.place(line)
            for leaf in attempt(place, lambda given: _leaves(as_fields(given)), record):
                is_bad = isinstance(leaf, BadRow)
                yield from [leaf] if is_bad else attempt(place, _read, leaf, place, events)
        yield from events.unanswered()


class Events:
    """Gathers the events of each call, which the older convention logs apart from its span."""

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self._waiting: dict[tuple[str, str], list[tuple[str, Fields]]] = defaultdict(list)
        self._places: dict[tuple[str, str], str] = {}

    def add(self, name: str, record: Fields, attributes: Fields, place: str) -> Iterator[TraceSpan]:
        key = _id(record, TRACES), _id(record, IDS)
        body = decoded(_plain(record.get("body")))
        self._waiting[key].append(
            (name, attributes | body if isinstance(body, dict) else attributes)
        )
        self._places.setdefault(key, place)
        if name == CHOICE or not name.endswith((".message", ".prompt")):
            span = self._span(key)
            span.start = seconds(first_of(record, *LOGGED_AT))
            yield labelled(span, self.source, attributes)

    def unanswered(self) -> list[TraceSpan]:
        return [self._span(key) for key in list(self._waiting)]

    def _span(self, key: tuple[str, str]) -> TraceSpan:
        request, response = exchange_of_events(self._waiting.pop(key))
        return TraceSpan(self._places.pop(key), request, response, "event", *key)


def _records(source: SourceFile) -> Iterator[Located]:
    if source.has_records:
        return source.records()
    return headed_rows(source, lambda header: _is_span_or_event(dict.fromkeys(header)))


def _leaves(record: Fields) -> Iterator[Fields]:
    groups = [record[key] for key in GROUPS if isinstance(record.get(key), list)]
    if not groups:
        yield record
    for group in groups:
        yield from (leaf for item in group if isinstance(item, dict) for leaf in _leaves(item))


def _is_span_or_event(record: Fields) -> bool:
    has_attributes = any(str(key).startswith(COLUMN) for key in record) or "attributes" in record
    context = record.get("context")
    has_id = record.keys() & IDS or (isinstance(context, dict) and "span_id" in context)
    return bool(has_id and has_attributes) or {"spanID", "tags"} <= record.keys()


def _plain(value: Any) -> Any:
    """An OTLP value, which is wrapped in the name of its type."""
    if not (isinstance(value, dict) and len(value) == 1):
        return value
    [(kind, inner)] = value.items()
    if kind in ("arrayValue", "array_value"):
        return list(map(_plain, inner.get("values", ())))
    if kind in ("kvlistValue", "kvlist_value"):
        return _pairs(inner.get("values", []))
    return inner if kind.endswith(("Value", "_value")) else value


def _pairs(given: Any) -> Fields:
    if isinstance(given := decoded(given), list):
        return {pair["key"]: _plain(pair.get("value")) or None for pair in given}
    return given if isinstance(given, dict) else {}


def _id(record: Fields, keys: tuple[str, ...]) -> str:
    """An id of zeros means that there is none."""
    found = str(first_of(record, *keys, default="")).removeprefix("0x")
    return found if found.strip("0") else ""


def _read(given: Fields, place: str, events: Events) -> Iterator[TraceSpan]:
    record = given | _pairs(given.get("context"))
    attributes = dotted(_pairs(first_of(record, "attributes", "tags")))
    columns = {k.removeprefix(COLUMN): v for k, v in record.items() if k.startswith(COLUMN)}
    attributes |= dotted({key: value for key, value in columns.items() if value not in (None, "")})
    if record.keys() & STARTS:
        yield _span(record, attributes, place, events.source)
        return
    name = str(first_of(record, *EVENT_NAMES) or attributes.get("event.name"))
    if name.startswith("gen_ai."):
        yield from events.add(name, record, attributes, place)
    elif record.keys() & IDS and "body" not in record:
        yield _span(record, attributes, place, events.source)


def _span(record: Fields, attributes: Fields, place: str, source: SourceFile) -> TraceSpan:
    parent = _id(record, PARENTS) or _id(first_item(record.get("references")), IDS)
    span = TraceSpan(place, trace=_id(record, TRACES), id=_id(record, IDS), parent=parent)
    span.start, span.end = seconds(first_of(record, *STARTS)), seconds(first_of(record, *ENDS))
    status = _pairs(record.get("status")) or record
    code = str(first_of(status, "code", "status_code"))
    span.has_failed = code == "2" or code.endswith("ERROR")
    listed = decoded(record.get("events"))
    own = [(e["name"], _pairs(e.get("attributes"))) for e in listed] if first_item(listed) else []
    request, response = exchange_of_events(own)
    kind = kind_of({"span_kind": record.get("span_kind")} | attributes, not parent)
    span.kind = "model" if response else kind
    if span.kind != "other":
        asked, answered = exchange_in(attributes)
        span.request, span.response = asked or request, answered or response
    if model := first_of(attributes, *MODELS):
        span.fields = {"model": str(model)}
    return labelled(span, source, attributes, {"attributes": attributes})
