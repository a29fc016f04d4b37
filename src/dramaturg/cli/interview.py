"""The commands of personality interviews."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import CALLING, JSON, MODEL, OUT, READING, with_options
from dramaturg.cli.output import call

Scale = Annotated[str | None, Option(metavar="big5|type|FILE", help="The questionnaire.")]


@with_options(OUT, READING, CALLING)
def interview(
    character: Annotated[
        list[Path] | None, Argument(metavar="CHARACTER", help="Character files or folders.")
    ] = None,
    actor: Annotated[
        str | None, Option(metavar=MODEL, help="The model that plays the characters.")
    ] = None,
    judge: Annotated[
        str | None, Option(metavar=MODEL, help="The rater. Default: the embedded checker.")
    ] = None,
    scale: Scale = None,
    method: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help=(
                "expert (with a judge), agreement (without), expert-all, poles, self-report or "
                "self-report-reasoned."
            ),
        ),
    ] = None,
    repeats: Annotated[int, Option(metavar="N", help="Ask each question this many times.")] = 1,
    short: Annotated[
        bool, Option("--short", help="Ask four questions for each dimension.")
    ] = False,
    language: Annotated[
        str | None, Option(metavar="en|zh", help="Default: that of each description.")
    ] = None,
    base_model: Annotated[
        bool, Option("--base-model", help="Also interview the actor with no character.")
    ] = False,
    answers: Annotated[
        Path | None, Option(metavar="RUN_OR_FILE", help="Rate these answers, and ask nothing.")
    ] = None,
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Measure characters' Big Five or four-letter type."""
    call(
        dramaturg.interview,
        character,
        actor=actor,
        judge=judge,
        scale=scale,
        method=method,
        repeats=repeats,
        short=short,
        language=language,
        base_model=base_model,
        answers=answers,
        template=template,
        **shared,
    )


@with_options(JSON, READING[:1])
def fidelity(
    results: Annotated[
        Path, Argument(metavar="RUN_OR_CSV", help="An interview, or a table of ratings.")
    ],
    labels: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Default: the targets in the character files."),
    ] = None,
    protocol: Annotated[
        str, Option(metavar="NAME", help="default, or reference to give ties to the first letter.")
    ] = "default",
    labellers: Annotated[
        str, Option(metavar="NAME", help="fans or annotators, in InCharacter's file.")
    ] = "fans",
    scale: Scale = None,
    out: Annotated[Path | None, Option(help="Write a cast overview to this HTML file.")] = None,
    **shared: Any,
) -> None:
    """Hold personality results against labels."""
    call(
        dramaturg.fidelity,
        results,
        labels,
        protocol=protocol,
        labellers=labellers,
        scale=scale,
        out=out,
        **shared,
    )


@with_options(JSON, CALLING)
def questions(
    scale: Annotated[Path, Argument(metavar="SCALE", help="A file of statements and keys.")],
    judge: Annotated[str, Option(metavar=MODEL, help="The model that rewrites them.")],
    out: Annotated[Path, Option(help="The CSV file to review, and then give to --scale.")],
    **shared: Any,
) -> None:
    """Rewrite a scale's statements as open questions."""
    call(dramaturg.questions, scale, judge=judge, out=out, **shared)
