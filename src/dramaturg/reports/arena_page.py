"""The reports of the arena and the leaderboard."""

from pathlib import Path

from dramaturg.duel.leaderboard import Leaderboard
from dramaturg.reports import arena_exports, charts, exports
from dramaturg.reports.files import write_page
from dramaturg.reports.page import render
from dramaturg.runs.arena_run import ArenaRun
from dramaturg.runs.store import Store
from dramaturg.stats.intervals import clustered

SHOWN_BOUTS = 400
LEADERBOARD_FILE = "leaderboard.html"


def write(run: ArenaRun, store: Store, path: Path | None = None) -> Path:
    longest = max((len(bout.rounds) for bout in run.bouts), default=0)
    by_turn = {
        number + 1: rate
        for number in range(longest)
        if (
            rate := clustered(
                (b.persona, b.rounds[number].score, 1) for b in run.bouts if number < len(b.rounds)
            )
        )
    }
    chart = charts.trend({"Win rate": by_turn}, "Win rate by turn") if len(by_turn) > 1 else ""
    bouts = sorted(run.bouts, key=lambda bout: bout.score or 0)[:SHOWN_BOUTS]
    return write_page(
        path or run.report_path,
        render("arena.html", run=run, s=run.summary, bouts=bouts, chart=chart),
    )


def write_leaderboard(board: Leaderboard) -> None:
    assert board.folder
    tables = {
        "leaderboard.csv": arena_exports.rpbench_rows(board),
        "leaderboard_for_display.csv": arena_exports.rpbench_display_rows(board),
    }
    beside = {name: "".join(exports.csv_lines(rows)) for name, rows in tables.items()}
    write_page(board.folder / LEADERBOARD_FILE, render("leaderboard.html", board=board), beside)
