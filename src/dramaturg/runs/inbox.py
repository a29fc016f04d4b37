"""A run's faults as a list to work through, the surest and worst first.

A row is one reply's faults of one problem. Rows are filtered and counted in the columns of the
fault index, and only those on a page are read from the store.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.cam.scoring.tally import GRAVITY
from dramaturg.core.accepted import Accepted
from dramaturg.core.results import Finding, Turn
from dramaturg.runs import fault_index, word_index
from dramaturg.runs.fault_index import FaultIndex, Problem, by_problem
from dramaturg.runs.store import Store
from dramaturg.runs.turns import Turns

Numbers = NDArray[Any]


class DecisionState(IntEnum):
    """A row has the first state that any of its faults has."""

    CONFIRMED = 0
    OPEN = 1
    ACCEPTED = 2
    UNSURE = 3
    """Under its kind's least confidence."""


@dataclass(frozen=True)
class Filter:
    """An empty field lets everything through."""

    character: str = ""
    kind: str = ""
    """A kind of fault, or a metric for all of its kinds."""
    severity: str = ""
    state: str = ""
    """A state's name, or "counted" for all that a gate would count."""
    text: str = ""
    problem: str = ""


class InboxRow(NamedTuple):
    turn: Turn
    findings: list[Finding]
    state: DecisionState


class Inbox:
    def __init__(self, store: Store, accepted: Accepted, confirmed: Collection[str] = ()) -> None:
        self.store, self.index = store, FaultIndex.of(store)
        self._has_words = bool(fault_index.stamp(store))
        self._searched: tuple[object, Numbers] = (None, np.empty(0))
        faults = self.index.faults
        keys = word_index.reply_keys(faults["conversation"], faults["turn"])
        is_first = (np.diff(keys, prepend=-1) != 0) | (np.diff(faults["problem"], prepend=-1) != 0)
        self._firsts = np.flatnonzero(is_first)
        self.rows = {name: faults[name][is_first] for name in fault_index.FAULT_FIELDS}
        """Each row's gravest fault, by column."""
        self.replies = keys[is_first]
        self.rank = 2 * self.rows["gravity"] - self.rows["cost"]
        self.problem_rank = self._ranked_problems()
        self.take_decisions(accepted, confirmed)

    def _ranked_problems(self) -> Numbers:
        """Decisions do not move a problem, so the list stays still while it is worked through."""
        count = len(self.index.problems)
        best = np.full(count, np.inf, self.rank.dtype)
        np.minimum.at(best, self.rows["problem"], self.rank)
        sizes = np.bincount(self.rows["problem"], minlength=count)
        return np.argsort(np.lexsort((-sizes, best)))

    def take_decisions(self, accepted: Accepted, confirmed: Collection[str]) -> None:
        faults = self.index.faults
        states = np.full(len(faults), DecisionState.OPEN, np.int8)
        if limits := accepted.least_confidence:
            least = np.array([limits.get(p.kind.lower(), 0) for p in self.index.problems])
            states[faults["confidence"] < least[faults["problem"]]] = DecisionState.UNSURE
        states[has_id(faults["id"], confirmed)] = DecisionState.CONFIRMED
        states[has_id(faults["id"], accepted.by_id)] = DecisionState.ACCEPTED
        self.states: Numbers = np.minimum.reduceat(states, self._firsts)

    def matching(self, wanted: Filter) -> Numbers:
        """The numbers of the rows that pass the filter."""
        problems = np.array([_fits(problem, wanted) for problem in self.index.problems], bool)
        passes = problems[self.rows["problem"]]
        if wanted.severity:
            passes &= self.rows["gravity"] == GRAVITY.get(wanted.severity, -1)
        if wanted.state == "counted":
            passes &= self.states <= DecisionState.OPEN
        elif wanted.state:
            passes &= self.states == DecisionState.__members__.get(wanted.state.upper(), -1)
        if wanted.text.strip():
            words = word_index.words_of(wanted.text)
            noted = np.array([bool(words) and f" {words}" in note for note in self._notes], bool)
            passes &= noted[self.rows["problem"]] | among(self.replies, self.search(wanted.text))
        return np.flatnonzero(passes)

    @cached_property
    def _notes(self) -> list[str]:
        return [f" {word_index.words_of(problem.note)}" for problem in self.index.problems]

    def search(self, text: str, or_prompt: bool = False) -> Numbers:
        """The keys of the replies that have `text`, in order."""
        if not self._has_words:
            word_index.write_for_now(self.store.db)
            self._has_words = True
        if self._searched[0] != (text, or_prompt):
            hits = word_index.replies_with(self.store.db, text, or_prompt)
            self._searched = (text, or_prompt), hits
        return self._searched[1]

    def in_order(self, rows: Numbers) -> Numbers:
        """Problem by problem, and within each the worst first."""
        problems = self.problem_rank[self.rows["problem"][rows]]
        return rows[np.lexsort((self.rank[rows], problems))]

    def read(self, rows: Iterable[int]) -> list[InboxRow]:
        """Leaves out any that an unfinished run is scoring again."""
        turns, found = Turns(self.store), []
        for row in rows:
            turn = turns.get(int(self.rows["conversation"][row]), int(self.rows["turn"][row]))
            problem = self.index.problems[self.rows["problem"][row]]
            if turn and (findings := by_problem(turn).get(problem)):
                found.append(InboxRow(turn, findings, DecisionState(self.states[row])))
        return found

    def position_of(self, conversation: str) -> int | None:
        query = "SELECT position FROM conversations WHERE id = ?"
        return next((row[0] for row in self.store.db.execute(query, (conversation,))), None)

    def turn_of(self, conversation: str, number: int) -> Turn | None:
        position = self.position_of(conversation)
        return None if position is None else Turns(self.store).get(position, number)

    def states_in(self, conversation: int) -> dict[str, DecisionState]:
        """By the id of each row's gravest fault."""
        edges = np.array([conversation, conversation + 1], np.int32)
        rows = range(*np.searchsorted(self.rows["conversation"], edges))
        return {f"{self.rows['id'][row]:012x}": DecisionState(self.states[row]) for row in rows}


def among(values: Numbers, ordered: Numbers) -> NDArray[np.bool_]:
    """`np.isin`, without its sorting of a million values."""
    if not len(ordered):
        return np.zeros(len(values), bool)
    return np.asarray(ordered.take(np.searchsorted(ordered, values), mode="clip") == values)


def has_id(ids: Numbers, wanted: Iterable[str]) -> NDArray[np.bool_]:
    return among(ids, np.sort(np.array([int(name, 16) for name in wanted], np.int64)))


def _fits(problem: Problem, wanted: Filter) -> bool:
    return (
        wanted.character in ("", problem.character)
        and wanted.kind in ("", problem.kind, problem.metric)
        and (not wanted.problem or wanted.problem == problem.key)
    )
