"""Accepted findings, in a terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from dramaturg.core.accepted import AcceptedFinding
from dramaturg.gate.accepting import Excused
from dramaturg.reports.labels import counted
from dramaturg.reports.terminal import plain, print_path

LISTED = 10


def show(result: Any, out: Console) -> None:
    if not (result.added or result.removed):
        out.print(Text("Nothing to change.", "bold"))
    print_entries(out, "Accepted {}:", result.added, "finding", "findings")
    print_entries(out, "Removed {}:", result.removed, "entry", "entries")
    print_unmatched(out, result.unmatched)
    print_path(out, f"{counted(result.entries, 'entry', 'entries')} in", result.path)


def print_excused(out: Console, excused: Excused, file: Path, is_whole: bool) -> None:
    """Unless a run `is_whole`, an entry may be about a reply that it has not scored."""
    if excused.count:
        print_path(out, f"{counted(excused.count, 'accepted finding')}, failing nothing", file)
    entries = [
        AcceptedFinding.of(p.character, p.finding, p.finding.accepted) for p in excused.findings
    ]
    _print_lines(out, entries)
    print_unmatched(out, excused.unmatched if is_whole else [])


def print_unmatched(out: Console, entries: Sequence[AcceptedFinding]) -> None:
    title = "Nothing in this run matches {} (see `accept --prune`):"
    print_entries(out, title, entries, "accepted entry", "accepted entries")


def print_entries(
    out: Console, title: str, entries: Sequence[AcceptedFinding], *nouns: str
) -> None:
    if entries:
        out.print(Text(title.format(counted(len(entries), *nouns)), "bold"))
    _print_lines(out, entries)


def _print_lines(out: Console, entries: Sequence[AcceptedFinding]) -> None:
    for entry in entries[:LISTED]:
        quote = entry.quote and f"“{entry.quote}”"
        about = ", ".join(filter(None, [entry.character, entry.kind, quote]))
        reason = plain(entry.reason and f"({entry.reason})", "dim")
        out.print(Text(f"  {entry.id} "), plain(about, limit=120), reason)
    if len(entries) > LISTED:
        out.print(Text(f"  and {len(entries) - LISTED:,} more; see --json.", "dim"))
