"""An interview and its fidelity, in a terminal."""

from collections import Counter

from rich.console import Console

from dramaturg.core.results import Estimate
from dramaturg.core.scale import Scale
from dramaturg.personality.fidelity import Fidelity
from dramaturg.personality.profile import Personality
from dramaturg.reports.labels import by_kind, counted, interval
from dramaturg.reports.targets import Aim, aims_of
from dramaturg.reports.terminal import estimate_cell, plain, print_ending, print_notes, table
from dramaturg.runs.interview_run import InterviewRun

CHARACTERS = 8
COLOURS = {"wrong": "red", "far": "yellow", "open": "yellow", "met": ""}


def show(run: InterviewRun, out: Console) -> None:
    for profile, sitting in zip(run.characters[:CHARACTERS], run.cast, strict=False):
        _print_profile(out, profile, run.scale, aims_of(sitting, run.scale))
    if run.base_model:
        _print_profile(out, run.base_model, run.scale, {})
    if more := run.characters[CHARACTERS:]:
        out.print(f"The report has {counted(len(more), 'more character')}.")
    if (fidelity := run.against_targets) and (hits := fidelity.dimension_accuracy):
        out.print(f"On their target's side: {_share(hits)}.")
    for title, share in (
        ("Pulled toward the base model", run.pull),
        ("Distance from the base model, as a share of the range", run.distance_from_base_model),
    ):
        if share:
            out.print(f"{title}: {_share(share)}.")
    if run.failures:
        first = next(failure for sitting in run.sittings for failure in sitting.failures)
        out.print(
            plain(f"{counted(run.failures, 'call')} failed. For example: {first}", "yellow", 500)
        )
    print_ending(out, run)


def _share(share: Estimate) -> str:
    span = interval(share, ".0%")
    return f"{share.value:.0%} ({span})" if span else f"{share.value:.0%}"


def _print_profile(out: Console, profile: Personality, scale: Scale, aims: dict[str, Aim]) -> None:
    heading = f"{scale.low:g} to {scale.high:g}, with 95% interval"
    grid = table(f"{profile.name} {profile.type or ''}", heading, "Pole", "Target")
    for name, score in profile.dimensions.items():
        letters = (letter for letter in name.split("/") if letter in profile.percentages)
        shares = ", ".join(f"{letter} {profile.percentages[letter]:g}%" for letter in letters)
        pole = shares or profile.poles[name] or ("undecided" if score else "")
        aim = aims.get(name)
        target = plain(f"{aim.target}: {aim.remark}", COLOURS[aim.state]) if aim else ""
        grid.add_row(plain(name), estimate_cell(score, "z.1f"), pole, target)
    out.print(grid)
    if profile.set_aside:
        answers = counted(profile.answers, "answer")
        out.print(plain(f"In no score, of {answers}: {by_kind(profile.set_aside)}.", "yellow"))
    out.print()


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
        for pole, of_pole in fidelity.by_pole[name].items():
            grid.add_row(f"  labelled {pole}", estimate_cell(of_pole, ".1%"))
    if fidelity.error:
        grid.add_row("Error, of the range", estimate_cell(fidelity.error, ".1%"))
    out.print(grid)
    out.print(f"Labels: {by_kind(Counter(cell.outcome for cell in fidelity.cells))}.")
    print_notes(out, fidelity.notes)
