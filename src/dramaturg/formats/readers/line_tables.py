"""A table with a row for each line: a log of conversations, or a bank of authored lines."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import Any

from dramaturg.core.actions import Action
from dramaturg.core.conversation import Role
from dramaturg.core.results import SCORES
from dramaturg.formats.cast import spelling
from dramaturg.formats.columns import Layout
from dramaturg.formats.game_cells import game_fields
from dramaturg.formats.items import BadRow, Item, Line, Note, Script
from dramaturg.formats.names import near_miss, without_listener
from dramaturg.formats.order import OrderError, Stamp, by_time, by_turn, shows_day_first, time_of
from dramaturg.formats.paths import PathRows
from dramaturg.formats.records import attempt
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import ReadOptions, Source
from dramaturg.formats.speakers import is_heading
from dramaturg.formats.tables import Table, number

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
    "state": ("gamestate", "worldstate", "queststate"),
    "actions": ("action", "npcactions", "npcaction", "toolcalls", "toolcall"),
    **{score: (f"label{score}", f"{score}label") for score in SCORES},
}
COLOUR_CODE = re.compile(r"\|c[0-9A-Fa-f]{8}|\|u|</?color(?:=[^<>]{1,20})?>")
SPEAKER_IN_TEXT = re.compile(
    r"([^\W\d][\w.'’-]{0,24}(?: [A-Z][\w.'’-]{0,24}){0,2}): (.+)", re.DOTALL
)
LAYOUT = Layout(HEADINGS, {"text"}.issubset, reply="text", nested=("state", "actions"))
SPEAKERS = {"speaker", "character", "role"}


class LineTable:
    name = "table of lines"

    def __init__(self, in_sheets: bool) -> None:
        self._in_sheets = in_sheets

    def recognises(self, source: Source) -> bool:
        is_character = source.has_records and "description" in source.first
        return (
            source.has_records != self._in_sheets
            and not is_character
            and Table(source, LAYOUT).exists()
        )

    def read(self, source: Source) -> Iterator[Item]:
        return self._read(Table(source, LAYOUT), source)

    def _read(self, table: Table, source: Source) -> Iterator[Item]:
        """Rows wait on disk, because a log's conversations can be interleaved."""
        is_log: dict[str, bool] = {}
        habits: set[bool | None] = set()
        with closing(sqlite3.connect("")) as db:
            db.execute("CREATE TABLE rows (sheet, conversation, place, turn, time, lines)")
            for place, cells, problem, sheet in table.rows():
                [row] = [BadRow(place, problem)] if problem else attempt(place, _row, cells, source)
                if isinstance(row, BadRow | Note):
                    yield row
                    continue
                game, notes = game_fields(cells)
                yield from notes
                row = _with_game(row, game)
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

    def recognises(self, source: Source) -> bool:
        return source.has_records and PathRows(source, HEADINGS).exist()

    def read(self, source: Source) -> Iterator[Item]:
        rows = PathRows(source, HEADINGS)
        yield from self._read(Table(source, LAYOUT, rows), source)
        yield from rows.notes()


def _with_game(row: list[Line], game: dict[str, Any]) -> list[Line]:
    """A row's state holds from its first line on, and its actions are its last line's."""
    *asked, line = row
    if not (asked and "state" in game):
        return [*asked, line._replace(game=game)]
    state = {"state": game.pop("state")}
    return [asked[0]._replace(game=state), line._replace(game=game)]


def _ids_alike(db: sqlite3.Connection) -> Iterator[Note]:
    """Such ids can be different ones, so they are not joined."""
    query = """
        SELECT min(conversation), max(conversation) FROM rows
        GROUP BY sheet, lower(ltrim(conversation, '0'))
        HAVING count(DISTINCT conversation) > 1 AND min(conversation) != '' LIMIT 5
    """
    for one, other in db.execute(query):
        yield Note(f"'{one:.40}' and '{other:.40}' were read as two conversations", 0)


def _scripts(db: sqlite3.Connection, is_log: dict[str, bool], habits: set[bool]) -> Iterator[Item]:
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
            yield Note("there is no conversation column, so each row is scored by itself", 0)
            yield from (Script(stamp.place, lines) for stamp, lines in stamped)


def _conversation(
    rows: list[tuple[Stamp, list[Line]]], name: str, habits: set[bool]
) -> Iterator[Item]:
    stamps = [stamp for stamp, _ in rows]
    try:
        order = by_turn(stamps)
        if order is None:
            if any(stamp.turn for stamp in stamps):
                yield Note("conversations lack a turn number in some row, so turns are not used")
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


def _row(cells: dict[str, str], source: Source) -> Iterator[list[Line] | Note]:
    text = COLOUR_CODE.sub("", cells["text"])
    # A named speaker's silence in a conversation is an empty reply. A row of totals is not.
    is_a_turn = cells.get("prompt") or ("conversation" in cells and any(map(cells.get, SPEAKERS)))
    if not (text or is_a_turn):
        yield Note("rows have no text")
        return
    if "conversation" in cells and not cells["conversation"]:
        raise ValueError("the conversation cell has no value")
    if not cells.keys() & SPEAKERS:
        speaker, text = _speaker_in(text, "prompt" in cells, source.options)
        cells = cells | {"speaker": speaker} if speaker else cells
    speaker, role = _speaker(cells, source.options)
    labels = {score: number(cells[score], score) for score in SCORES if cells.get(score)}
    asked = [Line("", cells["prompt"], "user")] if cells.get("prompt") else []
    if asked and role == "user" and "role" not in cells:
        # The row holds both sides, and its speaker is the one who asked.
        speaker, role = cells.get("character", ""), None
    if role is None and (asked or not (speaker or cells.keys() & {"speaker", "character"})):
        role = "assistant"
    yield [*asked, Line(speaker, text, role, labels=labels)]


def _speaker_in(text: str, is_reply: bool, options: ReadOptions) -> tuple[str, str]:
    """Splits "Brom: Aye.", and leaves "Swords: thirty silver" whole."""
    found = SPEAKER_IN_TEXT.fullmatch(text)
    if not found:
        return "", text
    is_known = options.in_cast(found[1]) or (side_of(found[1], options.user_name) and not is_reply)
    is_likely = not (is_reply or is_heading(found[1]) or found[2][0].islower())
    return (found[1], found[2]) if is_known or is_likely else ("", text)


def _speaker(cells: dict[str, str], options: ReadOptions) -> tuple[str, Role | None]:
    speaker, character = cells.get("speaker", ""), cells.get("character", "")
    if not options.in_cast(speaker):
        speaker = without_listener(speaker)[0]
    role = side_of(cells.get("role", ""), options.user_name) or side_of(
        speaker or character, options.user_name
    )
    if role is None and not speaker:
        speaker = cells.get("role", "")
    if role != "user" and (not speaker or side_of(speaker, None) == "assistant"):
        return cells.get("character", speaker), role
    is_other = character and spelling(speaker) != spelling(character)
    if role is None and is_other and not options.in_cast(speaker):
        if near_miss(speaker, [character]) or spelling(speaker) in spelling(character).split():
            raise ValueError(
                f"the speaker is '{speaker:.80}'; did you mean '{character:.80}'? If it is the "
                "player, say so with --user-name"
            )
        return speaker, "user"
    return speaker, role
