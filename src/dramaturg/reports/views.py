"""The terminal view of each kind of result. Each is imported only when it is shown."""

import pkgutil
from typing import Any

from rich.console import Console

from dramaturg.reports import terminal

VIEWS = {
    "ScoreRun": "score_terminal:show",
    "Forecast": "small_terminal:show_forecast",
    "BriefFile": "small_terminal:show_briefs",
    "Shown": "small_terminal:show_files",
    "Comparison": "compare_terminal:show",
    "Agreement": "compare_terminal:show_agreement",
    "ArenaRun": "arena_terminal:show",
    "Leaderboard": "arena_terminal:show_leaderboard",
    "InterviewRun": "interview_terminal:show",
    "Fidelity": "interview_terminal:show_fidelity",
}


def show(result: Any, out: Console | None = None) -> None:
    view = pkgutil.resolve_name(f"dramaturg.reports.{VIEWS[type(result).__name__]}")
    view(result, out or terminal.console())
