from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import dramaturg
from dramaturg.cli import options
from dramaturg.cli.output import finish


def demo(out: options.Out = None, json: options.Json = False) -> None:
    """Score the bundled example and write its report."""
    finish(dramaturg.demo(out=out), json)


def score(
    logs: Annotated[
        list[Path], Argument(metavar="LOGS...", help="Conversation files, folders or a run.")
    ],
    character: Annotated[
        list[Path] | None, Option("--character", "-c", help="A character file or folder.")
    ] = None,
    metrics: options.Metrics = None,
    phrases: options.Phrases = None,
    text_only: options.TextOnly = False,
    embedding_model: options.EmbeddingModel = None,
    nli_model: options.NliModel = None,
    out: options.Out = None,
    json: options.Json = False,
) -> None:
    """Find the lines that are unnatural, off brief, wrong or incoherent."""
    result = dramaturg.score(
        logs,
        character,
        out=out,
        metrics=metrics,
        phrases=phrases,
        text_only=text_only,
        embedding_model=embedding_model,
        nli_model=nli_model,
    )
    finish(result, json)
