"""The lists of problems and of conversations, as the report and the review app show them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from dramaturg.cam.scoring.summary import (
    ConversationSummary,
    Scores,
    standing,
    summarise_conversation,
)
from dramaturg.core.results import Turn
from dramaturg.runs.fault_index import Problem
from dramaturg.runs.inbox import DecisionState, Filter, Inbox, InboxRow, Numbers
from dramaturg.runs.word_index import words_of


class Group(NamedTuple):
    problem: Problem
    size: int
    """How many rows it has, shown or not."""
    rows: list[InboxRow]

    @property
    def severity(self) -> str:
        return self.rows[0].findings[0].severity


@dataclass(frozen=True)
class TalkRow:
    summary: ConversationSummary
    sample: Turn
    """Its worst reply, or the first that a search found."""
    failures: int
    faulty: int

    @classmethod
    def of(cls, turns: list[Turn], search: str = "") -> "TalkRow":
        words = words_of(search)
        hits = (t for t in turns if words and words in words_of(f"{t.prompt} {t.text}"))
        sample = next(hits, None) or min(turns, key=_worst_first)
        failures = sum(bool(turn.failure) for turn in turns)
        faulty = sum(any(f.cost and not f.accepted for f in turn.findings) for turn in turns)
        return cls(summarise_conversation(turns), sample, failures, faulty)

    @property
    def headline(self) -> str:
        return headline_of(self.summary.scores)


def headline_of(scores: Scores) -> str:
    """The one score to show: CAM, or else the first that was measured."""
    return next((name for name in ("cam", *scores) if scores[name]), "")


def _worst_first(turn: Turn) -> tuple[bool, float]:
    return not turn.failure, standing(turn.scores.values())


def problem_sizes(inbox: Inbox, rows: Numbers) -> Numbers:
    return np.bincount(inbox.rows["problem"][rows], minlength=len(inbox.index.problems))


def groups(inbox: Inbox, shown: Numbers, sizes: Numbers, most: int | None = None) -> list[Group]:
    """The problems of the rows in `shown`, in order, each with its `most` worst."""
    ordered = inbox.in_order(shown)
    problems = inbox.rows["problem"][ordered]
    starts = np.flatnonzero(np.diff(problems, prepend=-1))
    found = (
        Group(
            inbox.index.problems[problem],
            int(sizes[problem]),
            inbox.read(_worst(inbox, rows, most)),
        )
        for problem, rows in zip(problems[starts], np.split(ordered, starts)[1:], strict=True)
    )
    return [group for group in found if group.rows]


def _worst(inbox: Inbox, rows: Numbers, most: int | None) -> Numbers:
    """A reply that was given many times takes only one of the few places."""
    if most is None:
        return rows
    _, firsts = np.unique(inbox.rows["id"][rows], return_index=True)
    return rows[np.sort(firsts)[:most]]


def kinds_of_rows(inbox: Inbox) -> tuple[list[str], Numbers]:
    """The kinds of fault in the run, and for each row the number of its kind."""
    names, kinds = np.unique([p.kind for p in inbox.index.problems], return_inverse=True)
    return names.tolist(), kinds[inbox.rows["problem"]]


def counting(inbox: Inbox) -> Numbers:
    """The rows that a gate would count."""
    return inbox.matching(Filter(state="counted"))


def reply_count(inbox: Inbox, rows: Numbers) -> int:
    """Of rows that are in the run's order."""
    return int(np.count_nonzero(np.diff(inbox.replies[rows], prepend=-1)))


def worst_talks_first(inbox: Inbox) -> Numbers:
    """The index's conversations: those with failures, and then by score."""
    talks = inbox.index.talks
    return talks[np.argsort(talks["standing"] - 2 * (talks["failures"] > 0), kind="stable")]


def places_among_like(kinds: Numbers) -> Numbers:
    """For each item, how many of its kind come before it."""
    order = np.argsort(kinds, kind="stable")
    places = np.empty(len(kinds), np.int64)
    places[order] = np.arange(len(kinds)) - np.searchsorted(kinds[order], kinds[order])
    return places


def most_telling(inbox: Inbox) -> Numbers:
    """Every row: errors first, and no kind or problem crowding out the others."""
    ordered = inbox.in_order(np.arange(len(inbox.replies)))
    problems = inbox.rows["problem"][ordered]
    ordered = ordered[np.argsort(places_among_like(problems), kind="stable")]
    classes = 4 * (inbox.states[ordered] > DecisionState.OPEN) + inbox.rows["gravity"][ordered]
    places = places_among_like(8 * kinds_of_rows(inbox)[1][ordered] + classes)
    return ordered[np.lexsort((places, classes))]


def menus(inbox: Inbox) -> dict[str, Any]:
    """What the filters offer: the characters, and each metric's kinds of fault."""
    kinds: dict[str, list[str]] = {}
    for metric, kind in sorted({(p.metric, p.kind) for p in inbox.index.problems}):
        kinds.setdefault(metric, []).append(kind)
    return {"characters": sorted(inbox.index.characters, key=str.casefold), "kinds": kinds}
