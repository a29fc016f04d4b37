"""Writes the briefs that a writer edits."""

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from dramaturg.api.drafted_file import DraftedFile
from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.draft import draft
from dramaturg.core.character import Character
from dramaturg.core.chat import CallFailure
from dramaturg.core.concurrency import for_each
from dramaturg.core.errors import InputError
from dramaturg.formats.brief_file import append_brief, read_briefs
from dramaturg.formats.cast import spelling
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.models.spec import ModelLike
from dramaturg.runs.progress import progress


@dataclass(frozen=True)
class BriefFile(DraftedFile):
    path: Path
    added: list[str]
    kept: list[str]
    failed: dict[str, str]


def brief(
    character: Inputs,
    *,
    judge: ModelLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ModelOptions],
) -> BriefFile:
    """Writes the hints and facts found in each character to a file that a writer edits.

    Args:
        character: Characters as paths, folders, dictionaries or objects, one or several.
        judge: A model that reads each character, in place of our own rules.
        out: The file, by default brief.yaml. Only missing characters are added; nothing in it is
            changed.
        **options: How files are read and models are called; `help(dramaturg)` lists them.
    """
    job, path = Job(options, ModelOptions), Path(out or "brief.yaml").expanduser()
    sources = sources_of(character)
    if path.is_file() and any(path.samefile(s.path) for s in sources):
        raise InputError(f"{path} is an input, and would be changed. Choose another --out.")
    cast = job.reading.whole_cast(sources).characters
    has_briefs = path.exists() and path.stat().st_size
    present = {spelling(entry.label) for entry in (read_briefs(path) if has_briefs else ())}
    missing = [member for member in cast if spelling(member.label) not in present]
    result = BriefFile(path, [], [c.label for c in cast if spelling(c.label) in present], {})
    if not judge:
        for member in () if job.calls.is_dry else missing:
            append_brief(path, draw_brief(member))
            result.added.append(member.label)
        return result
    spec = job.catalogue.resolve(judge)
    job.cast_as("judge", spec, PROMPTS)
    settings = {
        "kind": "brief",
        "signature": {"judge": spec.identity, "prompts": PROMPTS.version},
        "seed": job.calls.seed,
    }
    with (
        job.open(None, settings, path.resolve()) as (_, session),
        progress("Drafting briefs", len(missing)) as advance,
    ):
        caller = session.caller("judge", spec)

        async def add(member: Character) -> None:
            try:
                drafted = await draft(member, draw_brief(member), caller)
            except CallFailure as failure:
                result.failed[member.label] = str(failure)
            else:
                if not job.calls.is_dry:
                    append_brief(path, drafted)
                result.added.append(member.label)
            advance(1)

        session.run(lambda: for_each(missing, add, job.calls.concurrency))
    return result
