"""The arena and the leaderboard, in a terminal."""

from rich.console import Console

from dramaturg.duel.leaderboard import Leaderboard
from dramaturg.reports import arena_text, leaderboard_text
from dramaturg.reports.labels import by_kind, counted
from dramaturg.reports.leaderboard_page import LEADERBOARD_FILE
from dramaturg.reports.terminal import (
    estimate_cell,
    plain,
    print_ending,
    print_notes,
    print_path,
    table,
)
from dramaturg.runs.arena_run import ArenaRun


def show(run: ArenaRun, out: Console) -> None:
    summary = run.summary
    out.print(plain(arena_text.verdict(run), "bold", 400))
    out.print(
        f"{counted(summary.turns, 'turn')} in {counted(summary.conversations, 'conversation')}.\n"
    )
    grid = table("", "Rate, with 95% interval")
    for rates in (arena_text.win_rates, arena_text.partial_rates, arena_text.signs):
        for title, rate, _ in rates(summary):
            grid.add_row(plain(title), estimate_cell(rate, ".0%"))
    if summary.turns:
        out.print(grid)
    for warning in summary.warnings:
        out.print(plain(warning, "yellow"))
    if summary.failures:
        failed = {role: count for role, count in summary.failures_by_side.items() if count}
        out.print(
            plain(
                f"Failures, in no score: {by_kind(failed)}. For example: {summary.first_failure}",
                "yellow",
                500,
            )
        )
    out.print()
    print_ending(out, run)


def show_leaderboard(board: Leaderboard, out: Console) -> None:
    out.print(plain(leaderboard_text.verdict(board), "bold", 400), end="\n\n")
    models, places = leaderboard_text.in_order(board), leaderboard_text.places(board)
    settings = map(str.capitalize, models[0].by_setting)
    grid = table("Place", "Could be", "Model", "Rating", "Win rate", *settings, "Votes")
    for model, following in zip(models, [*models[1:], None], strict=True):
        grid.add_row(
            str(places.get(model.name, "–")),
            leaderboard_text.possible_places(model),
            plain(leaderboard_text.title(board, model.name)),
            estimate_cell(model.rating, ".0f"),
            *(estimate_cell(rate, ".1%") for rate in (model.win_rate, *model.by_setting.values())),
            f"{model.votes:,}",
            end_section=bool(following and following.group != model.group),
        )
    out.print(grid)
    unplaced = " A model with too few votes has no place." * (len(places) < len(models))
    out.print(plain(f"With 95% intervals. {leaderboard_text.HOW_PLACED}{unplaced}", "dim", 400))
    print_notes(out, board.notes)
    print_path(out, "Report", board.folder and board.folder / LEADERBOARD_FILE)
