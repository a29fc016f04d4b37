"""The review app's page, and the parts of it that the app's server sends one at a time."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np

from dramaturg.core.results import Turn
from dramaturg.gate.confirmations import FEWEST_DECISIONS, Confirmations
from dramaturg.reports import inbox_view, labels
from dramaturg.reports.inbox_view import TalkRow
from dramaturg.reports.page import render_part
from dramaturg.reports.transcript_view import excerpt, view
from dramaturg.runs import word_index
from dramaturg.runs.inbox import DecisionState, Filter, Inbox, Numbers, has_id
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

PARTS = "review_parts.html"
PROBLEMS_ON_A_PAGE = 20
ROWS_ON_A_PAGE = 60
ROWS_OF_A_PROBLEM = 3
TALKS_ON_A_PAGE = 40
# Of a long conversation, this many messages are shown on each side of the chosen reply.
REACH = 40


class Page(NamedTuple):
    number: int
    last: int
    items: slice

    @classmethod
    def of(cls, number: int, count: int, size: int) -> "Page":
        """A page past the end, as decisions can leave one, is the last."""
        last = max(1, -(-count // size))
        number = min(max(number, 1), last)
        return cls(number, last, slice((number - 1) * size, number * size))


class KindRecord(NamedTuple):
    kind: str
    findings: int
    set_aside: int
    decisions: Confirmations
    least_confidence: float | None


def findings(inbox: Inbox, wanted: Filter, number: int) -> dict[str, Any]:
    rows = inbox.matching(wanted)
    sizes = inbox_view.problem_sizes(inbox, rows)
    problems = np.flatnonzero(sizes)
    if wanted.problem:
        page, most = Page.of(number, len(rows), ROWS_ON_A_PAGE), None
        shown = inbox.in_order(rows)[page.items]
    else:
        page = Page.of(number, len(problems), PROBLEMS_ON_A_PAGE)
        listed = problems[np.argsort(inbox.problem_rank[problems])][page.items]
        shown = rows[np.isin(inbox.rows["problem"][rows], listed, kind="table")]
        shows_all = (wanted.kind or wanted.text) and len(shown) <= ROWS_ON_A_PAGE
        most = None if shows_all else ROWS_OF_A_PROBLEM
    groups = inbox_view.groups(inbox, shown, sizes, most)
    return {
        "html": render_part(PARTS, "findings", groups, excerpt, page),
        "replies": inbox_view.reply_count(inbox, rows),
        "problems": len(problems),
    }


def conversations(inbox: Inbox, wanted: Filter, number: int) -> dict[str, Any]:
    talks = inbox_view.worst_talks_first(inbox)
    if wanted.character:
        is_theirs = np.array([name == wanted.character for name in inbox.index.characters], bool)
        talks = talks[is_theirs[talks["character"]]]
    positions = talks["conversation"]
    if wanted.text.strip():
        spoken = inbox.search(wanted.text, or_prompt=True) >> word_index.TURN_BITS
        found = np.concatenate([spoken, _named_like(inbox, wanted.text.strip())])
        positions = positions[np.isin(positions, found, kind="table")]
    page = Page.of(number, len(positions), TALKS_ON_A_PAGE)
    scored = map(Turns(inbox.store).of, positions[page.items].tolist())
    rows = [TalkRow.of(turns, wanted.text) for turns in scored if turns]
    return {"html": render_part(PARTS, "conversations", rows, page), "count": len(positions)}


def _named_like(inbox: Inbox, text: str) -> Numbers:
    query = "SELECT position FROM conversations WHERE instr(lower(id), lower(?))"
    return np.array([position for [position] in inbox.store.db.execute(query, (text,))], np.int64)


def script(inbox: Inbox, name: str, reply: int) -> str:
    """Empty if the run has not scored such a conversation."""
    position = inbox.position_of(name)
    if position is None or not (turns := Turns(inbox.store).of(position)):
        return ""
    _, subject = Transcripts(inbox.store).named(name)
    middle = next((turn for turn in turns if turn.turn == reply), turns[0]).message
    kept = range(middle - REACH, middle + REACH)
    shown = view(subject.conversation, turns[0].character, turns, inbox.states_in(position), kept)
    return render_part("desk_parts.html", "script", shown, True)


def what_changed(stored: list[Turn], before: list[Turn], after: list[Turn]) -> str:
    """What a changed brief made of a reply. The run may have had checks that the app has not."""
    if failure := next((turn.failure for turn in (*before, *after) if turn.failure), ""):
        return f"The reply could not be checked: {failure}"
    had, was, now = (
        {labels.kind_title(f.kind) for turn in turns for f in turn.findings if f.cost}
        for turns in (stored, before, after)
    )
    parts = {
        "Gone": was - now,
        "New": now - was,
        "Still there": now & was,
        "Found only by the run's own checks, so not checked again": had - was - now,
    }
    said = (f"{title}: {', '.join(sorted(kinds))}." for title, kinds in parts.items() if kinds)
    return " ".join(said) or "No faults."


def thresholds(
    inbox: Inbox, upheld: Collection[str], dismissed: Collection[str], limits: Mapping[str, float]
) -> str:
    """`upheld` and `dismissed` have the ids of findings that a writer called a fault, and none."""
    names, kinds = inbox_view.kinds_of_rows(inbox)
    confirmed = _once_each(inbox, has_id(inbox.rows["id"], upheld))
    no_fault = _once_each(inbox, has_id(inbox.rows["id"], dismissed))
    confidence, records = np.nan_to_num(inbox.rows["confidence"], nan=1), []
    for number, kind in enumerate(names):
        own = kinds == number
        decisions = Confirmations(*(confidence[r[own[r]]].tolist() for r in (confirmed, no_fault)))
        unsure = int(np.count_nonzero(own & (inbox.states == DecisionState.UNSURE)))
        records.append(
            KindRecord(kind, int(own.sum()), unsure, decisions, limits.get(kind.lower()))
        )
    records.sort(key=lambda r: (-(r.decisions.rate.n if r.decisions.rate else 0), -r.findings))
    return render_part(PARTS, "thresholds", records, FEWEST_DECISIONS)


def _once_each(inbox: Inbox, is_wanted: Numbers) -> Numbers:
    """The same reply in many conversations is one finding, and was one decision."""
    rows = np.flatnonzero(is_wanted)
    return rows[np.unique(inbox.rows["id"][rows], return_index=True)[1]]
