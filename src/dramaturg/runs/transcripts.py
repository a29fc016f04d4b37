"""The conversations of a run, with their characters."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import digest
from dramaturg.runs.store import Store, to_json

PAGE = 500


class Transcript(NamedTuple):
    position: int
    conversation: Conversation
    character: Character


class Transcripts:
    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db
        self._character = lru_cache(maxsize=1024)(self._load_character)
        self._key_of = lru_cache(maxsize=1024)(self._save_character)

    def match(self, given: Iterable[tuple[Conversation, Character]]) -> int:
        """Adds what is new, and refuses input that lacks or changes what is stored. Counts all."""
        self._db.execute("CREATE TEMP TABLE given (key TEXT PRIMARY KEY, copies INTEGER)")
        self._db.execute("CREATE TEMP TABLE ids (id TEXT PRIMARY KEY, copies INTEGER)")
        count = 0
        for conversation, character in given:
            # A log may hold one conversation twice; each copy is scored.
            key = digest([conversation.data(), self._key_of(character)])
            self.add(f"{key}-{self._tally('given', key)}", conversation, character)
            count += 1
        if self.count() != count:
            raise self._store.refusal(
                "conversations or characters that this input lacks or changes"
            )
        return count

    def add(self, key: str, conversation: Conversation, character: Character) -> None:
        if self._db.execute("SELECT 1 FROM conversations WHERE key = ?", (key,)).fetchone():
            return
        name = conversation.id
        while self._db.execute("SELECT 1 FROM conversations WHERE id = ?", (name,)).fetchone():
            name = f"{conversation.id}#{self._tally('ids', conversation.id) + 1}"
        self._db.execute(
            "INSERT INTO conversations (key, id, character, data) VALUES (?, ?, ?, ?)",
            (key, name, self._key_of(character), to_json(conversation.data() | {"id": name})),
        )

    def count(self, unscored: bool = False) -> int:
        query = "SELECT count(*) FROM conversations WHERE scored = 0 OR NOT ?"
        return int(self._db.execute(query, (unscored,)).fetchone()[0])

    def all(self, unscored: bool = False) -> Iterator[Transcript]:
        """Read a page at a time, so that the store can be written between two of them."""
        position = 0
        condition = "position > ? AND (scored = 0 OR NOT ?) ORDER BY position LIMIT ?"
        while page := self._select(condition, position, unscored, PAGE):
            yield from page
            position = page[-1].position

    def characters(self) -> list[Character]:
        keys = self._db.execute("SELECT key FROM characters ORDER BY name, key").fetchall()
        return [self._character(key) for [key] in keys]

    def named(self, conversation_id: str) -> Transcript:
        return self._select("id = ?", conversation_id)[0]

    def _select(self, condition: str, *values: object) -> list[Transcript]:
        query = f"SELECT position, data, character FROM conversations WHERE {condition}"
        return [
            Transcript(position, Conversation.model_validate_json(data), self._character(key))
            for position, data, key in self._db.execute(query, values).fetchall()
        ]

    def _tally(self, table: str, key: str) -> int:
        query = f"INSERT INTO {table} VALUES (?, 1) ON CONFLICT DO UPDATE SET copies = copies + 1"
        return int(self._db.execute(f"{query} RETURNING copies", (key,)).fetchone()[0])

    def _save_character(self, character: Character) -> str:
        data = character.data()
        row = (digest(data), character.name, to_json(data))
        self._db.execute("INSERT OR IGNORE INTO characters VALUES (?, ?, ?)", row)
        return row[0]

    def _load_character(self, key: str) -> Character:
        [[data]] = self._db.execute("SELECT data FROM characters WHERE key = ?", (key,))
        return Character.model_validate_json(data)
