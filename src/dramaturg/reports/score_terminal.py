"""A run of CAM, in a terminal."""

from collections import Counter

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from dramaturg.cam.scoring.summary import Problem, Scores
from dramaturg.reports.labels import (
    by_kind,
    counted,
    explanation,
    harmless,
    kind_title,
    score_title,
)
from dramaturg.reports.terminal import estimate_cell, plain, print_ending, table
from dramaturg.runs.score_run import ScoreRun

CHARACTERS = 10
PROBLEMS = 8


def show(run: ScoreRun, out: Console) -> None:
    overall = run.overall
    sizes = (
        counted(run.turns, "reply", "replies"),
        counted(overall.conversations, "conversation"),
        counted(len(run.characters), "character"),
    )
    out.print(Text("Scored {} in {} with {}.\n".format(*sizes), "bold"))
    grid = table("", *map(score_title, run.scores))
    grid.add_row(Text("All", "bold"), *_cells(run.scores), end_section=True)
    for character in run.characters[:CHARACTERS] if len(run.characters) > 1 else ():
        grid.add_row(plain(character.name, limit=24), *_cells(character.scores))
    out.print(grid)
    hidden = len(run.characters) - CHARACTERS
    more = f" The report has {hidden} better characters." if hidden > 0 else ""
    out.print(Text(f"From 0 to 1, higher is better, with 95% intervals.{more}\n", "dim"))
    for problem in run.problems[:PROBLEMS]:
        print_problem(out, problem)
    warned = Counter(overall.faults) - Counter(overall.errors)
    for title, kinds in (("errors", overall.errors), ("warnings", warned)):
        counts = ", ".join(f"{kind_title(kind).lower()} ({n})" for kind, n in kinds.items())
        out.print(Text(f"\nReplies with {title}: {counts or 'none'}."))
    out.print()
    for metric, reasons in overall.unmeasured.items():
        for reason, count in reasons.items():
            replies = counted(count, "reply", "replies")
            out.print(
                plain(f"{score_title(metric)}, {replies} not fully measured: {reason}.", "yellow")
            )
    if run.failures:
        out.print(
            plain(f"Failures, in no score: {by_kind(overall.failures_by_kind)}.", "bold yellow")
        )
        out.print(plain(f"For example: {overall.first_failure}", "yellow", 500))
    for breach in run.breaches[:CHARACTERS]:
        out.print(Text(f"Gate failed. {harmless(breach.message)}", "red"))
    if run.thresholds:
        out.print(Text(f"{counted(len(run.breaches), 'threshold')} missed.", "bold"))
    print_ending(out, run)


def print_problem(out: Console, problem: Problem) -> None:
    finding = problem.finding
    title = f"{finding.severity.capitalize()}: {kind_title(finding.kind).lower()}"
    where = f"  {problem.character}, {problem.conversation}, reply {problem.turn}"
    out.print(
        Text(title, "bold red" if finding.severity == "error" else "yellow") + plain(where, "dim")
    )
    out.print(Padding(plain(f"“{finding.quote}”", limit=150), (0, 2), expand=False))
    out.print(Padding(plain(explanation(finding), "dim"), (0, 2), expand=False))


def _cells(scores: Scores) -> list[Text]:
    return [estimate_cell(e, style="red" if e and e.value < 0.6 else "") for e in scores.values()]
