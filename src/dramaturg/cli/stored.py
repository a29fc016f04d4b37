import sys
from pathlib import Path
from typing import Annotated

from typer import Option

import dramaturg
from dramaturg.cli import options


def report(
    run: options.Run,
    out: Annotated[Path | None, Option(help="Write the page here, not in the run folder.")] = None,
) -> None:
    """Write a run's HTML report again."""
    print(dramaturg.report(run, out=out))


def export(
    run: options.Run,
    as_: Annotated[
        str, Option("--as", metavar="FORM", help="turns, conversations or csv.")
    ] = "turns",
) -> None:
    """Print a stored run for other programs."""
    sys.stdout.writelines(dramaturg.export(run, as_))
