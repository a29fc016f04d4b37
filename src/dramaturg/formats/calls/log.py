"""Holds spans on disk until every file is read, and then gives their conversations."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import groupby

from dramaturg.formats.calls.choosing import calls_in, prompt_of
from dramaturg.formats.calls.speech import Speech
from dramaturg.formats.calls.threads import Call, Threads
from dramaturg.formats.calls.writing import ConversationWriter, Saved
from dramaturg.formats.cast import Cast, introduced_in, spelling
from dramaturg.formats.columns import chosen_columns
from dramaturg.formats.items import BadRow, FoundConversation, Notice, Script, TraceSpan
from dramaturg.formats.records import attempt
from dramaturg.formats.source import SourceFile

TABLES = """
    CREATE TABLE spans (trace, start, source, span);
    CREATE TABLE calls (start, length, source, span);
    CREATE TABLE steps (number INTEGER PRIMARY KEY, saved);
"""
NO_CONTENT = (
    "no call here has a reply that can be read. Tracers leave messages out unless told to keep "
    "them, as by OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
)
Joined = tuple[SourceFile, int, FoundConversation | Script] | BadRow | Notice


class CallJoiner:
    def __init__(self, cast: Cast, columns: str | Mapping[str, str] | None) -> None:
        self._cast, self._columns = cast, columns
        self._notes: Counter[str] = Counter()
        self._sources: list[SourceFile] = []
        self._traces: Counter[str] = Counter()
        self._with_history: set[str] = set()
        self._first_place = ""
        self._latest = 0.0

    @cached_property
    def _db(self) -> sqlite3.Connection:
        db = sqlite3.connect("")
        db.executescript(TABLES)
        return db

    def close(self) -> None:
        if self._sources:
            self._db.close()

    def add(self, span: TraceSpan, source: SourceFile) -> None:
        """A span with no time keeps its place in the file."""
        if source not in self._sources[-1:]:
            self._sources.append(source)
        self._first_place = self._first_place or span.place
        self._latest = self._latest if span.start is None else span.start
        row = (span.trace or None, self._latest, len(self._sources) - 1, json.dumps(vars(span)))
        self._db.execute("INSERT INTO spans VALUES (?, ?, ?, ?)", row)

    def conversations(self) -> Iterator[Joined]:
        if not self._sources:
            return
        yield from self._choose()
        threads = self._joined()
        if not threads.roots:
            yield BadRow(
                self._first_place, next((n for n in self._notes if "JSON" in n), NO_CONTENT)
            )
        writer = ConversationWriter(self._saved, self._cast, self._notes)
        for source, number, item in writer.conversations(threads.roots):
            is_talk = isinstance(item, FoundConversation | Script)
            yield (self._sources[source], number, item) if is_talk else item
        yield from (Notice(text, count) for text, count in self._notes.items() if count)

    def _choose(self) -> Iterator[BadRow]:
        speech = Speech(chosen_columns(self._columns).get("text", ""), self._notes)
        query = "SELECT coalesce(trace, rowid), start, source, span FROM spans ORDER BY 1, 2, rowid"
        for _, group in groupby(self._db.execute(query), lambda row: row[0]):
            spans, origins = [], {}
            for _, start, source, stored in group:
                given = TraceSpan(**json.loads(stored))
                [span] = attempt(given.place, _plain, given, speech)
                if isinstance(span, BadRow):
                    yield from () if given.kind in ("turn", "agent") else (span,)
                    continue
                spans.append(span)
                origins[id(span)] = (start, len(span.request) * (span.start is not None), source)
            calls = [call for call in calls_in(spans, self._notes) if self._is_speech(call)]
            self._traces.update({call.session for call in calls})
            for call in calls:
                if any(m["role"] == "assistant" and m["content"] for m in call.request):
                    self._with_history.add(call.session)
                row = (*origins[id(call)], json.dumps(vars(call)))
                self._db.execute("INSERT INTO calls VALUES (?, ?, ?, ?)", row)

    def _is_speech(self, call: TraceSpan) -> bool:
        if keys := call.response[-1].get("keys"):
            self._notes[
                f"replies are JSON with no speech among {keys:.80}, and were left out; "
                "--columns text=KEY names it"
            ] += 1
        return not keys

    def _joined(self) -> Threads:
        threads = Threads()
        introduced, played_in = map(lru_cache(maxsize=256), (introduced_in, self._cast.played_in))
        query = "SELECT source, span FROM calls ORDER BY start, length, rowid"
        for number, (source, stored) in enumerate(self._db.execute(query), 1):
            span = TraceSpan(**json.loads(stored))
            prompt = prompt_of(span)
            name = span.character or (span.agent if self._cast.knows(span.agent) else "")
            # Some programs make up a session for each call.
            scope = span.session if self._traces[span.session] > 1 else ""
            speaker = spelling(name or introduced(prompt))
            voice = speaker or played_in(prompt)
            call = Call(span, speaker, voice, prompt, scope, span.session in self._with_history)
            if (new := threads.add(call, number)) is None:
                self._notes["calls were logged twice, and are scored once"] += 1
                continue
            prompts = [m for m in span.request if m["role"] == "system"]
            saved = Saved(source, span.place, span.session, name, prompts, new, span.fields)
            self._db.execute("INSERT INTO steps VALUES (?, ?)", (number, json.dumps(saved)))
        return threads

    def _saved(self, number: int) -> Saved:
        query = "SELECT saved FROM steps WHERE number = ?"
        return Saved(*json.loads(self._db.execute(query, (number,)).fetchone()[0]))


def _plain(span: TraceSpan, speech: Speech) -> Iterator[TraceSpan]:
    yield replace(span, request=speech.plain(span.request), response=speech.plain(span.response))
