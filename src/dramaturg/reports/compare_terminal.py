"""A comparison, and agreement with people, in a terminal."""

from rich.console import Console
from rich.padding import Padding

from dramaturg.reports.compare_page import PAGE_FILE, described, example_lines, fallen, headline
from dramaturg.reports.labels import score_title
from dramaturg.reports.terminal import estimate_cell, plain, print_notes, print_path, table
from dramaturg.runs.comparing import Comparison

STYLES = {"worse": "red", "better": "green", "inconclusive": "yellow", "same": ""}
EXPLAINED, LISTED = 5, 25


def show(comparison: Comparison, out: Console) -> None:
    out.print(plain(headline(comparison), f"bold {STYLES[comparison.verdict]}"))
    for problem in comparison.problems:
        out.print(plain(problem, "red", 600))
    grid = table("", "Before", "After", "Change, with 95% interval", "Verdict")
    for c in comparison.overall:
        cells = (f"{c.before:.2f}", f"{c.after:.2f}", estimate_cell(c.change, "+z.2f"))
        grid.add_row(plain(score_title(c.metric)), *cells, plain(c.verdict, STYLES[c.verdict]))
    out.print("", *([grid, ""] if comparison.overall else []))
    worse = fallen(comparison)
    for place, (change, examples) in enumerate(worse[:LISTED]):
        out.print(plain(described(change), "bold"))
        for line in example_lines(examples[0]) if examples and place < EXPLAINED else ():
            out.print(Padding(plain(line), (0, 2), expand=False))
    if len(worse) > LISTED:
        out.print(f"The report has {len(worse) - LISTED} more.")
    print_notes(out, comparison.notes)
    print_path(out, "Report", comparison.folder and comparison.folder / PAGE_FILE)
