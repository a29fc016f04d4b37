"""The commands of CAM."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.options import CALLING, JSON, OUT, READING, SCHEDULER, SCORING, with_options
from dramaturg.cli.output import call


@with_options(OUT, SCHEDULER)
def demo(**shared: Any) -> None:
    """Score the bundled example and write its report."""
    call(dramaturg.demo, **shared)


@with_options(SCORING, OUT, READING, CALLING)
def score(
    logs: Annotated[
        list[Path],
        Argument(
            metavar="LOGS", help="Conversation files, folders, a run, or - for standard input."
        ),
    ],
    character: Annotated[
        list[Path] | None,
        Option("--character", "-c", metavar="PATH", help="A character file or folder."),
    ] = None,
    sample: Annotated[
        int | None,
        Option(metavar="N", help="Score this many of each character's conversations, by lot."),
    ] = None,
    max_time: Annotated[
        float | None, Option(metavar="SECONDS", help="Score as large a sample as this allows.")
    ] = None,
    **shared: Any,
) -> None:
    """Find unnatural, off-brief, wrong or incoherent lines."""
    call(dramaturg.score, logs, character, sample=sample, max_time=max_time, **shared)


@with_options(SCORING, OUT, READING, CALLING)
def play(
    character: options.Characters,
    actor: options.Actor,
    player: options.Player = None,
    replay: Annotated[
        list[Path] | None, Option(metavar="LOGS", help="Say the player's lines from these logs.")
    ] = None,
    conversations: Annotated[
        int | None, Option(metavar="N", help="For each character: 10, or all that are replayed.")
    ] = None,
    turns: Annotated[
        int | None, Option(metavar="N", help="Replies in each: 6, or all that are replayed.")
    ] = None,
    best_of: Annotated[
        int, Option(metavar="N", help="Keep the best of this many candidate replies.")
    ] = 1,
    state: Annotated[
        str | None,
        Option(metavar="PAIRS_OR_FILE", help="The game's state at the start: gold=5,armed=true."),
    ] = None,
    template: options.Template = None,
    **shared: Any,
) -> None:
    """Hold conversations with characters, then score them."""
    call(
        dramaturg.play,
        character,
        actor=actor,
        player=player,
        replay=replay,
        conversations=conversations,
        turns=turns,
        best_of=best_of,
        state=state,
        template=template,
        **shared,
    )


@with_options(JSON, READING, CALLING)
def brief(
    character: options.Characters,
    judge: Annotated[
        str | None, Option(metavar=options.MODEL, help="A chat model to draft with.")
    ] = None,
    out: Annotated[Path, Option(help="The brief file. It is only ever added to.")] = Path(
        "brief.yaml"
    ),
    **shared: Any,
) -> None:
    """Write each character's hints and facts to a file to edit."""
    call(dramaturg.brief, character, judge=judge, out=out, **shared)
