"""Terminal views of the results that are not runs."""

from typing import Any

from rich.console import Console

from dramaturg.reports.labels import counted
from dramaturg.reports.terminal import plain, print_path, print_usage


def show_forecast(forecast: Any, out: Console) -> None:
    print_usage(out, forecast.usage)
    calls = counted(sum(usage.calls for usage in forecast.usage), "call")
    out.print(
        f"Dry run: {calls} to chat models, from the start, if none fails. Tokens are estimates."
    )


def show_briefs(result: Any, out: Console) -> None:
    out.print(f"Added {counted(len(result.added), 'brief')}; left {len(result.kept)} as they were.")
    for name, failure in result.failed.items():
        out.print(plain(f"No brief for {name}: {failure}", "yellow", 400))
    print_path(out, "Briefs", result.path)
