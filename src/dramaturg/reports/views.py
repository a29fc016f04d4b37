"""The terminal view of each kind of result. Each is imported only when it is shown."""

import io
import pkgutil
from typing import Any

from rich.console import Console

from dramaturg.reports import terminal

# The terminal view, and the rows of the data frame: a function that gives them, or a field.
VIEWS = {
    "ScoreRun": ("score_terminal:show", "score_exports:table_rows"),
    "ArenaRun": ("arena_terminal:show", "arena_exports:table_rows"),
    "InterviewRun": ("interview_terminal:show", "interview_exports:table_rows"),
    "PlaytestRun": ("playtest_terminal:show", "playtest_exports:table_rows"),
    "SuiteFile": ("playtest_terminal:show_suite", "added"),
    "Leaderboard": ("arena_terminal:show_leaderboard", "models"),
    "Comparison": ("compare_terminal:show", "changes"),
    "Acceptance": ("accept_terminal:show", "added"),
    "Fidelity": ("interview_terminal:show_fidelity", "cells"),
    "Agreement": ("small_terminal:show_agreement", "metrics"),
    "Forecast": ("small_terminal:show_forecast", "usage"),
    "BriefFile": ("small_terminal:show_briefs", "added"),
    "QuestionFile": ("small_terminal:show_questions", "items"),
    "Shown": ("small_terminal:show_files", "characters"),
}


def show(result: Any, out: Console | None = None) -> None:
    view, _ = VIEWS[type(result).__name__]
    pkgutil.resolve_name(f"dramaturg.reports.{view}")(result, out or terminal.console())


def as_html(result: Any) -> str:
    out = terminal.console(file=io.StringIO(), record=True, width=110, force_jupyter=False)
    show(result, out)
    return out.export_html(
        inline_styles=True, code_format='<pre style="white-space:pre-wrap">{code}</pre>'
    )


def as_frame(result: Any) -> Any:
    import pandas

    _, rows = VIEWS[type(result).__name__]
    if ":" in rows:
        return pandas.DataFrame(pkgutil.resolve_name(f"dramaturg.reports.{rows}")(result))
    listed = result.to_dict()[rows]
    return pandas.json_normalize(
        [{"label": k} | v for k, v in listed.items()] if isinstance(listed, dict) else listed
    )
