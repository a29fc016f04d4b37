"""The page that holds a cast's personalities against labels."""

from collections import defaultdict
from pathlib import Path

from dramaturg.core.scale import Scale
from dramaturg.personality.fidelity import Fidelity, Trial
from dramaturg.reports.files import write_page
from dramaturg.reports.interview_page import anchor
from dramaturg.reports.links import link_to
from dramaturg.reports.page import render

WRONG = ("miss", "undecided")


def write(fidelity: Fidelity, scale: Scale, path: Path, report: Path | None) -> Path:
    """`report` is the interview's, if the results came from one."""
    rows: dict[str, dict[str, Trial]] = defaultdict(dict)
    for cell in fidelity.cells:
        rows[cell.character][cell.dimension] = cell
    misses = {name: sum(c.outcome in WRONG for c in row.values()) for name, row in rows.items()}
    labelled = {cell.dimension for cell in fidelity.cells}
    page = render(
        "fidelity.html",
        fidelity=fidelity,
        scale=scale,
        dimensions=[dimension for dimension in scale.dimensions if dimension.name in labelled],
        rows=sorted(rows.items(), key=lambda row: -misses[row[0]]),
        misses=misses,
        counted=[cell for cell in fidelity.cells if cell.outcome != "disputed"],
        answers=report and link_to(report, path.expanduser().parent),
        anchor=anchor,
        WRONG=WRONG,
    )
    return write_page(path, page)
