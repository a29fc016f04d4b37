"""The command that serves the review app."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import ACCEPTED, CALLING, MODEL, with_options

CONFIG = [option for option in CALLING if option.name == "config"]


def _file(text: str) -> Any:
    return Option(metavar="FILE", help=text)


@with_options(ACCEPTED, CONFIG)
def review(
    run: options.Run,
    actor: Annotated[
        str | None, Option(metavar=MODEL, help="The model that plays them in the simulator.")
    ] = None,
    port: Annotated[
        int | None, Option(metavar="N", help="8730 if it is free. 0 picks a free one.")
    ] = None,
    open: Annotated[bool, Option(help="Open the app in a browser.")] = True,
    judge: Annotated[
        str | None, Option(metavar=MODEL, help="A chat model to judge new lines with.")
    ] = None,
    feedback: Annotated[Path | None, _file("In place of feedback.jsonl in the run.")] = None,
    brief: Annotated[Path | None, _file("The brief to edit: the run's, or ./brief.yaml.")] = None,
    suite: Annotated[Path | None, _file("Where playtests go, if not ./playtests.yaml.")] = None,
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Work through a run's findings, and talk to its characters, in a browser."""
    shared |= {"feedback": feedback, "brief": brief, "suite": suite, "template": template}
    dramaturg.review(run, actor=actor, port=port, open=open, judge=judge, **shared)
