"""The commands that decide on finished runs."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import JSON, with_options
from dramaturg.cli.output import call


@with_options(options.ACCEPTED, JSON)
def compare(
    before: Annotated[Path, Argument(metavar="BEFORE", help="The run to hold to.")],
    after: Annotated[Path, Argument(metavar="AFTER", help="The run after the change.")],
    margin: Annotated[float, Option(help="The smallest change that matters, from 0 to 1.")] = 0.02,
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Pass though a character is in only one run.")
    ] = False,
    fail_on: Annotated[
        str | None,
        Option(metavar="SEVERITY", help="Exit with 1 if AFTER has a finding this grave."),
    ] = None,
    fail_on_new: Annotated[
        bool, Option("--fail-on-new", help="Exit with 1 if AFTER has an error that BEFORE lacks.")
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
        fail_on=fail_on,
        fail_on_new=fail_on_new,
        out=out,
        **shared,
    )


@with_options(JSON)
def accept(
    run: options.Run,
    ids: Annotated[
        list[str] | None,
        Argument(metavar="[ID]", help="With none: what fails the run's gate, or else its errors."),
    ] = None,
    accepted: Annotated[
        Path | None,
        Option(metavar="FILE", help="In place of the run's own, or ./dramaturg-accepted.yaml."),
    ] = None,
    reason: Annotated[str, Option(help="Why, for whoever reads the file.")] = "",
    kind: Annotated[
        str | None, Option("--kind", metavar="KIND", help="Every fault of this kind.")
    ] = None,
    character: Annotated[
        str | None, Option(metavar="NAME", help="Only this character's findings.")
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Make these findings count again.")] = False,
    prune: Annotated[
        bool, Option("--prune", help="Only drop the entries that match nothing in this run.")
    ] = False,
    **shared: Any,
) -> None:
    """Record findings as accepted, so that they fail no gate."""
    call(
        dramaturg.accept,
        run,
        ids,
        accepted=accepted,
        reason=reason,
        kind=kind,
        character=character,
        remove=remove,
        prune=prune,
        **shared,
    )


@with_options(JSON)
def agree(run: options.Run, feedback: options.Feedback = None, **shared: Any) -> None:
    """Measure how well a run's scores agree with people."""
    call(dramaturg.agree, run, feedback=feedback, **shared)
