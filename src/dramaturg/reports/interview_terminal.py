"""An interview and its fidelity, in a terminal."""

from collections import Counter

from rich.console import Console

from dramaturg.personality.fidelity import Fidelity
from dramaturg.reports.labels import by_kind, interval, number
from dramaturg.reports.terminal import estimate_cell, plain, print_ending, print_notes, table
from dramaturg.runs.interview_run import InterviewRun

CHARACTERS = 8


def show(run: InterviewRun, out: Console) -> None:
    scale = run.scale
    for profile in [*run.characters[:CHARACTERS], *filter(None, [run.base_model])]:
        grid = table(
            f"{profile.name} {profile.type or ''}",
            f"{scale.low:g} to {scale.high:g}, with 95% interval",
            "Pole",
            "Target",
        )
        for name, score in profile.dimensions.items():
            shares = [
                f"{letter} {profile.percentages[letter]:g}%"
                for letter in name.split("/")
                if letter in profile.percentages
            ]
            pole = ", ".join(shares) or profile.poles[name] or ("undecided" if score else "")
            target = {True: "hit", False: "missed", None: ""}[profile.target_hit.get(name)]
            distance = (
                f" ({profile.target_distance[name]:+.1f})"
                if name in profile.target_distance
                else ""
            )
            grid.add_row(
                plain(name),
                estimate_cell(score, "z.1f"),
                pole,
                plain(target + distance, "red" if target == "missed" else ""),
            )
        out.print(grid)
        if profile.set_aside:
            out.print(
                plain(
                    f"In no score, of {profile.answers} answers: {by_kind(profile.set_aside)}.",
                    "yellow",
                )
            )
        out.print()
    if len(run.characters) > CHARACTERS:
        out.print(f"The report has {len(run.characters) - CHARACTERS} more characters.")
    if (fidelity := run.against_targets) and (hits := fidelity.dimension_accuracy):
        out.print(f"Targets hit: {hits.value:.0%} ({interval(hits, '.0%')}).")
    for title, share in (
        ("Pulled toward the base model", run.pull),
        ("Distance from the base model, as a share of the range", run.distance_from_base_model),
    ):
        if share:
            out.print(f"{title}: {number(share.value, '.0%')} ({interval(share, '.0%')}).")
    if run.failures:
        first = next(failure for sitting in run.sittings for failure in sitting.failures)
        out.print(plain(f"{run.failures} calls failed. For example: {first}", "yellow", 500))
    print_ending(out, run)


def show_fidelity(fidelity: Fidelity, out: Console) -> None:
    grid = table("", "With 95% interval", "Majority guess")
    grid.add_row(
        "Each dimension",
        estimate_cell(fidelity.dimension_accuracy, ".2%"),
        estimate_cell(fidelity.majority_dimension_accuracy, ".1%"),
    )
    grid.add_row(
        "All at once",
        estimate_cell(fidelity.full_accuracy, ".2%"),
        estimate_cell(fidelity.majority_full_accuracy, ".1%"),
        end_section=True,
    )
    for name, accuracy in fidelity.by_dimension.items():
        grid.add_row(plain(name), estimate_cell(accuracy, ".1%"))
    if fidelity.error:
        grid.add_row("Error, of the range", estimate_cell(fidelity.error, ".1%"))
    out.print(grid)
    out.print(f"Labels: {by_kind(Counter(cell.outcome for cell in fidelity.cells))}.")
    print_notes(out, fidelity.notes)
