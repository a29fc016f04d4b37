"""The commands that decide on finished runs."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import JSON, with_options
from dramaturg.cli.output import call


@with_options(JSON)
def compare(
    before: Annotated[Path, Argument(metavar="BEFORE", help="The run to hold to.")],
    after: Annotated[Path, Argument(metavar="AFTER", help="The run after the change.")],
    margin: Annotated[float, Option(help="The smallest change that matters, from 0 to 1.")] = 0.02,
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Pass though a character is in only one run.")
    ] = False,
    out: Annotated[
        Path | None, Option(help="The folder for the HTML, Markdown and JUnit files.")
    ] = None,
    **shared: Any,
) -> None:
    """Did it get worse? Exits with 1 if so."""
    call(
        dramaturg.compare,
        before,
        after,
        margin=margin,
        allow_missing=allow_missing,
        out=out,
        **shared,
    )


@with_options(JSON)
def agree(run: options.Run, feedback: options.Feedback = None, **shared: Any) -> None:
    """Measure how well a run's scores agree with people."""
    call(dramaturg.agree, run, feedback=feedback, **shared)
