"""The finished units of a job, such as played conversations or duels, by their planned place."""

import json
from collections.abc import Iterator
from typing import Any

from dramaturg.runs.store import Store, to_json


class Results:
    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db

    def put(self, position: int, data: Any, is_final: bool = True) -> None:
        """One that is not final is done again when the run resumes."""
        self._db.execute(
            "REPLACE INTO results VALUES (?, ?, ?)", (position, is_final, to_json(data))
        )

    def finished(self) -> set[int]:
        query = "SELECT position FROM results WHERE final AND position < ?"
        return {position for [position] in self._db.execute(query, (self._planned,))}

    def pending(self) -> int:
        return self._planned - len(self.finished())

    def untried(self) -> int:
        query = "SELECT count(*) FROM results WHERE position < ?"
        return self._planned - int(self._db.execute(query, (self._planned,)).fetchone()[0])

    def items(self) -> Iterator[tuple[int, Any]]:
        query = "SELECT position, data FROM results WHERE position < ? ORDER BY position"
        return (
            (position, json.loads(data))
            for position, data in self._db.execute(query, (self._planned,))
        )

    @property
    def _planned(self) -> int:
        """A job that stops early lowers this, and what lies beyond no longer counts."""
        return int(self._store.get("planned", 0))
