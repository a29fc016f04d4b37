"""The scored turns of a run."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pydantic import TypeAdapter

from dramaturg.cam.naturalness.sameness import Peer, Repertoire, with_sameness
from dramaturg.cam.scorer import Scored
from dramaturg.core.record import digest
from dramaturg.core.results import Turn
from dramaturg.runs.store import Store

TURN = TypeAdapter(Turn)


class Turns:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def save(self, position: int, results: Sequence[Scored]) -> None:
        """Stores a conversation's turns. One whose failure may pass is tried again on resuming."""
        is_whole = all(scored.is_final for scored in results)
        for scored in results:
            self._put(position, scored.turn)
        # The lot fixes which replies are sampled, whatever order they came in.
        self._db.executemany(
            "INSERT INTO fingerprints (character, lot, conversation, turn, vectors) VALUES "
            "(?, ?, ?, ?, ?)",
            [
                (
                    turn.character,
                    digest([turn.text, turn.prompt, turn.conversation]),
                    position,
                    turn.turn,
                    vectors,
                )
                for turn, vectors, _ in results
                if vectors and is_whole
            ],
        )
        self._db.execute(
            "UPDATE conversations SET scored = ? WHERE position = ?", (is_whole, position)
        )

    def __iter__(self) -> Iterator[Turn]:
        for [data] in self._db.execute("SELECT data FROM turns ORDER BY conversation, turn"):
            yield TURN.validate_json(data)

    def by_conversation(self) -> Iterator[list[Turn]]:
        return (list(turns) for _, turns in groupby(self, lambda turn: turn.conversation))

    def of(self, position: int) -> list[Turn]:
        rows = self._db.execute(
            "SELECT data FROM turns WHERE conversation = ? ORDER BY turn", (position,)
        )
        return [TURN.validate_json(data) for [data] in rows]

    def samples(self, size: int) -> Iterator[tuple[str, list[Peer]]]:
        """Each character's name, and a bounded sample of its replies."""
        query = """
            SELECT json_extract(data, '$.conversation'), json_extract(data, '$.text'), vectors
            FROM fingerprints JOIN turns USING (conversation, turn)
            WHERE character = ? ORDER BY lot LIMIT ?
        """
        for [name] in self._db.execute("SELECT DISTINCT character FROM fingerprints").fetchall():
            yield name, [Peer(*row) for row in self._db.execute(query, (name, size))]

    def compare_conversations(self) -> None:
        """Brings each reply's likeness to the character's other conversations up to date."""
        query = """
            SELECT fingerprints.rowid, position, id, turn, sameness, vectors
            FROM fingerprints JOIN conversations ON position = conversation
            WHERE fingerprints.character = ?
        """
        for name, peers in self.samples(Repertoire.SIZE):
            repertoire = Repertoire(peers)
            for row, position, conversation, number, stored, vectors in self._db.execute(
                query, (name,)
            ):
                strength, alike = repertoire.sameness(conversation, vectors)
                if strength or stored:
                    self._put(position, with_sameness(self._get(position, number), strength, alike))
                    self._db.execute(
                        "UPDATE fingerprints SET sameness = ? WHERE rowid = ?", (strength, row)
                    )

    def _get(self, position: int, number: int) -> Turn:
        query = "SELECT data FROM turns WHERE conversation = ? AND turn = ?"
        return TURN.validate_json(self._db.execute(query, (position, number)).fetchone()[0])

    def _put(self, position: int, turn: Turn) -> None:
        data = TURN.dump_json(turn, exclude_defaults=True).decode()
        self._db.execute("REPLACE INTO turns VALUES (?, ?, ?)", (position, turn.turn, data))
