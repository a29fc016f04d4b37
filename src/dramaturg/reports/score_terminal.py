"""A run of CAM, in a terminal."""

import shlex
from collections import Counter, defaultdict

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from dramaturg.cam.scoring.summary import PlacedFinding, Scores
from dramaturg.reports.accept_terminal import print_excused
from dramaturg.reports.labels import (
    by_kind,
    counted,
    explanation,
    harmless,
    interval,
    kind_title,
    score_title,
)
from dramaturg.reports.terminal import estimate_cell, plain, print_ending, print_path, table
from dramaturg.reports.voice_terminal import print_habits
from dramaturg.runs.score_run import ScoreRun

CHARACTERS = 10
PROBLEMS = 8


def show(run: ScoreRun, out: Console) -> None:
    sizes = (
        counted(run.turns, "reply", "replies"),
        counted(run.overall.conversations, "conversation"),
        counted(len(run.characters), "character"),
    )
    out.print(Text("Scored {} in {} with {}.".format(*sizes), "bold"))
    out.print(Text(f"{run.sample.describe()}\n" if run.sample else "", "yellow"))
    _print_scores(run, out)
    for problem in run.problems[:PROBLEMS]:
        print_problem(out, problem)
    _print_counts(run, out)
    print_habits(out, run.voice)
    _print_unmeasured(run, out)
    print_excused(out, run.excused, run.accepted_file, is_whole=not (run.sample or run.pending))
    _print_gate(run, out)
    print_ending(out, run)


def _print_scores(run: ScoreRun, out: Console) -> None:
    grid = table("", *map(score_title, run.scores))
    grid.add_row(Text("All", "bold"), *_cells(run.scores), end_section=True)
    shown = run.characters[:CHARACTERS]
    for character in shown if len(shown) > 1 else ():
        grid.add_row(plain(character.name, limit=24), *_cells(character.scores))
    out.print(grid)
    estimates = [e for group in (run.overall, *shown) for e in group.scores.values() if e]
    has_interval = {bool(interval(estimate)) for estimate in estimates}
    legend = f"From 0 to 1, higher is better{', with 95% intervals' * (True in has_interval)}."
    if False in has_interval:
        legend += " One conversation is too few for an interval."
    if hidden := len(run.characters) - len(shown):
        legend += f" The report has {counted(hidden, 'better character')}."
    out.print(Text(f"{legend}\n", "dim"))


def _print_counts(run: ScoreRun, out: Console) -> None:
    warned = Counter(run.overall.faults) - Counter(run.overall.errors)
    for title, kinds in (("errors", run.overall.errors), ("warnings", warned)):
        counts = ", ".join(f"{kind_title(kind).lower()} ({n})" for kind, n in kinds.items())
        among = ", accepted or not" if run.excused.count and kinds else ""
        out.print(Text(f"\nReplies with {title}{among}: {counts or 'none'}."))
    out.print()


def _print_unmeasured(run: ScoreRun, out: Console) -> None:
    overall = run.overall
    alike = defaultdict(list)
    for metric, reasons in overall.unmeasured.items():
        for reason, count in reasons.items():
            alike[reason, counted(count, "reply", "replies")].append(score_title(metric))
    for (reason, replies), titles in alike.items():
        line = f"{', '.join(titles)}, {replies} not fully measured: {reason}."
        out.print(plain(line, "yellow", 400))
    if run.failures:
        out.print(
            plain(f"Failures, in no score: {by_kind(overall.failures_by_kind)}.", "bold yellow")
        )
        out.print(plain(f"For example: {overall.first_failure}", "yellow", 500))


def _print_gate(run: ScoreRun, out: Console) -> None:
    for breach in run.breaches[:CHARACTERS]:
        out.print(Text(f"Gate failed. {harmless(breach.message)}", "red"))
    if run.thresholds:
        more = len(run.breaches) - CHARACTERS
        unlisted = f" {more:,} of them are only in --json and the report." if more > 0 else ""
        missed = f"{counted(len(run.breaches), 'limit')} missed.{unlisted}"
        out.print(Text(missed if run.breaches else "Gate passed.", "bold"))
    if run.problems and any(
        b.check in (run.thresholds.fail_on, *run.thresholds.forbid) for b in run.breaches
    ):
        print_path(
            out, "To let a finding pass", f"dramaturg accept {shlex.quote(str(run.path))} ID"
        )


def print_problem(out: Console, problem: PlacedFinding) -> None:
    finding = problem.finding
    title = f"{finding.severity.capitalize()}: {kind_title(finding.kind).lower()}."
    where = f"{problem.character}, {problem.conversation}, reply {problem.turn}, id {finding.id}"
    out.print(
        Text(title, "bold red" if finding.severity == "error" else "yellow"), plain(where, "dim")
    )
    out.print(Padding(plain(f"“{finding.quote}”", limit=150), (0, 2), expand=False))
    out.print(Padding(plain(explanation(finding), "dim"), (0, 2), expand=False))


def _cells(scores: Scores) -> list[Text]:
    return [estimate_cell(e, style="red" if e and e.value < 0.6 else "") for e in scores.values()]
