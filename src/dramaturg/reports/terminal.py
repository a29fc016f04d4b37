"""Terminal output. Users' and models' text reaches the screen only through `plain`."""

import re
from collections.abc import Mapping

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dramaturg.core.results import Estimate
from dramaturg.reports.labels import interval

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Without the characters that would move the cursor, recolour or reorder a terminal."""
    return CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def plain(text: str, style: str = "", limit: int = 200) -> Text:
    line = harmless(" ".join(text.split()))
    return Text(line if len(line) <= limit else line[: limit - 1] + "…", style)


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def table(*headings: str) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        grid.add_column(plain(heading), overflow="fold")
    return grid


def estimate_cell(estimate: Estimate | None, form: str = ".2f", style: str = "") -> Text:
    if estimate is None:
        return Text("–", "dim")
    return Text.assemble(
        (f"{estimate.value:{form}}", style), " ", (interval(estimate, form), "dim")
    )


def print_notes(out: Console, notes: Mapping[str, int]) -> None:
    for note, count in notes.items():
        out.print(plain(f"Note: {count:,} {note}" if count else f"Note: {note}", "yellow", 400))


def print_path(out: Console, title: str, path: object) -> None:
    out.print(Text(f"{title}: {harmless(str(path))}"), soft_wrap=True)
