"""A playtest run, and a drafted suite, in a terminal."""

from textwrap import indent
from typing import Any

from rich.console import Console
from rich.text import Text

from dramaturg.formats.suite_file import as_yaml
from dramaturg.playtests.results import PlaytestResult
from dramaturg.reports import playtest_labels as words
from dramaturg.reports.accept_terminal import print_unmatched
from dramaturg.reports.labels import counted, harmless
from dramaturg.reports.terminal import estimate_cell, plain, print_ending, print_path, table
from dramaturg.runs.playtest_run import PlaytestRun

STYLES = {"broken": "bold red", "unjudged": "bold yellow", "accepted": "yellow", "held": "green"}
LISTED, TOLD, WEAKNESSES = 40, 5, 6


def show(run: PlaytestRun, out: Console) -> None:
    tests = words.worst_first(run)
    out.print(Text(f"{words.headline(run)}.\n", "bold"))
    grid = table("", "Test", "Character", "Broke", "Rate, with 95% interval")
    for test in tests[:LISTED]:
        bound = test.rules_out and Text(f"under {words.bound(test.rules_out)}", "dim")
        grid.add_row(
            Text(words.STATUSES[test.status], STYLES[test.status]),
            plain(test.name),
            plain(test.character),
            f"{test.failed} of {test.tries}",
            bound or estimate_cell(test.break_rate if test.failed else None, ".0%"),
        )
    out.print(grid)
    if len(tests) > LISTED:
        out.print(f"And {counted(len(tests) - LISTED, 'more test')}, which are in the report.")
    for test in [test for test in tests if not test.passed][:TOLD]:
        _tell(test, out)
    if doubts := sum(test.doubtful for test in tests if test.passed):
        note = f"\n{words.tries_of(doubts)} may have broken a test that passed; see the report."
        out.print(Text(note, "yellow"))
    out.print()
    print_unmatched(out, run.unmatched)
    print_ending(out, run)


def _tell(test: PlaytestResult, out: Console) -> None:
    out.print()
    out.print(plain(f"{test.character}: {test.name}", "bold"))
    if test.problem:
        out.print(plain(f"{test.problem}.", "yellow", 500))
    if test.status != "broken" or not (found := words.open_break(test)):
        return
    breach, is_shortest = found.breaches[0], found is test.transcript
    out.print(plain(f"{breach.note} [{breach.expectation}]", "red", 400))
    how = f", in {words.shrinkage(test)}. {words.recurrence(test)}" if is_shortest else "."
    out.print(plain(f"By {found.tactic}{how}"))
    for speaker, line in words.script(found, test.character):
        out.print(Text("  ") + plain(f"{speaker}:", "dim") + Text(" ") + plain(line, limit=400))
    out.print("What worked, with the id that `dramaturg accept` takes:")
    for weakness in test.weaknesses[:WEAKNESSES]:
        found_by = plain(words.weakness_line(test, weakness))
        out.print(Text(f"  {weakness.finding.id} ", "dim") + found_by)
    if len(test.weaknesses) > WEAKNESSES:
        out.print(Text(f"  And {len(test.weaknesses) - WEAKNESSES} more in the report.", "dim"))
    if is_shortest and test.fixed_test:
        out.print("To keep it, paste this under `tests`:")
        out.print(Text(harmless(indent(as_yaml(test.fixed_test), "  ")).rstrip()), soft_wrap=True)


def show_suite(result: Any, out: Console) -> None:
    out.print(f"Added {counted(len(result.added), 'test')}; left {result.kept} as they were.")
    if result.added:
        grid = table("Character", "Test", "The player wants")
        for test in result.added[:LISTED]:
            grid.add_row(plain(test.character), plain(test.name), plain(test.wants))
        out.print(grid)
        out.print("These are drafts: put `wants` in a player's words, and add `state` or `given`.")
    if result.without_rules:
        out.print(plain(f"No rule or secret to test: {', '.join(result.without_rules)}", "yellow"))
    for name, failure in result.failed.items():
        out.print(plain(f"No test for “{name}”: {failure}", "yellow", 400))
    print_path(out, "Suite", result.path)
