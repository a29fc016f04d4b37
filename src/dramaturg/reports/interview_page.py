"""The reports of an interview and of its fidelity."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from dramaturg.personality.fidelity import Fidelity, Trial
from dramaturg.reports.exports import Row
from dramaturg.reports.files import write_page
from dramaturg.reports.interview_exports import turn_rows
from dramaturg.reports.page import render
from dramaturg.runs.interview_run import InterviewRun
from dramaturg.runs.store import Store

SHOWN_ANSWERS = 4000


def radar_points(shares: Sequence[float]) -> list[tuple[float, float]]:
    """Clockwise from the top, on a circle of radius 100."""
    angles = (2 * math.pi * place / len(shares) for place in range(len(shares)))
    return [
        (round(100 * s * math.sin(a), 1), round(-100 * s * math.cos(a), 1))
        for s, a in zip(shares, angles, strict=True)
    ]


def _cells(fidelity: Fidelity | None) -> dict[str, dict[str, Trial]]:
    rows: dict[str, dict[str, Trial]] = defaultdict(dict)
    for cell in fidelity.cells if fidelity else ():
        rows[cell.character][cell.dimension] = cell
    return dict(rows)


def write(run: InterviewRun, store: Store, path: Path | None = None) -> Path:
    fidelity = run.against_targets
    profiles = sorted(
        run.characters, key=lambda profile: -list(profile.target_hit.values()).count(False)
    )
    detailed = profiles[: max(1, SHOWN_ANSWERS // max((p.answers for p in profiles), default=1))]
    answers: dict[str, list[Row]] = defaultdict(list)
    for row in turn_rows(run):
        answers[row["character"]].append(row)
    page = render(
        "interview.html",
        run=run,
        profiles=profiles,
        detailed=[*detailed, *filter(None, [run.base_model])],
        fidelity=fidelity,
        cells=_cells(fidelity),
        targets={sitting.name: sitting.targets for sitting in run.sittings},
        answers=answers,
        radar_points=radar_points,
    )
    return write_page(path or run.report_path, page)


def write_fidelity(fidelity: Fidelity, path: Path) -> Path:
    return write_page(path, render("fidelity.html", fidelity=fidelity, cells=_cells(fidelity)))
