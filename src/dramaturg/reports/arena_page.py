"""The arena's report."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from dramaturg.core.record import digest
from dramaturg.core.results import Estimate
from dramaturg.duel.records import Bout, Round, score_of
from dramaturg.duel.summary import extra_length, flips
from dramaturg.reports import arena_text, charts
from dramaturg.reports.files import write_page
from dramaturg.reports.page import render
from dramaturg.runs.arena_run import ArenaRun
from dramaturg.runs.store import Store
from dramaturg.stats.intervals import clustered

SHOWN_BOUTS = 1000


def write(run: ArenaRun, store: Store, path: Path | None = None) -> Path:
    return write_page(path or run.report_path, page_of(run))


def page_of(run: ArenaRun) -> str:
    by_turn = _win_rate_by_turn(run.bouts)
    bouts = sorted(run.bouts, key=lambda bout: (not bout.failures, bout.score or 0))
    return render(
        "arena.html",
        run=run,
        s=run.summary,
        text=arena_text,
        bouts=bouts[:SHOWN_BOUTS],
        left_out=bouts[SHOWN_BOUTS:],
        by_turn=by_turn,
        chart=charts.trend({"Win rate": by_turn}, "Win rate by turn", "Turn")
        if len(by_turn) > 1
        else "",
        outcome=_outcome,
        outcomes=_outcomes,
        signs=partial(_signs, list(run.summary.by_judge)),
        anchor=lambda bout: f"d{digest(bout.id)[:8]}",
    )


def _win_rate_by_turn(bouts: list[Bout]) -> dict[int, Estimate]:
    longest = max((len(bout.rounds) for bout in bouts), default=0)
    rates = (
        clustered((b.persona, b.rounds[place].score, 1) for b in bouts if place < len(b.rounds))
        for place in range(longest)
    )
    return {number: rate for number, rate in enumerate(rates, 1) if rate}


def _outcome(turn: Round) -> str:
    """For the actor."""
    return "tied" if turn.score == 0.5 else "won" if turn.score > 0.5 else "lost"


def _outcomes(bouts: Iterable[Bout]) -> Counter[str]:
    return Counter(_outcome(turn) for bout in bouts for turn in bout.rounds)


def _signs(judges: list[str], turn: Round) -> str:
    """The rates of `arena_text` that this turn counts toward."""
    holds = {
        "first": any(verdict.winner == verdict.first for verdict in turn.verdicts),
        "flipped": any(flips(turn)),
        "tie": any(verdict.winner == "tie" for verdict in turn.verdicts),
        "longer": extra_length(turn) * (turn.score - 0.5) > 0,
        **{f"{side}-ends": reply.ends_scene for side, reply in turn.replies.items()},
        **{
            f"judge-{number}": score_of([v for v in turn.verdicts if v.judge == judge]) > 0.5
            for number, judge in enumerate(judges)
        },
    }
    return " ".join(sign for sign, is_so in holds.items() if is_so)
