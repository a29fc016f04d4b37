"""The arena and the leaderboard, in a terminal."""

from rich.console import Console

from dramaturg.duel.leaderboard import Leaderboard
from dramaturg.reports.arena_page import LEADERBOARD_FILE
from dramaturg.reports.labels import by_kind, counted, duel_rates, duel_verdict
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
    out.print(plain(duel_verdict(summary.winner, run.names), "bold", 400))
    out.print(
        f"{counted(summary.turns, 'turn')} in {counted(summary.conversations, 'conversation')}.\n"
    )
    grid = table("", "Rate, with 95% interval")
    for title, rate in duel_rates(summary):
        grid.add_row(plain(title), estimate_cell(rate, ".0%"))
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
    settings = list(board.models[0].by_setting)
    grid = table("Rank", "Model", "Rating", "Win rate", *map(str.capitalize, settings), "Votes")
    for model, following in zip(board.models, [*board.models[1:], None], strict=True):
        rates = (
            estimate_cell(rate, ".1%") for rate in (model.win_rate, *model.by_setting.values())
        )
        name, rating = (
            plain(board.titles.get(model.name, model.name)),
            estimate_cell(model.rating, ".0f"),
        )
        ends_group = bool(following and following.group != model.group)
        grid.add_row(
            str(model.rank), name, rating, *rates, f"{model.votes:,}", end_section=ends_group
        )
    out.print(grid)
    out.print(
        plain(
            "With 95% intervals. Rank is one more than the number of clearly better models.", "dim"
        )
    )
    print_notes(out, board.notes)
    print_path(out, "Report", board.folder and board.folder / LEADERBOARD_FILE)
