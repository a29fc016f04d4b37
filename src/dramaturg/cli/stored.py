"""The commands that read files and runs, and call no model."""

import sys
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import JSON, READING, with_options
from dramaturg.cli.output import call
from dramaturg.cli.streams import has_reader


def report(
    run: options.Run,
    out: Annotated[Path | None, Option(help="Write the page here, not in the run folder.")] = None,
) -> None:
    """Write a run's HTML report again."""
    print(dramaturg.report(run, out=out))


@with_options(options.ACCEPTED)
def export(
    run: options.Run,
    as_: Annotated[
        str,
        Option(
            "--as", metavar="FORM", help="turns, conversations, csv, preferences, junit or rpbench."
        ),
    ] = "turns",
    feedback: options.Feedback = None,
    character: Annotated[
        str | None, Option(metavar="NAME", help="Only this character's rows.")
    ] = None,
    **shared: Any,
) -> None:
    """Print a stored run for other programs."""
    lines = dramaturg.export(run, as_, feedback=feedback, character=character, **shared)
    sys.stdout.writelines(takewhile(lambda _: has_reader(), lines))


@with_options(JSON, READING)
def show(
    paths: Annotated[list[Path], Argument(metavar="PATH", help="Files or folders.")],
    say: Annotated[str, Option(help="The player's line, for the prompt and its lore.")] = "Hello.",
    state: Annotated[
        str | None, Option(metavar="PAIRS_OR_FILE", help="The game's state, for the prompt.")
    ] = None,
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Say what is read from these files, and the prompt it gives."""
    call(dramaturg.show, paths, say=say, state=state, template=template, **shared)
