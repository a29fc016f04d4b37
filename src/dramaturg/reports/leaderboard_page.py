"""The leaderboard's page, and the tables beside it."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from dramaturg.core.record import digest
from dramaturg.duel.leaderboard import Leaderboard
from dramaturg.reports import arena_exports, exports, leaderboard_text
from dramaturg.reports.files import write_page
from dramaturg.reports.links import link_to
from dramaturg.reports.page import render

LEADERBOARD_FILE = "leaderboard.html"


def write(board: Leaderboard, duels: Iterable[tuple[str, str, Path]]) -> None:
    """`duels` has the actor, the baseline and the report of each arena run among the votes."""
    assert board.folder
    # For a model and its rival: each report, and what that report calls the model's losses.
    reports: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for actor, baseline, report in duels:
        reports[actor, baseline].append((link_to(report, board.folder), "lost"))
        reports[baseline, actor].append((link_to(report, board.folder), "won"))
    page = render(
        "leaderboard.html",
        board=board,
        text=leaderboard_text,
        reports=dict(reports),
        anchors={model.name: f"m{digest(model.name)[:8]}" for model in board.models},
    )
    tables = {
        "leaderboard.csv": arena_exports.rpbench_rows(board),
        "leaderboard_for_display.csv": arena_exports.rpbench_display_rows(board),
    }
    beside = {name: "".join(exports.csv_lines(rows)) for name, rows in tables.items()}
    write_page(board.folder / LEADERBOARD_FILE, page, beside)
