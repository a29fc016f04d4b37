"""Has a model rewrite a scale's statements as open questions, in a file to review."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import Calling
from dramaturg.api.sittings import load_scale
from dramaturg.converse.structured import ask_for, shape, text
from dramaturg.core.chat import CallFailure, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.core.scale import Item
from dramaturg.models.spec import ModelLike
from dramaturg.personality.asking import PROMPTS, in_language
from dramaturg.reports.exports import Row, csv_lines
from dramaturg.reports.files import write_new


@dataclass(frozen=True)
class QuestionFile:
    path: Path
    items: int

    def __fspath__(self) -> str:
        return str(self.path)

    def to_dict(self) -> dict[str, Any]:
        return {"path": str(self.path), "items": self.items}


def questions(
    scale: PathLike, *, judge: ModelLike, out: PathLike, **options: Unpack[Calling]
) -> QuestionFile:
    """Has a model write an open question for each of a scale's items that lacks one.

    Args:
        scale: A file of statements and their keys.
        judge: The model that rewrites them.
        out: A new CSV file, to review and then give to `interview` as its scale.
        **options: How models are called; `help(dramaturg)` lists them.
    """
    job, path, items = Job(options, Calling), Path(out).expanduser(), load_scale(scale).items
    if path.exists():
        raise InputError(f"{path} exists, and may hold edits. Choose another --out.")
    spec, form = job.catalogue.resolve(judge), shape({"question": text(200, shortest=1)})
    job.cast_as("judge", spec, PROMPTS)
    settings = {
        "kind": "questions",
        "signature": {"judge": spec.identity, "prompts": PROMPTS.version},
        "seed": job.calls.seed,
    }
    with job.open(None, settings, items) as (_, session):
        caller = session.caller("judge", spec)

        async def row(item: Item) -> Row:
            statement, question = (
                in_language(texts, "en") for texts in (item.statement, item.question)
            )
            if not question:
                messages = [
                    Said("system", PROMPTS("rewriting")),
                    Said("user", PROMPTS("statement", statement=statement)),
                ]
                question = (await ask_for(caller, form, messages, item.id)).fields["question"]
            keyed = "plus" if item.keyed > 0 else "minus"
            return {
                "id": item.id,
                "dimension": item.dimension,
                "keyed": keyed,
                "facet": item.facet,
                "statement": statement,
                "question": question,
            }

        try:
            rows = session.run(lambda: gather(map(row, items)))
        except CallFailure as failure:
            raise IncompleteError(
                f"The judge failed ({failure}). Run the command again to resume."
            ) from None
    return QuestionFile(write_new(path, "".join(csv_lines(rows))), len(rows))
