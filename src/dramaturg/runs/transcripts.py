"""The conversations of a run, with their characters and briefs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pydantic_core

from dramaturg.cam.scoring.subject import Subject
from dramaturg.core.character import Brief, Character, Scene
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import digest
from dramaturg.runs.store import Store, to_json

PAGE = 200
ROLES_KEPT = 4096
# In the column `scored`, beside 0 and 1: not in the run's sample.
LEFT_OUT = -1
StoredTranscript = tuple[int, Subject]


class Stored(NamedTuple):
    """A conversation, its character and its brief, still as JSON."""

    position: int
    data: str
    role: tuple[str, str]

    def subject(self) -> Subject:
        return Subject(Conversation.model_validate_json(self.data), *_parsed(self.role))


@lru_cache(maxsize=ROLES_KEPT)
def _parsed(role: tuple[str, str]) -> tuple[Character, Brief]:
    return Character.model_validate_json(role[0]), Brief.model_validate_json(role[1])


class Transcripts:
    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db
        self._role = lru_cache(maxsize=ROLES_KEPT)(self._load_role)
        self._key_of = lru_cache(maxsize=ROLES_KEPT)(self._save_role)

    def match(self, given: Iterable[Subject]) -> int:
        """Adds what is new, and refuses input that lacks or changes what is stored. Counts all."""
        for table in ("copies", "namesakes"):
            self._db.execute(
                f"CREATE TEMP TABLE {table} (key TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID"
            )
        count = 0
        for conversation, character, brief in given:
            data, role = conversation.data(), self._key_of(character, brief)
            content = digest([data, role])
            # A log may hold one conversation twice; each copy is scored.
            key = f"{content}-{self._tally('copies', content)}"
            while not self._insert(key, data, role) and not self._has(key):
                data["id"] = f"{conversation.id}#{self._tally('namesakes', conversation.id) + 1}"
            count += 1
        if self.count() != count:
            raise self._store.refusal(
                "conversations, characters or briefs that this input lacks or changes"
            )
        return count

    def put(self, position: int, subject: Subject) -> None:
        """Stores a played conversation in its planned place, over any earlier try at it."""
        for table, column in (
            ("turns", "conversation"),
            ("fingerprints", "conversation"),
            ("conversations", "position"),
        ):
            self._db.execute(f"DELETE FROM {table} WHERE {column} = ?", (position,))
        conversation, character, brief = subject
        self._insert(conversation.id, conversation.data(), self._key_of(character, brief), position)

    def count(self, unscored: bool = False) -> int:
        query = "SELECT count(*) FROM conversations WHERE scored = 0 OR NOT ?"
        return int(self._db.execute(query, (unscored,)).fetchone()[0])

    def untried(self) -> int:
        query = (
            "SELECT count(*) FROM conversations WHERE NOT scored AND position NOT IN (SELECT "
            "conversation FROM turns)"
        )
        return int(self._db.execute(query).fetchone()[0])

    def progress(self) -> Iterator[tuple[str, str, int, bool, bool]]:
        """Each one's character, id and position, and whether it was tried and is done."""
        return self._db.execute("""
            SELECT name, id, position, position IN (SELECT conversation FROM turns), scored = 1
            FROM conversations JOIN characters ON characters.key = character
        """)

    def leave_out(self, positions: Iterable[int]) -> None:
        query = "UPDATE conversations SET scored = ? WHERE position = ? AND scored = 0"
        self._db.executemany(query, ((LEFT_OUT, position) for position in positions))

    def take_all(self) -> None:
        self._db.execute("UPDATE conversations SET scored = 0 WHERE scored = ?", (LEFT_OUT,))

    def left_out(self) -> dict[str, int]:
        """How many of each character's conversations are not in the run's sample."""
        query = """
            SELECT name, count(*) FROM conversations JOIN characters ON characters.key = character
            WHERE scored = ? GROUP BY name
        """
        return dict(self._db.execute(query, (LEFT_OUT,)))

    def at(self, position: int) -> Stored:
        return self._select("position = ?", position)[0]

    def all(self) -> Iterator[StoredTranscript]:
        return ((stored.position, stored.subject()) for stored in self.stored())

    def stored(self, unscored: bool = False) -> Iterator[Stored]:
        """Read a page at a time, so that the store can be written between two of them."""
        position = 0
        condition = "position > ? AND (scored = 0 OR NOT ?) ORDER BY position LIMIT ?"
        while page := self._select(condition, position, unscored, PAGE):
            yield from page
            position = page[-1][0]

    def named(self, conversation_id: str) -> StoredTranscript:
        [stored] = self._select("id = ?", conversation_id)
        return stored.position, stored.subject()

    def roles(self) -> Iterator[tuple[Character, Brief]]:
        keys = self._db.execute("SELECT key FROM characters ORDER BY name, key").fetchall()
        return (_parsed(self._role(key)) for [key] in keys)

    def standards(self) -> dict[str, list[Brief]]:
        """What each character was checked against, with the facts of its scenes."""
        briefs: dict[str, list[Brief]] = {}
        for character, brief in self.roles():
            briefs.setdefault(character.label, []).append(_in_scene(brief, character.scene))
        query = """
            SELECT character, json_extract(data, '$.scene') AS scene FROM conversations
            WHERE scene IS NOT NULL GROUP BY character
        """
        for key, scene in self._db.execute(query).fetchall():
            character, brief = _parsed(self._role(key))
            briefs[character.label].append(_in_scene(brief, Scene.model_validate_json(scene)))
        return briefs

    def _insert(
        self, key: str, data: dict[str, object], role: str, position: int | None = None
    ) -> bool:
        query = (
            "INSERT OR IGNORE INTO conversations (position, key, id, character, data) VALUES (?, "
            "?, ?, ?, ?)"
        )
        row = (position, key, data["id"], role, pydantic_core.to_json(data).decode())
        return bool(self._db.execute(query, row).rowcount)

    def _has(self, key: str) -> bool:
        return bool(
            self._db.execute("SELECT 1 FROM conversations WHERE key = ?", (key,)).fetchone()
        )

    def _select(self, condition: str, *values: object) -> list[Stored]:
        query = f"SELECT position, data, character FROM conversations WHERE {condition}"
        return [
            Stored(position, data, self._role(key))
            for position, data, key in self._db.execute(query, values).fetchall()
        ]

    def _tally(self, table: str, key: str) -> int:
        query = (
            f"INSERT INTO {table} VALUES (?, 1) ON CONFLICT (key) DO UPDATE SET count = count + 1"
        )
        return int(self._db.execute(f"{query} RETURNING count", (key,)).fetchone()[0])

    def _save_role(self, character: Character, brief: Brief) -> str:
        data = [character.data(), brief.data()]
        row = (digest(data), character.label, *map(to_json, data))
        self._db.execute("INSERT OR IGNORE INTO characters VALUES (?, ?, ?, ?)", row)
        return row[0]

    def _load_role(self, key: str) -> tuple[str, str]:
        [[character, brief]] = self._db.execute(
            "SELECT data, brief FROM characters WHERE key = ?", (key,)
        )
        return character, brief


def _in_scene(brief: Brief, scene: Scene | None) -> Brief:
    return brief.model_copy(update={"facts": (*brief.facts, *scene.truths)}) if scene else brief
