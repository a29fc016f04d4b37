"""The commands of the arena."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import CALLING, JSON, MODEL, OUT, READING, with_options
from dramaturg.cli.output import call


@with_options(OUT, READING, CALLING)
def arena(
    actor: options.Actor,
    baseline: Annotated[str, Option(metavar=MODEL, help="The model to beat.")],
    judge: Annotated[
        list[str], Option(metavar=MODEL, help="Give it again for each judge that votes.")
    ],
    cast: Annotated[
        list[Path] | None,
        Argument(metavar="CAST", help="Character files, or rpbench. Default: the bundled cast."),
    ] = None,
    player: options.Player = None,
    protocol: Annotated[
        str, Option(metavar="NAME", help="default, or reference for the published design.")
    ] = "default",
    history: Annotated[
        str, Option(metavar="MODE", help="shared, or own for each model to keep its own.")
    ] = "shared",
    setting: Annotated[str, Option(metavar="NAME", help="character, scene or both.")] = "both",
    until_decided: Annotated[
        bool, Option("--until-decided", help="Stop as soon as the winner is known.")
    ] = False,
    turns: Annotated[
        int | None, Option(metavar="N", help="Default: 5 with a persona, and up to 10 in a scene.")
    ] = None,
    conversations: Annotated[int, Option(metavar="N", help="For each member of the cast.")] = 1,
    limit: Annotated[
        int | None, Option(metavar="N", help="Use only this many personas, drawn by the seed.")
    ] = None,
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Have a judge choose between two models, turn by turn."""
    call(
        dramaturg.arena,
        cast,
        actor=actor,
        baseline=baseline,
        judge=judge,
        player=player,
        protocol=protocol,
        history=history,
        setting=setting,
        until_decided=until_decided,
        turns=turns,
        conversations=conversations,
        limit=limit,
        template=template,
        **shared,
    )


@with_options(JSON, READING[:1], CALLING[-1:])
def leaderboard(
    results: Annotated[
        list[Path],
        Argument(metavar="RUN_OR_FILE", help="Arena runs, RPBench results, or tables of votes."),
    ],
    out: Annotated[Path | None, Option(help="The folder for the page and the CSV files.")] = None,
    pool_judges: Annotated[
        bool, Option("--pool-judges", help="Allow votes from different judges.")
    ] = False,
    **shared: Any,
) -> None:
    """Rank models by win rate and rating."""
    call(dramaturg.leaderboard, results, out=out, pool_judges=pool_judges, **shared)
