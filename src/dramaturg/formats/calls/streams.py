"""Puts a streamed response together again, from the chunks of any of the chat APIs."""

import re
from collections.abc import Iterator
from typing import Any

from dramaturg.formats.json_values import decoded
from dramaturg.formats.records import Fields, first_item, first_of

# Server-sent events, or Ollama's object on each line.
CHUNK = re.compile(r"^(?:data: ?)?(\{.*)", re.M)
OPENS_A_STREAM = re.compile(r'data:|event:|\{[^\n]*"done": ?false')


def chunks_in(text: str) -> list[Any] | None:
    """None if the text is not a stream."""
    if not OPENS_A_STREAM.match(text):
        return None
    return [chunk for chunk in map(decoded, CHUNK.findall(text)) if isinstance(chunk, dict)]


def whole_response(chunks: list[Any]) -> Fields | None:
    """As it would have been unstreamed, or as a message. None if these are not chunks."""
    events = [chunk for chunk in chunks if isinstance(chunk, dict)]
    if not events:
        return None
    # A stream that breaks off ends on its error.
    if events[-1].get("error"):
        return events[-1]
    # The last event of OpenAI's Responses holds the whole.
    if str(events[-1].get("type")).startswith("response.") and "response" in events[-1]:
        return dict(events[-1]["response"])
    if all("done" in event and event.keys() & {"message", "response"} for event in events):
        return _of_ollama(events)
    if any("candidates" in event for event in events):
        return _of_gemini(events)
    return _of_deltas(events) if any(map(_delta, events)) else None


def _reply(texts: Iterator[Any], calls: list[Any]) -> Fields:
    return {"role": "assistant", "content": "".join(filter(None, texts)), "tool_calls": calls}


def _of_ollama(events: list[Fields]) -> Fields:
    messages = [event.get("message") or {"content": event.get("response")} for event in events]
    calls = [call for message in messages for call in message.get("tool_calls") or ()]
    return _reply((message.get("content") for message in messages), calls)


def _of_gemini(events: list[Fields]) -> Fields:
    contents = (first_item(event.get("candidates")).get("content") or {} for event in events)
    parts = [part for content in contents for part in content.get("parts") or ()]
    calls = [part for part in parts if first_of(part, "functionCall", "function_call")]
    return _reply((part.get("text") for part in parts if not part.get("thought")), calls)


def _of_deltas(events: list[Fields]) -> Fields:
    """OpenAI's and Anthropic's, which cut a call's arguments into pieces too."""
    calls: dict[int, Fields] = {}
    for index, piece in (pair for event in events for pair in _pieces_of_calls(event)):
        call = calls.setdefault(index, {"name": "", "arguments": ""})
        for key in call:
            call[key] += piece.get(key) or ""
    texts = (first_of(_delta(event), "content", "text") for event in events)
    return _reply(texts, list(calls.values()))


def _pieces_of_calls(event: Fields) -> Iterator[tuple[int, Fields]]:
    delta, block = _delta(event), event.get("content_block") or {}
    for call in delta.get("tool_calls") or ():
        yield call.get("index", 0), call.get("function") or {}
    if "name" in block or "partial_json" in delta:
        piece = {"name": block.get("name"), "arguments": delta.get("partial_json")}
        yield event.get("index", 0), piece


def _delta(event: Fields) -> Fields:
    delta = (first_item(event.get("choices")) or event).get("delta")
    return delta if isinstance(delta, dict) else {}
