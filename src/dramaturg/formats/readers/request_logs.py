"""Requests logged with their responses, by a game, a proxy or LangSmith."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dramaturg.core.record import field_name
from dramaturg.formats.calls.attributes import kind_of
from dramaturg.formats.calls.labels import labelled, seconds
from dramaturg.formats.calls.payloads import request_messages, response_messages
from dramaturg.formats.columns import chosen_columns, heading_key, names_a_reply
from dramaturg.formats.csv_rows import headed_rows
from dramaturg.formats.items import FileItem, Notice, TraceSpan
from dramaturg.formats.json_values import Located, decoded
from dramaturg.formats.paths import value_at
from dramaturg.formats.records import Fields, RecordReader, first_item, first_of
from dramaturg.formats.source import SourceFile

REQUESTS = (
    *("messages", "request", "requestbody", "req", "proxyserverrequest", "contents", "input"),
    *("inputs", "prompt", "body"),
)
RESPONSES = (
    *("response", "responsebody", "res", "reply", "completion", "output", "outputs", "answer"),
    *("choices", "candidates"),
)
TIMES = ("starttime", "timestamp", "time", "ts", "createdat", "created")
HAS_MESSAGES = re.compile(r"""["'](?:role|messages|contents|model|lc)\\*["']\s*:""")
# A proxy's record may hold its caller's key.
SECRET = re.compile(
    r"key|token$|auth(?!or$)|secret|password|header|cookie|credential|bearer|jwt|url|base$", re.I
)
# What tables and databases write in an empty cell.
NO_ERROR = ("", "null", "none", "nan", "n/a", "false", "0", "-", "{}", "[]")
SAMPLE = 20


class RequestLog(RecordReader):
    name = "requests and responses"

    def recognises(self, source: SourceFile) -> bool:
        rows = (row for _, row in islice(self.records(source), SAMPLE))
        records = [_keyed(row) for row in rows if isinstance(row, dict)]
        if source.has_records and isinstance(source.first.get("messages"), list):
            # With a response or without, these are read as OpenAI's messages are.
            return False
        requests = list(map(_request_in, records))
        responses = [first_of(record, *RESPONSES) for record in records]
        # Plain text on both sides is a table's row.
        has_body = any(isinstance(each, dict) and response_messages(each) for each in responses)
        return any(responses) and any(
            HAS_MESSAGES.search(str(each)) or (has_body and request_messages(each))
            for each in requests
        )

    def records(self, source: SourceFile) -> Iterator[Located]:
        return source.records() if source.has_records else headed_rows(source, _is_header)

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        return logged_call(record, place, source)


def _keyed(record: Fields) -> Fields:
    return {heading_key(str(key)): value for key, value in record.items()}


def _is_header(header: list[str]) -> bool:
    keys = set(map(heading_key, header))
    return not (keys.isdisjoint(REQUESTS) or keys.isdisjoint(RESPONSES))


def _request_in(keyed: Fields) -> Any:
    return next((value for key in REQUESTS if (value := decoded(keyed.get(key)))), None)


def has_response(record: Fields) -> bool:
    """Whether a record with `messages` is one call, and not a whole conversation."""
    keyed = _keyed(record)
    is_call = _last_role(record) != "assistant" and not keyed.keys().isdisjoint(
        {"model", *RESPONSES}
    )
    is_unanswered = is_call and _has_error(keyed)
    return bool(keyed.get("messages") and (_response_keys(record) or is_unanswered))


def _response_keys(record: Fields) -> list[str]:
    keys = [key for key, value in record.items() if isinstance(value, str | dict | list)]
    usual = [key for key in keys if heading_key(str(key)) in RESPONSES]
    is_asked = _last_role(record) == "user"
    return usual or [key for key in keys if is_asked and names_a_reply(str(key))]


def _last_role(record: Fields) -> Any:
    messages = record.get("messages")
    return first_item(messages[-1:]).get("role") if isinstance(messages, list) else None


def _has_error(keyed: Fields) -> bool:
    return bool(keyed.get("error")) and str(keyed["error"]).strip().lower() not in NO_ERROR


def logged_call(record: Fields, place: str, source: SourceFile) -> Iterator[TraceSpan | Notice]:
    keyed = _keyed(record)
    body = _request_in(keyed)
    is_flat = not isinstance(body, dict)
    span = TraceSpan(place, request_messages(record if is_flat else body) or request_messages(body))
    span.has_failed = _has_failed(keyed)
    span.start = _start(record, keyed, source)
    if "runtype" in keyed:
        yield _of_langsmith(span, record, keyed, source)
        return
    span.response = [] if span.has_failed else _response_in(record, span)
    if not (span.request or span.response):
        yield Notice("records of the log hold no call")
        return
    if is_flat and record.get("actions") and span.response:
        span.response[-1] = {"actions": record["actions"]} | span.response[-1]
    if not (span.request and (span.response or span.has_failed)):
        # A request and its response may be records of their own.
        span.trace = span.id = str(first_of(keyed, "requestid", "customid", "id", default=""))
    span.fields = _kept(record)
    yield labelled(span, source, record, None if is_flat else body)


def _has_failed(keyed: Fields) -> bool:
    inner = keyed.get("response")
    beside = _keyed(inner) if isinstance(inner, dict) else {}
    status = str(first_of(beside | keyed, "statuscode", "status"))
    return _has_error(keyed) or bool(re.fullmatch(r"[45]\d\d|failure|failed|error", status))


def _start(record: Fields, keyed: Fields, source: SourceFile) -> float | None:
    path = chosen_columns(source.options.columns).get("time")
    try:
        return seconds(first_of(keyed, *TIMES) if path is None else path and value_at(record, path))
    except ValueError as error:
        raise ValueError(f"{error}; keep the file's order with --columns time=") from None


def _response_in(record: Fields, span: TraceSpan) -> list[Fields]:
    keys = _response_keys(record)
    if not keys:
        return []
    found = [response_messages(record[key]) or _as_it_is(record[key]) for key in keys]
    if unread := next((key for key, each in zip(keys, found, strict=True) if not each), None):
        cause = f"should be text or a chat API's response, not {record[unread]!r:.60}"
        raise ValueError(f"'{unread}' {cause}")
    first, *others = (each[-1].get("content") for each in found)
    if any(other != first for other in others):
        raise ValueError(
            f"'{keys[0]}' and '{keys[1]}' could each be the reply; remove or rename one"
        )
    last = span.request[-1] if span.request else {}
    if last.get("role") == "assistant" and last.get("content") == first:
        span.request.pop()
    elif last.get("role") == "assistant" and first == record[keys[0]]:
        raise ValueError(
            f"the last message and '{keys[0]}' could each be the reply; remove or rename one"
        )
    return found[0]


def _as_it_is(response: Any) -> list[Fields]:
    """Text is the reply even if it is JSON."""
    return [{"role": "assistant", "content": response}] if isinstance(response, str) else []


def _of_langsmith(span: TraceSpan, record: Fields, keyed: Fields, source: SourceFile) -> TraceSpan:
    span.trace, span.id = str(keyed.get("traceid") or ""), str(keyed.get("id") or "")
    span.parent = str(keyed.get("parentrunid") or "")
    span.kind = kind_of({"span_kind": keyed["runtype"]}, not span.parent)
    span.response = response_messages(keyed.get("outputs"))
    # LangSmith's own "session" is the project.
    return labelled(span, source, {"extra": record.get("extra")}, record.get("extra"))


def _kept(record: Fields) -> Fields:
    """The conversation's own fields, and plain values as its metadata."""
    own = {field_name(key): value for key, value in record.items()}
    kept = {k: own[k] for k in ("character", "labels", "scene") if type(own.get(k)) is dict}
    given = own.get("metadata")
    others = {k: v for k, v in record.items() if heading_key(k) not in (*REQUESTS, *RESPONSES)}
    metadata = {
        key: value
        for key, value in (others | (given if isinstance(given, dict) else {})).items()
        if isinstance(value, str | int | float) and not SECRET.search(key)
    }
    for key in ("id", "character", "system", "instructions"):
        metadata.pop(key, None)
    return kept | {"id": own.get("id"), "metadata": metadata}
