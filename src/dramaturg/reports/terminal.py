"""Terminal output. Users' and models' text reaches the screen only through `plain`."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dramaturg.core.results import Estimate
from dramaturg.reports.labels import by_kind, harmless, interval, settings_line, signature_line
from dramaturg.runs.call_log import Usage
from dramaturg.runs.provenance import ModelRecord
from dramaturg.runs.stored_run import StoredRun


def plain(text: str, style: str = "", limit: int = 200) -> Text:
    line = harmless(" ".join(text.split()))
    return Text(line if len(line) <= limit else line[: limit - 1] + "…", style)


def console(**settings: Any) -> Console:
    return Console(highlight=False, markup=False, emoji=False, **settings)


def table(*headings: str) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        grid.add_column(plain(heading), overflow="fold")
    return grid


def estimate_cell(estimate: Estimate | None, form: str = ".2f", style: str = "") -> Text:
    if estimate is None:
        return Text("–", "dim")
    bounds = interval(estimate, form)
    # A build's log shows no dimming. Only the table of scores has no room for brackets.
    bounds = f"({bounds})" if bounds and form != ".2f" else bounds
    return Text.assemble((f"{estimate.value:{form}}", style), " ", (bounds, "dim"))


def print_notes(out: Console, notes: Mapping[str, int]) -> None:
    for note, count in notes.items():
        out.print(plain(f"Note: {count:,} {note}" if count else f"Note: {note}", "yellow", 400))


def print_path(out: Console, title: str, path: object) -> None:
    out.print(Text(f"{title}: {harmless(str(path))}"), soft_wrap=True)


def print_usage(out: Console, usage: Sequence[Usage]) -> None:
    if not usage:
        return
    grid = table("Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost", "Failed attempts")
    for entry in usage:
        counts = (
            f"{count:,}" for count in (entry.calls, entry.prompt_tokens, entry.completion_tokens)
        )
        cost = "–" if entry.cost is None else f"{entry.cost:.4g}"
        grid.add_row(entry.role, plain(entry.model), *counts, cost, by_kind(entry.failed_attempts))
    out.print(grid)


def _model_line(model: ModelRecord) -> str:
    details = (
        model.model,
        model.address and f"at {model.address}",
        model.served_by and f"answered as {', '.join(model.served_by)}",
        settings_line(model.settings),
    )
    return f"{model.role.capitalize()}: {', '.join(map(str, filter(None, details)))}"


def print_ending(out: Console, run: StoredRun) -> None:
    """What every run ends on."""
    print_usage(out, run.usage)
    for model in run.provenance.models:
        out.print(plain(_model_line(model), "dim", 400), soft_wrap=True)
    print_notes(out, run.notes)
    if run.pending:
        out.print(
            Text(
                f"Incomplete: {run.pending:,} to go. Run the command again to finish.",
                "bold yellow",
            )
        )
    out.print(plain(signature_line(run.signature), "dim", 400), soft_wrap=True)
    print_path(out, "Report", run.report_path)
