"""What a log says about a call: its time, its session, its character and the game's state."""

from collections.abc import Iterator
from typing import Any

from dramaturg.formats.columns import chosen_columns, heading_key
from dramaturg.formats.items import TraceSpan
from dramaturg.formats.json_values import decoded
from dramaturg.formats.order import MOST_SECONDS, moment
from dramaturg.formats.paths import value_at
from dramaturg.formats.records import Fields
from dramaturg.formats.source import SourceFile

# The ends of names, without punctuation, the likeliest first.
SESSIONS = ("conversationid", "sessionid", "threadid", "chatid", "conversation", "session")
CHARACTERS = ("character", "charactername", "npc", "npcname")
AGENTS = ("characterid", "npcid", "agentname", "agent", "speaker")
STATES = ("state", "gamestate", "worldstate", "queststate")
ALL = frozenset({*SESSIONS, *CHARACTERS, *AGENTS})


def seconds(stamp: Any) -> float | None:
    """From a date, or a count of seconds or of any smaller unit."""
    if stamp is None or stamp == "":
        return None
    text = str(stamp).strip('"')
    try:
        count = float(text)
    except ValueError:
        try:
            return moment(text)[0]
        except (ValueError, ArithmeticError):
            raise ValueError(f"the time '{text:.40}' is no date or number") from None
    while MOST_SECONDS < count < float("inf"):
        count /= 1000
    return count


def labelled(span: TraceSpan, source: SourceFile, record: Fields, *beside: Any) -> TraceSpan:
    """The span with its session, character and state, from the user's paths or from usual keys."""
    places = [each for each in map(decoded, (record, *beside)) if isinstance(each, dict)]
    found = dict(reversed([pair for place in places for pair in _labels(place)]))
    chosen = chosen_columns(source.options.columns)

    def part(name: str, keys: tuple[str, ...]) -> str:
        if name not in chosen:
            return next((found[key] for key in keys if key in found), "")
        values = (value_at(place, chosen[name]) for place in places if chosen[name])
        return next((str(value) for value in values if value != ""), "")

    span.session = part("conversation", SESSIONS)
    span.character = part("speaker" if "speaker" in chosen else "character", CHARACTERS)
    span.agent = part("", AGENTS)
    if state := _state(places, chosen.get("state")):
        span.fields = span.fields | {"state": state}
    return span


def _state(places: list[Fields], path: str | None) -> Fields:
    if path is None:
        tables = (table for place in places for table in (place, decoded(place.get("metadata"))))
        pairs = (pair for table in tables if isinstance(table, dict) for pair in table.items())
        values = [value for key, value in pairs if _names_the_state(str(key))]
    else:
        values = [value_at(place, path) for place in places if path]
    return next((value for value in map(decoded, values) if isinstance(value, dict)), {})


def _names_the_state(key: str) -> bool:
    """A framework's own state, such as `langgraph.state`, is not the game's."""
    return heading_key(key.rpartition("metadata.")[2]) in STATES


def _labels(record: Fields) -> Iterator[tuple[str, str]]:
    """A dotted name counts by its last step or two, as `gen_ai.conversation.id` does."""
    for key, value in record.items():
        if key == "metadata" and isinstance(inner := decoded(value), dict):
            yield from _labels(inner)
        elif isinstance(value, str | int) and value != "":
            steps = str(key).split(".")
            names = ALL & {heading_key(steps[-1]), heading_key("".join(steps[-2:]))}
            yield from ((name, str(value).strip('"')) for name in names)
