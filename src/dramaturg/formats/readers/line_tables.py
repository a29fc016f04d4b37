"""A table with a row for each line: a log of conversations, or a bank of authored lines."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby

from dramaturg.core.results import SCORES
from dramaturg.formats.items import BadRow, Item, Line, Note, Script
from dramaturg.formats.records import attempt
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import Source
from dramaturg.formats.tables import Table, number, table_notes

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
        "question",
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
    "time": ("timestamp", "createdat", "datetime"),
    **{score: (f"label{score}", f"{score}label") for score in SCORES},
}
COLOUR_CODE = re.compile(r"\|c[0-9A-Fa-f]{8}|\|u|</?color(?:=[^<>]{1,20})?>")
SPEAKER_IN_TEXT = re.compile(
    r"([^\W\d][\w.'’-]{0,24}(?: [A-Z][\w.'’-]{0,24}){0,2}): (.+)", re.DOTALL
)


def _suffice(parts: set[str]) -> bool:
    return "text" in parts


class LineTable:
    name = "table of lines"

    def __init__(self, in_sheets: bool) -> None:
        self._in_sheets = in_sheets

    def recognises(self, source: Source) -> bool:
        is_character = source.has_records and "description" in source.first
        return (
            source.has_records != self._in_sheets
            and not is_character
            and Table(source, HEADINGS, _suffice).exists()
        )

    def read(self, source: Source) -> Iterator[Item]:
        """Rows wait on disk, because a log's conversations can be interleaved."""
        table, has_player = Table(source, HEADINGS, _suffice), False
        with closing(sqlite3.connect("")) as db:
            db.execute("CREATE TABLE rows (conversation TEXT, turn REAL, place TEXT, lines TEXT)")
            for place, cells, problem in table.rows():
                [row] = [BadRow(place, problem)] if problem else attempt(place, _row, cells, source)
                if isinstance(row, BadRow | Note):
                    yield row
                    continue
                turn, lines = row
                has_player |= "prompt" not in cells and lines[0].role == "user"
                db.execute(
                    "INSERT INTO rows VALUES (?, ?, ?, ?)",
                    (cells.get("conversation", ""), turn, place, json.dumps(lines)),
                )
            yield from table_notes(table)
            if "conversation" in table.columns or has_player:
                yield from _conversations(db)
            else:
                yield Note("there is no conversation column, so each row is scored by itself", 0)
                for place, stored in db.execute("SELECT place, lines FROM rows ORDER BY rowid"):
                    yield Script(place, _lines(stored))


def _conversations(db: sqlite3.Connection) -> Iterator[Script]:
    """In order of turn or time where every row of a conversation has one, and else as written."""
    query = """
        SELECT conversation, place, lines FROM rows WINDOW talk AS (PARTITION BY conversation)
        ORDER BY
            min(rowid) OVER talk,
            CASE WHEN count(turn) OVER talk = count(*) OVER talk THEN turn END,
            rowid
    """
    for name, group in groupby(db.execute(query), lambda row: row[0]):
        rows = list(group)
        yield Script(rows[0][1], [line for row in rows for line in _lines(row[2])], name)


def _lines(stored: str) -> list[Line]:
    return [
        Line(speaker, text, role, labels=labels)
        for speaker, text, role, _, _, labels in json.loads(stored)
    ]


def _row(cells: dict[str, str], source: Source) -> Iterator[tuple[float | None, list[Line]] | Note]:
    text, speaker = COLOUR_CODE.sub("", cells.get("text", "")), cells.get("speaker", "")
    # A named speaker's silence in a conversation is an empty reply. A row of totals is not.
    is_a_turn = cells.get("prompt") or (
        "conversation" in cells and any(map(cells.get, ("speaker", "role", "character")))
    )
    if not (text or is_a_turn):
        yield Note("rows have no text")
        return
    if "conversation" in cells and not cells["conversation"]:
        raise ValueError("the conversation cell is empty")
    if not cells.keys() & {"speaker", "character", "role"} and (
        found := SPEAKER_IN_TEXT.fullmatch(text)
    ):
        speaker, text = found.groups()
    user_name = source.options.user_name
    role = side_of(cells.get("role", ""), user_name) or side_of(
        speaker or cells.get("character", ""), user_name
    )
    if role is None and cells.get("role") and not speaker:
        speaker = cells["role"]
    is_generic = not speaker or side_of(speaker, None) == "assistant"
    if is_generic and role != "user":
        speaker = cells.get("character", speaker)
    elif (
        role is None
        and cells.get("character")
        and speaker.casefold() != cells["character"].casefold()
    ):
        role = "user"
    labels = {score: number(cells[score], score) for score in SCORES if cells.get(score)}
    asked = [Line("", cells["prompt"], "user")] if cells.get("prompt") else []
    role = role or (
        "assistant"
        if asked or (not cells.keys() & {"speaker", "character"} and not speaker)
        else None
    )
    yield _order(cells), [*asked, Line(speaker, text, role, labels=labels)]


def _order(cells: dict[str, str]) -> float | None:
    """Only a number or an ISO date: 01/02 could be either of two days."""
    for cell in filter(None, (cells.get("turn"), cells.get("time"))):
        try:
            return number(cell, "turn")
        except ValueError:
            try:
                moment = datetime.fromisoformat(cell)
            except ValueError:
                continue
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None
