"""Options that several commands share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

MODEL = "MODEL"
Run = Annotated[Path, Argument(metavar="RUN", help="A run folder.")]
Characters = Annotated[
    list[Path], Argument(metavar="CHARACTER", help="Character files or folders.")
]
Actor = Annotated[str, Option(metavar=MODEL, help="The model that plays the characters.")]
Player = Annotated[str | None, Option(metavar=MODEL, help="A model for the player's part.")]
Template = Annotated[Path | None, Option(help="A Jinja template for the actor's prompt.")]
Feedback = Annotated[
    list[Path] | None, Option(metavar="FILE", help="A feedback file saved from the report.")
]
Command = Callable[..., None]


def _option(
    name: str, kind: Any, default: Any, text: str, metavar: str | None = None
) -> inspect.Parameter:
    flag = Option(f"--{name.replace('_', '-')}", help=text, metavar=metavar)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, flag]
    )


JSON = [_option("json", bool, False, "Print one JSON summary and nothing else.")]
OUT = [
    _option(
        "out",
        Path | None,
        None,
        "The run folder. The same command resumes it if it is unfinished.",
    ),
    *JSON,
]
READING = [
    _option("skip_bad_rows", bool, False, "Count rows that cannot be read, and go on."),
    _option(
        "columns",
        str | None,
        None,
        "Which column of a table, or path in JSON, is which.",
        "text=Line,speaker=Who",
    ),
    _option(
        "user_name", str | None, None, "The player's name, in transcripts and for {{user}}.", "NAME"
    ),
    _option("action_pattern", str | None, None, "Finds actions written in replies.", "REGEX"),
]
CALLING = [
    _option(
        "concurrency", int | None, None, "The most calls in flight: 8, or 64 in an interview.", "N"
    ),
    _option("seed", int, 0, "Seeds sampling and every random choice.", "N"),
    _option("max_calls", int | None, None, "Stop cleanly after this many new calls.", "N"),
    _option(
        "max_cost", float | None, None, "Stop cleanly before spending more than this.", "AMOUNT"
    ),
    _option("dry_run", bool, False, "Estimate calls, tokens and cost; call nothing."),
    _option(
        "config",
        list[Path] | None,
        None,
        "Model settings: not ./dramaturg.toml, or RPBench's api_config.yaml.",
        "FILE",
    ),
]
SCHEDULER = [_option("scheduler", str | None, None, "Score on this Dask cluster.", "ADDRESS")]
ACCEPTED = [
    _option(
        "accepted",
        Path | None,
        None,
        "The findings that fail no gate, in place of ./dramaturg-accepted.yaml.",
        "FILE",
    )
]
SCORING = [
    _option(
        "judge",
        str | None,
        None,
        "A chat model to judge with.",
        MODEL,
    ),
    _option(
        "confirm",
        str | None,
        None,
        "A served model to reread what the checker flags or doubts.",
        MODEL,
    ),
    _option(
        "metrics",
        str | None,
        None,
        "Any of naturalness, usefulness, factuality, coherence, cam, a YAML file of criteria "
        "and python:MODULE:FUNCTION.",
        "A,B",
    ),
    _option(
        "minimum",
        list[str] | None,
        None,
        "Exit with 1 if any character's mean is lower.",
        "METRIC=N",
    ),
    _option(
        "forbid",
        list[str] | None,
        None,
        "Exit with 1 if any reply has a fault of this kind.",
        "KIND",
    ),
    _option(
        "fail_on",
        str | None,
        None,
        "Exit with 1 if any reply has a finding this grave: error or warning.",
        "SEVERITY",
    ),
    *ACCEPTED,
    _option(
        "brief", Path | None, None, "Check against this brief file, not the characters' own text."
    ),
    _option(
        "phrases", list[Path] | None, None, "A YAML file that extends the phrase lists.", "FILE"
    ),
    _option("text_only", bool, False, "Load no embedded model."),
    _option("multilingual", bool, False, "Use embedded models that read many languages."),
    _option("full_precision", bool, False, "Run the entailment model in 32 bits, as a GPU does."),
    _option("embedding_model", str | None, None, "Another embedding model.", "NAME_OR_FOLDER"),
    _option("nli_model", str | None, None, "Another entailment model.", "NAME_OR_FOLDER"),
    *SCHEDULER,
]


def with_options(*groups: list[inspect.Parameter]) -> Callable[[Command], Command]:
    """Adds shared options to a command, which gets them as `**shared`."""

    def extend(command: Command) -> Command:
        own = [
            p for p in inspect.signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD
        ]
        parameters = [*own, *(parameter for group in groups for parameter in group)]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return extend
