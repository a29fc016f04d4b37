"""One conversation, with a tool call in it, as each tracer logs its calls."""

import json

from dramaturg.formats.inputs import sources_of
from dramaturg.formats.reading import InputReader

PROMPT = "You are Odda, a ferrywoman."
ARGUMENTS = '{"item": "ticket"}'
CALL = {"id": "c1", "type": "function", "function": {"name": "give", "arguments": ARGUMENTS}}
MESSAGES = [
    {"role": "system", "content": PROMPT},
    {"role": "user", "content": "Fare?"},
    {"role": "assistant", "content": "Two coppers, “dear”."},
    {"role": "user", "content": "One ticket."},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "content": "given"},
    {"role": "assistant", "content": "Here."},
]
CALLS = [(MESSAGES[:n], MESSAGES[n]) for n in (2, 4, 6)]
TOLD = ["Fare?", "> Two coppers, “dear”.", "One ticket.", 'give(item="ticket")', "given", "> Here."]


def told(message):
    """A scored reply is marked with >."""
    mark = "> " if message.role == "assistant" and message.weight else ""
    return mark + message.content + message.dramaturg.failure + "".join(map(str, message.actions))


def found_in(logs, cast=(), **options):
    reading = InputReader(**options)
    return list(reading.conversations(sources_of(logs), reading.cast(sources_of(cast))))


def talks(logs, cast=(), **options):
    found = found_in(logs, cast, **options)
    return [[told(m) for m in talk.messages if m.role != "system"] for talk, _ in found]


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def call(*texts, prompt=None, **fields):
    """A request whose messages take turns, and its response, the last of `texts`."""
    sides = ["user", "assistant"] * len(texts)
    first = len(texts) % 2
    messages = [{"role": r, "content": t} for r, t in zip(sides[first:], texts[:-1], strict=False)]
    prompts = [{"role": "system", "content": prompt}] if prompt else []
    return {"request": {"messages": prompts + messages}, "response": texts[-1]} | fields
