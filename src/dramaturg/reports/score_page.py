"""The report of a run of CAM: one file with the overview and as many lines as open quickly."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dramaturg.cam.scoring.tally import GRAVITY
from dramaturg.core.record import digest
from dramaturg.core.results import Turn
from dramaturg.reports import inbox_view
from dramaturg.reports.files import write_page
from dramaturg.reports.inbox_view import TalkRow
from dramaturg.reports.page import render
from dramaturg.reports.score_overview import overview
from dramaturg.reports.transcript_view import TranscriptView, view
from dramaturg.runs.inbox import Inbox, Numbers, among
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

# Replies with a fault go in first. The rest of their conversations, and then others, fill the page.
MOST_FAULTY_REPLIES = 2500
FILLED_TO = 2000


class LeftOut(NamedTuple):
    faulty: int
    with_errors: int
    others: int


def write(run: ScoreRun, store: Store, path: Path | None = None) -> Path:
    inbox = Inbox(store, run.accepted)
    telling, every = inbox_view.most_telling(inbox), np.arange(len(inbox.replies))
    _, firsts = np.unique(inbox.replies[telling], return_index=True)
    chosen = np.sort(inbox.replies[telling[np.sort(firsts)[:MOST_FAULTY_REPLIES]]])
    is_shown = among(inbox.replies, chosen)
    talks = _talks(inbox, every[is_shown])
    page = render(
        "score.html",
        **overview(run, inbox, telling),
        groups=inbox_view.groups(inbox, every[is_shown], inbox_view.problem_sizes(inbox, every)),
        talks=talks,
        left_out=_left_out(run, inbox, every[~is_shown], [script for _, script in talks]),
        # The browser keeps marks under this. A run of 0.1 or 0.2 has no id, and never grows.
        identity=store.get("id") or digest([run.signature, run.turns, [s.id for _, s in talks]]),
    )
    return write_page(path or run.report_path, page)


def _talks(inbox: Inbox, rows: Numbers) -> list[tuple[TalkRow, TranscriptView]]:
    """The conversations that have these rows, and others if there is room, the worst first."""
    faulty = defaultdict[int, set[int]](set)
    for position, turn in zip(
        *(inbox.rows[c][rows] for c in ("conversation", "turn")), strict=True
    ):
        faulty[int(position)].add(int(turn))
    room = FILLED_TO - sum(map(len, faulty.values()))
    stored_turns, transcripts, talks = Turns(inbox.store), Transcripts(inbox.store), []
    for position in inbox_view.worst_talks_first(inbox)["conversation"].tolist():
        if (room > 0 or position in faulty) and (turns := stored_turns.of(position)):
            wanted = faulty.get(position, set())
            others = [turn.turn for turn in turns if turn.turn not in wanted]
            added, room = others[: max(0, room)], room - len(others)
            conversation = transcripts.named(turns[0].conversation)[1].conversation
            kept = None if added == others else _with_prompts(turns, {*wanted, *added})
            script = view(conversation, turns[0].character, turns, inbox.states_in(position), kept)
            talks.append((TalkRow.of(turns), script))
    return talks


def _with_prompts(turns: list[Turn], numbers: set[int]) -> set[int]:
    """The indexes of these replies' messages, and of the player's lines before them."""
    unwanted = {turn.message for turn in turns if turn.turn not in numbers}
    return {t.message - back for t in turns if t.turn in numbers for back in (0, 1)} - unwanted


def _left_out(run: ScoreRun, inbox: Inbox, rows: Numbers, scripts: list[TranscriptView]) -> LeftOut:
    faulty = inbox_view.reply_count(inbox, rows)
    errors = inbox_view.reply_count(inbox, rows[inbox.rows["gravity"][rows] == GRAVITY["error"]])
    shown = sum(len(script.replies) for script in scripts)
    return LeftOut(faulty, errors, run.turns + run.failures - shown - faulty)
