"""A run's faults and conversations as columns, so that a million replies can be filtered at once.

It is made from the turns when scoring ends. A run without a current one gets it in memory.
"""

import json
import struct
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.cam.scoring.summary import mean_values, standing
from dramaturg.cam.scoring.tally import ABOUT_A_NOTE, GRAVITY, gravest_first
from dramaturg.core.record import digest
from dramaturg.core.results import Finding, Turn
from dramaturg.runs import word_index
from dramaturg.runs.store import Store, to_json
from dramaturg.runs.turns import Turns

# Raise it when the columns or the grouping change; older indexes are then not used.
VERSION = 2
STAMP = "indexed"
# The notes of these are earlier lines, which differ in every conversation.
ABOUT_HISTORY = {"self_contradiction", "forgot"}
FAULT_FIELDS = {
    "id": "q", "conversation": "i", "turn": "i", "problem": "i", "gravity": "b", "cost": "f",
    "confidence": "d",
}  # fmt: skip
TALK_FIELDS = {"conversation": "i", "character": "i", "failures": "i", "standing": "f"}
FAULT, TALK = (struct.Struct("<" + "".join(f.values())) for f in (FAULT_FIELDS, TALK_FIELDS))
Columns = NDArray[Any]


class Problem(NamedTuple):
    """What many faults have in common, such as forty replies that give the wrong price."""

    character: str
    kind: str
    metric: str
    note: str
    """The fact, hint or secret that was broken; "" for a fault of wording."""

    @property
    def key(self) -> str:
        return digest(self)[:12]


def by_problem(turn: Turn) -> dict[Problem, list[Finding]]:
    """The turn's faults, the gravest first."""
    groups: dict[Problem, list[Finding]] = {}
    for fault in sorted((f for f in turn.findings if f.cost), key=gravest_first):
        has_note = fault.kind in ABOUT_A_NOTE and fault.kind not in ABOUT_HISTORY
        note = fault.evidence if has_note else ""
        groups.setdefault(Problem(turn.character, fault.kind, fault.metric, note), []).append(fault)
    return groups


@dataclass(frozen=True)
class FaultIndex:
    characters: list[str]
    problems: list[Problem]
    faults: Columns
    """In the order of the conversations. One reply's faults of one problem are side by side."""
    talks: Columns

    @classmethod
    def of(cls, store: Store) -> "FaultIndex":
        query = "SELECT names, faults, talks FROM fault_index"
        names, faults, talks = store.db.execute(query).fetchone() if stamp(store) else _made(store)
        characters, problems = json.loads(names)
        return cls(
            characters,
            [Problem(*problem) for problem in problems],
            _columns(faults, FAULT_FIELDS),
            _columns(talks, TALK_FIELDS),
        )


def stamp(store: Store) -> str:
    """Changes whenever the stored indexes do, and is "" while they are missing or behind."""
    version, name = store.get(STAMP) or (VERSION, "")
    return str(name) if version == VERSION else ""


def mark_behind(store: Store) -> None:
    store.set(STAMP, None)


def updating(store: Store, conversations: Iterable[list[Turn]]) -> Iterator[list[Turn]]:
    """Passes all the run's conversations on, and stores new indexes of them if those are behind."""
    if stamp(store):
        yield from conversations
        return
    packer = _Packer(store)
    for turns in conversations:
        packer.add(turns)
        yield turns
    with store.db:
        store.set(STAMP, [VERSION, uuid.uuid4().hex])
        store.db.execute("CREATE TABLE IF NOT EXISTS fault_index (names, faults, talks)")
        store.db.execute("DELETE FROM fault_index")
        store.db.execute("INSERT INTO fault_index VALUES (?, ?, ?)", packer.row())
        word_index.write(store.db, "main")


def _made(store: Store) -> tuple[str, bytearray, bytearray]:
    packer = _Packer(store)
    for turns in Turns(store).by_conversation():
        packer.add(turns)
    return packer.row()


class _Packer:
    """It is given each scored conversation, in the run's order."""

    def __init__(self, store: Store) -> None:
        query = "SELECT DISTINCT conversation FROM turns ORDER BY conversation"
        self._positions = store.db.execute(query)
        self._characters: dict[str, int] = {}
        self._problems: dict[Problem, int] = {}
        self._faults, self._talks = bytearray(), bytearray()

    def add(self, turns: list[Turn]) -> None:
        [position] = next(self._positions)
        character = self._characters.setdefault(turns[0].character, len(self._characters))
        means = mean_values(turn.scores for turn in turns)
        score = means.get("cam", standing(means.values()))
        failures = sum(bool(turn.failure) for turn in turns)
        self._talks += TALK.pack(position, character, failures, score)
        for turn in turns:
            for problem, findings in by_problem(turn).items() if turn.findings else ():
                place = position, turn.turn, self._problems.setdefault(problem, len(self._problems))
                for f in findings:
                    confidence = np.nan if f.confidence is None else f.confidence
                    self._faults += FAULT.pack(
                        int(f.id, 16), *place, GRAVITY[f.severity], f.cost, confidence
                    )

    def row(self) -> tuple[str, bytearray, bytearray]:
        names = to_json([list(self._characters), list(self._problems)])
        return names, self._faults, self._talks


def _columns(data: bytes | bytearray, fields: dict[str, str]) -> Columns:
    return np.frombuffer(data, [(name, f"<{code}") for name, code in fields.items()])
