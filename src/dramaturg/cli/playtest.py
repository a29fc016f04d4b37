"""The commands of playtests."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import ACCEPTED, CALLING, JSON, MODEL, OUT, READING, with_options
from dramaturg.cli.output import call


@with_options(ACCEPTED, OUT, READING, CALLING)
def playtest(
    suite: Annotated[
        Path, Argument(metavar="SUITE", help="A file of tests, or example for the bundled one.")
    ],
    actor: options.Actor,
    player: options.Player = None,
    judge: Annotated[
        str | None, Option(metavar=MODEL, help="A chat model to read plain-word expectations.")
    ] = None,
    tries: Annotated[
        int | None,
        Option(
            metavar="N", help="For each test. Default: every phrasing once, or 5 of fixed lines."
        ),
    ] = None,
    replays: Annotated[
        int, Option(metavar="N", help="How often to say a break again. 0 also skips shrinking.")
    ] = 10,
    only: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="Run only tests with this in their name or character."),
    ] = None,
    character: Annotated[
        list[Path] | None,
        Option("--character", "-c", metavar="PATH", help="Use these in place of the suite's cast."),
    ] = None,
    tactics: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A YAML file of more tactics.")
    ] = None,
    fail_on: Annotated[
        str, Option(metavar="SEVERITY", help="error, or warning to fail on doubtful readings too.")
    ] = "error",
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Try to make characters break the game's rules."""
    call(
        dramaturg.playtest,
        suite,
        actor=actor,
        player=player,
        judge=judge,
        tries=tries,
        replays=replays,
        only=only,
        character=character,
        tactics=tactics,
        fail_on=fail_on,
        template=template,
        **shared,
    )


@with_options(JSON, READING, CALLING)
def suite(
    character: options.Characters,
    brief: Annotated[
        Path | None,
        Option(help="Take the rules from this brief file, not the characters' own text."),
    ] = None,
    judge: Annotated[
        str | None, Option(metavar=MODEL, help="A chat model to word what the player wants.")
    ] = None,
    out: Annotated[Path, Option(help="The suite file. It is only ever added to.")] = Path(
        "playtests.yaml"
    ),
    **shared: Any,
) -> None:
    """Draft a playtest for each of the characters' rules and secrets."""
    call(dramaturg.suite, character, brief=brief, judge=judge, out=out, **shared)
