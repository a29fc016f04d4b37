"""Picks, from one trace's spans, the calls in which a character answered."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from dramaturg.formats.calls.marks import mark_of
from dramaturg.formats.calls.payloads import FAILURE
from dramaturg.formats.cast import introduced_in
from dramaturg.formats.items import TraceSpan

# A shorter answer, such as "ok", may be inside a model's text by chance.
DISTINCT_LETTERS = 12
PROMPT_OPENING = 60
UNASKED = "calls were logged without a request that can be read"
UNANSWERED = "calls were logged without their reply"


def prompt_of(span: TraceSpan) -> str:
    return next((m["content"] for m in span.request if m["role"] == "system"), "")


def calls_in(spans: list[TraceSpan], notes: Counter[str]) -> list[TraceSpan]:
    """`spans` are in order of time, and their messages are plain."""
    by_id = _merged(spans)
    for span in by_id.values():
        if span.has_failed and span.request and not (span.response and _reply_mark(span)):
            span.response = [dict(FAILURE)]
    answered = [s for s in by_id.values() if s.response and s.response[-1]["role"] == "assistant"]
    turns = [span for span in answered if span.kind == "turn"]
    calls = _innermost([span for span in answered if span.kind == "model"], by_id)
    outer = (span for span in answered if span.kind in ("turn", "agent") and span.request)
    calls = _shown(calls, turns, notes) if calls else list(outer)[:1]
    if not calls:
        notes[UNANSWERED] += sum(span.kind == "model" for span in by_id.values())
        return []
    _inherit(calls, spans, by_id)
    notes[UNASKED] += sum(not call.request for call in calls)
    return calls


def _inherit(
    calls: list[TraceSpan], spans: list[TraceSpan], by_id: Mapping[str, TraceSpan]
) -> None:
    """What a call does not say of itself, the spans round it may."""
    session = next((span.session for span in spans if span.session), "")
    whole = next((span for span in spans if span.kind == "turn"), calls[0])
    calls[0].request = calls[0].request or whole.request
    for call in calls:
        line = [call, *_above(call, by_id), whole]
        if call.request and not prompt_of(call):
            prompts = (m for span in line for m in span.request if m["role"] == "system")
            call.request = [*islice(prompts, 1), *call.request]
        call.session = next((span.session for span in line if span.session), session)
        call.character = next((span.character for span in line if span.character), "")
        call.agent = next((span.agent for span in line if span.agent), "")
        call.fields |= next(({"state": s.fields["state"]} for s in line if "state" in s.fields), {})


def _merged(spans: list[TraceSpan]) -> dict[str, TraceSpan]:
    """A span may be logged twice, or in halves, or as events that each hold a message."""
    by_id: dict[str, TraceSpan] = {}
    for span in sorted(spans, key=lambda span: span.kind == "event"):
        held = by_id.setdefault(span.id, span)
        held.request, held.response = held.request or span.request, held.response or span.response
        held.kind = "model" if span.kind == "event" else held.kind
    return by_id


def _above(span: TraceSpan, by_id: Mapping[str, TraceSpan]) -> Iterator[TraceSpan]:
    seen = {span.id, ""}
    while span.parent not in seen and span.parent in by_id:
        span = by_id[span.parent]
        seen.add(span.id)
        yield span


def _reply_mark(span: TraceSpan) -> str:
    return mark_of(span.response[-1])


def _innermost(calls: list[TraceSpan], by_id: Mapping[str, TraceSpan]) -> list[TraceSpan]:
    """A framework's span repeats the reply of the call inside it, which has the fuller request."""
    repeats = set()
    for call in calls:
        for outer in _above(call, by_id):
            is_same = outer.response and _reply_mark(outer) == _reply_mark(call)
            if outer.kind == "model" and outer.response and (is_same or not _reply_mark(outer)):
                repeats.add(outer.id)
                call.request = call.request or outer.request
    return [call for call in calls if call.id not in repeats]


def _shown(calls: list[TraceSpan], turns: list[TraceSpan], notes: Counter[str]) -> list[TraceSpan]:
    """Without the steps that a program takes for itself, such as routing or summing up."""
    answer = turns[0].response[-1] if turns else {"content": ""}
    shown = mark_of(answer) if answer["content"] and "keys" not in answer else ""
    heard = [call for call in calls if shown and _is_heard(_reply_mark(call), shown)]
    if not heard:
        return calls
    last = heard[-1].response[-1]
    if len(mark_of(last)) > len(shown):
        last["content"] = answer["content"]
        last.pop("keys", None)
    parts = {_part(call) for call in heard}
    history = {mark_of(m) for call in heard for m in call.request if m["role"] == "assistant"}
    history |= {_reply_mark(call) for call in heard}
    kept = [
        call
        for call in calls
        if _part(call) in parts
        or _reply_mark(call) in history
        or (call.response[-1].get("actions") and not prompt_of(call))
    ]
    notes["calls were steps whose answer the player was not shown"] += len(calls) - len(kept)
    return kept


def _part(call: TraceSpan) -> str:
    """What tells the prompts of one speaker, which may change in their details, from others."""
    opening = call.request[0]["content"] if call.request else ""
    return introduced_in(prompt_of(call)) or opening[:PROMPT_OPENING]


def _is_heard(reply: str, shown: str) -> bool:
    short, long = sorted((reply, shown), key=len)
    return reply == shown or (len(short) >= DISTINCT_LETTERS and short in long)
