"""Full-text search of a run's lines, which ignores letter case, accents and punctuation."""

import sqlite3
import unicodedata
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from dramaturg.text.words import FUNCTION_WORDS, is_plain

TURN_BITS = 24
SHORTEST_START = 3
# A table for each field is quicker to search than one with two columns.
TABLES = {"reply_words": "text", "prompt_words": "prompt"}
ACCENTS = regex.compile(r"\p{M}")
# These scripts put no spaces between words, so each of their letters is indexed as a word.
UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
WORD = regex.compile(r"[\p{L}\p{N}]+")


def reply_keys(conversations: NDArray[Any], turns: NDArray[Any]) -> NDArray[np.int64]:
    """One number for each reply, in the order of the run."""
    return np.asarray((conversations.astype(np.int64) << TURN_BITS) + turns)


def words_of(text: str) -> str:
    """In lower case, with one space between them."""
    return " ".join(WORD.findall(_plain(text).lower()))


def _plain(text: str) -> str:
    if is_plain(text):
        return text
    return UNSPACED.sub(r" \g<0> ", ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def write(db: sqlite3.Connection, schema: str) -> None:
    """Indexes every reply and its prompt. A table in "temp" hides the one in "main"."""
    db.create_function("plain", 1, _plain, deterministic=True)
    for table, field in TABLES.items():
        db.execute(
            f"CREATE VIRTUAL TABLE IF NOT EXISTS {schema}.{table} "
            "USING fts5(line, content='', columnsize=0)"
        )
        db.execute(f"INSERT INTO {table} ({table}) VALUES ('delete-all')")
        db.execute(
            f"""
            INSERT INTO {table} (rowid, line)
            SELECT (conversation << {TURN_BITS}) + turn, plain(json_extract(data, '$.{field}'))
            FROM turns ORDER BY conversation, turn
            """
        )


def write_for_now(db: sqlite3.Connection) -> None:
    """For a run that is only being read, and has no current index. The run is not changed."""
    db.execute("PRAGMA query_only = OFF")
    with db:
        write(db, "temp")
    db.execute("PRAGMA query_only = ON")


def replies_with(db: sqlite3.Connection, text: str, or_prompt: bool = False) -> NDArray[np.int64]:
    """The keys of replies that have these words in a row, of which the last may be unfinished."""
    words = words_of(text)
    last = words.rpartition(" ")[2]
    # As the start of a word, one of these would be in most replies, and be slow to find.
    is_whole = len(last) < SHORTEST_START or last in FUNCTION_WORDS
    query = f'"{words}"{"" if is_whole else " *"}'
    hits = _matching(db, "reply_words", query)
    if or_prompt:
        return np.sort(np.concatenate([hits, _matching(db, "prompt_words", query)]), kind="stable")
    return hits


def _matching(db: sqlite3.Connection, table: str, query: str) -> NDArray[np.int64]:
    # One long string leaves SQLite several times as fast as a row for each hit.
    [[keys]] = db.execute(f"SELECT group_concat(rowid) FROM {table}(?)", (query,))
    return np.fromstring(keys or "", np.int64, sep=",")
