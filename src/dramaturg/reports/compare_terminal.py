"""A comparison, in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from dramaturg.reports import compare_text as words
from dramaturg.reports.labels import harmless, score_title
from dramaturg.reports.terminal import estimate_cell, plain, print_notes, print_path, table
from dramaturg.reports.voice_terminal import print_habit_changes
from dramaturg.runs.compared_lines import Example
from dramaturg.runs.comparison import Comparison

STYLES = {"worse": "red", "better": "green", "inconclusive": "yellow", "same": "", "accepted": ""}
EXPLAINED, LISTED, LONGEST = 5, 25, 400
Entry = tuple[str, list[Example]]


def show(c: Comparison, out: Console) -> None:
    out.print(plain(words.headline(c), f"bold {'red' if c.gate_failed else STYLES[c.verdict]}"))
    for reason in words.failings(c)[:LISTED]:
        out.print(Text(harmless(reason), "red"))
    _print_cast(c, out)
    for status in ("newly_broken", "mended", "accepted"):
        notes = c.notes_that_are(status)
        entries = [(words.note_described(n), c.examples.get(n.key, [])) for n in notes]
        _print_section(out, words.STATUSES[status], entries)
    changes = [*words.drops(c), *words.more_errors(c)]
    entries = [(f"{words.described(e)}. {words.standing(e)}.", c.lines_of(e)) for e in changes]
    _print_section(out, "What fell", entries)
    if c.broken_notes:
        out.print(Text(words.tally(c)))
    print_habit_changes(out, c.habits)
    print_notes(out, c.notes)
    print_path(out, "Report", c.folder and c.folder / words.PAGE_FILE)


def _print_cast(c: Comparison, out: Console) -> None:
    is_closeness = any(change.measure == "closeness" for change in c.overall)
    about = "Closeness to the target" if is_closeness else ""
    grid = table(about, "Before", "After", "Change, with 95% interval", "Verdict")
    for e in c.overall:
        cells = (f"{e.before:.2f}", f"{e.after:.2f}", estimate_cell(e.change, "+z.2f"))
        grid.add_row(plain(score_title(e.metric)), *cells, plain(e.verdict, STYLES[e.verdict]))
    out.print("", *([grid, ""] if c.overall else []))


def _print_section(out: Console, title: str, entries: Sequence[Entry]) -> None:
    if not entries:
        return
    out.print(Text(title, "bold"))
    for place, (text, examples) in enumerate(entries[:LISTED]):
        out.print(Padding(plain(text, limit=LONGEST), (0, 2), expand=False))
        for line in words.example_lines(examples[0]) if examples and place < EXPLAINED else ():
            out.print(Padding(plain(line, "dim", LONGEST), (0, 4), expand=False))
    if len(entries) > LISTED:
        out.print(Text(f"  The report has {len(entries) - LISTED} more."))
    out.print()
