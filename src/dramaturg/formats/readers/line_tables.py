"""A table with a row for each line: a log of conversations, or a bank of authored lines."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

from dramaturg.core.actions import Action
from dramaturg.core.results import SCORES
from dramaturg.formats.calls.labels import STATES
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow, FileItem, Line, Notice, Script
from dramaturg.formats.line_rows import lines_of
from dramaturg.formats.order import OrderError, Stamp, by_time, by_turn, shows_day_first, time_of
from dramaturg.formats.paths import PathRows
from dramaturg.formats.records import attempt
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table

HEADINGS = {
    "text": (
        "content",
        "message",
        "reply",
        "response",
        "utterance",
        "dialogue",
        "dialog",
        "npcline",
        "npcreply",
        "npcresponse",
        "npcmessage",
        "npctext",
        "botreply",
        "botresponse",
        "botmessage",
        "answer",
        "output",
        "line",
    ),
    "prompt": (
        "playerline",
        "playerinput",
        "playermessage",
        "userinput",
        "usermessage",
        "playertext",
        "usertext",
        "question",
        "query",
        "input",
    ),
    "conversation": (
        "conversationid",
        "convid",
        "sessionid",
        "session",
        "chatid",
        "dialogueid",
        "dialogid",
        "threadid",
    ),
    "role": ("speakertype", "speakerrole", "side"),
    "speaker": ("speakername", "who", "from", "sender", "author", "actor"),
    "character": ("npc", "npcname", "charactername", "npcid", "characterid", "name"),
    "turn": ("turnindex", "turnnumber", "turnid", "order", "seq", "sequence"),
    "time": ("timestamp", "createdat", "datetime", "sentat", "created", "timeutc", "ts", "when"),
    "date": (),
    "state": STATES,
    "actions": ("action", "npcactions", "npcaction", "toolcalls", "toolcall"),
    **{score: (f"label{score}", f"{score}label") for score in SCORES},
}
LAYOUT = Layout(HEADINGS, {"text"}.issubset, reply="text", nested=("state", "actions"))


class LineTable:
    name = "table of lines"

    def __init__(self, in_sheets: bool) -> None:
        self._in_sheets = in_sheets

    def recognises(self, source: SourceFile) -> bool:
        is_character = source.has_records and "description" in source.first
        return (
            source.has_records != self._in_sheets
            and not is_character
            and Table(source, LAYOUT).exists()
        )

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        return self._read(Table(source, LAYOUT), source)

    def _read(self, table: Table, source: SourceFile) -> Iterator[FileItem]:
        """Rows wait on disk, because a log's conversations can be interleaved."""
        is_log: dict[str, bool] = {}
        habits: set[bool | None] = set()
        with closing(sqlite3.connect("")) as db:
            db.execute("CREATE TABLE rows (sheet, conversation, place, turn, time, lines)")
            for place, cells, problem, sheet in table.rows():
                read = (
                    [BadRow(place, problem)] if problem else attempt(place, lines_of, cells, source)
                )
                *notes, row = read
                yield from notes
                if isinstance(row, BadRow | Notice):
                    yield row
                    continue
                has_player = "prompt" not in cells and row[0].role == "user"
                is_log[sheet] = is_log.get(sheet) or has_player or "conversation" in cells
                time = time_of(cells.get("date", ""), cells.get("time", ""))
                habits.add(shows_day_first(time))
                stamp = Stamp(place, cells.get("turn", ""), time)
                db.execute(
                    "INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?)",
                    (
                        sheet,
                        cells.get("conversation", ""),
                        *stamp,
                        json.dumps(row, default=Action.data),
                    ),
                )
            yield from table.guesses()
            yield from table.left_out()
            yield from _ids_alike(db)
            yield from _scripts(db, is_log, {habit for habit in habits if habit is not None})


class NamedPaths(LineTable):
    name = "JSON, by the paths in --columns"

    def __init__(self) -> None:
        super().__init__(in_sheets=False)

    def recognises(self, source: SourceFile) -> bool:
        return source.has_records and PathRows(source, HEADINGS).exist()

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        rows = PathRows(source, HEADINGS)
        yield from self._read(Table(source, LAYOUT, rows), source)
        yield from rows.notes()


def _ids_alike(db: sqlite3.Connection) -> Iterator[Notice]:
    """Such ids can be different ones, so they are not joined."""
    query = """
        SELECT min(conversation), max(conversation) FROM rows
        GROUP BY sheet, lower(ltrim(conversation, '0'))
        HAVING count(DISTINCT conversation) > 1 AND min(conversation) != '' LIMIT 5
    """
    for one, other in db.execute(query):
        yield Notice(f"'{one:.40}' and '{other:.40}' were read as two conversations", 0)


def _scripts(
    db: sqlite3.Connection, is_log: dict[str, bool], habits: set[bool]
) -> Iterator[FileItem]:
    query = """
        SELECT * FROM rows ORDER BY min(rowid) OVER (PARTITION BY sheet, conversation), rowid
    """
    for (sheet, name), rows in groupby(db.execute(query), lambda row: row[:2]):
        stamped = ((Stamp(*row[2:5]), _lines(row[5], row[2])) for row in rows)
        if is_log[sheet]:
            # Each sheet may count its sessions from 1.
            label = "/".join(filter(None, (sheet, name))) if len(is_log) > 1 else name
            yield from _conversation(list(stamped), label, habits)
        else:
            yield Notice("there is no conversation column, so each row is scored by itself", 0)
            yield from (Script(stamp.place, lines) for stamp, lines in stamped)


def _conversation(
    rows: list[tuple[Stamp, list[Line]]], name: str, habits: set[bool]
) -> Iterator[FileItem]:
    stamps = [stamp for stamp, _ in rows]
    try:
        order = by_turn(stamps)
        if order is None:
            if any(stamp.turn for stamp in stamps):
                yield Notice("conversations lack a turn number in some row, so turns are not used")
            order = by_time(stamps, habits)
        elif order != sorted(order):
            _check_turns(rows)
    except OrderError as error:
        yield BadRow(error.place, str(error))
        return
    yield Script(stamps[order[0]].place, [line for n in order for line in rows[n][1]], name)


def _check_turns(rows: list[tuple[Stamp, list[Line]]]) -> None:
    """Sorting two conversations that share an id would shuffle them together."""
    seen = set()
    for turn, group in groupby(rows, lambda row: (row[0].turn, row[1][-1].speaker)):
        if turn in seen:
            cause = "comes again for this speaker; give each conversation its own id"
            raise OrderError(next(group)[0], "turn", cause)
        seen.add(turn)


def _lines(stored: str, place: str) -> list[Line]:
    return [
        Line(speaker, text, role, labels=labels, place=place, game=game)
        for speaker, text, role, _, _, labels, *_, game in json.loads(stored)
    ]
