"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Run = Annotated[Path, Argument(metavar="RUN", help="A run folder.")]
Out = Annotated[
    Path | None, Option(help="The run folder. The same command with the same folder resumes it.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON summary and nothing else.")]
Metrics = Annotated[
    str | None,
    Option(metavar="A,B", help="Any of naturalness, usefulness, factuality and coherence."),
]
Phrases = Annotated[list[Path] | None, Option(help="A YAML file that extends the phrase lists.")]
TextOnly = Annotated[
    bool, Option("--text-only", help="Use no model: text statistics and exact rules only.")
]
EmbeddingModel = Annotated[
    str | None, Option(metavar="NAME_OR_FOLDER", help="Another embedding model.")
]
NliModel = Annotated[str | None, Option(metavar="NAME_OR_FOLDER", help="Another entailment model.")]
