"""The scored turns of a run."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pydantic import TypeAdapter

from dramaturg.cam.checks.style.sameness import Peer, Repertoire, canned
from dramaturg.cam.scoring.scorer import Scored
from dramaturg.cam.scoring.tally import with_severities, with_signal
from dramaturg.core.accepted import Accepted
from dramaturg.core.record import digest
from dramaturg.core.results import Turn
from dramaturg.gate.accepting import marked
from dramaturg.runs.store import Store

TURN = TypeAdapter(Turn)
PUT = "REPLACE INTO turns VALUES (?, ?, ?)"


class Packed(NamedTuple):
    """A scored conversation, as rows that are ready to store."""

    position: int
    is_whole: bool
    """False if a failure in it may pass, so that resuming tries it again."""
    turns: list[tuple[int, int, str]]
    fingerprints: list[tuple[str, str, int, int, bytes]]


def packed(position: int, results: Sequence[Scored]) -> Packed:
    is_whole = all(scored.is_final for scored in results)
    # The lot fixes which replies are sampled, whatever order they came in.
    fingerprints = [
        (t.character, digest([t.text, t.prompt, t.conversation]), position, t.turn, vectors)
        for t, vectors, _ in results
        if vectors and is_whole
    ]
    return Packed(position, is_whole, [_row(position, s.turn) for s in results], fingerprints)


def _row(position: int, turn: Turn) -> tuple[int, int, str]:
    return position, turn.turn, TURN.dump_json(turn, exclude_defaults=True).decode()


def _turn(data: str) -> Turn:
    turn = TURN.validate_json(data)
    return with_severities(turn) if turn.findings and not turn.findings[0].id else turn


class Turns:
    def __init__(self, store: Store, accepted: Accepted | None = None) -> None:
        """With `accepted`, the findings that it excuses are marked as they are read."""
        self._db, self._accepted = store.db, accepted or None

    def _read(self, data: str) -> Turn:
        return _turn(data) if self._accepted is None else marked(_turn(data), self._accepted)

    def save(self, conversations: Sequence[Packed]) -> None:
        self._db.executemany(PUT, [row for each in conversations for row in each.turns])
        self._db.executemany(
            "INSERT INTO fingerprints (character, lot, conversation, turn, vectors) VALUES "
            "(?, ?, ?, ?, ?)",
            [row for each in conversations for row in each.fingerprints],
        )
        self._db.executemany(
            "UPDATE conversations SET scored = ? WHERE position = ?",
            [(each.is_whole, each.position) for each in conversations],
        )

    def __iter__(self) -> Iterator[Turn]:
        for [data] in self._db.execute("SELECT data FROM turns ORDER BY conversation, turn"):
            yield self._read(data)

    def by_conversation(self) -> Iterator[list[Turn]]:
        return (list(turns) for _, turns in groupby(self, lambda turn: turn.conversation))

    def of(self, position: int) -> list[Turn]:
        rows = self._db.execute(
            "SELECT data FROM turns WHERE conversation = ? ORDER BY turn", (position,)
        )
        return [self._read(data) for [data] in rows]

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
                    turn = self.get(position, number)
                    assert turn
                    turn = with_signal(turn, canned(turn.text, strength, alike))
                    self._db.execute(PUT, _row(position, turn))
                    self._db.execute(
                        "UPDATE fingerprints SET sameness = ? WHERE rowid = ?", (strength, row)
                    )

    def get(self, position: int, number: int) -> Turn | None:
        query = "SELECT data FROM turns WHERE conversation = ? AND turn = ?"
        row = self._db.execute(query, (position, number)).fetchone()
        return _turn(row[0]) if row else None
