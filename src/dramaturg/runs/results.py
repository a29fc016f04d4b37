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
        return {
            position for [position] in self._db.execute("SELECT position FROM results WHERE final")
        }

    def pending(self) -> int:
        return int(self._store.get("planned", 0)) - len(self.finished())

    def __iter__(self) -> Iterator[Any]:
        return (
            json.loads(data)
            for [data] in self._db.execute("SELECT data FROM results ORDER BY position")
        )
