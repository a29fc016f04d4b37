"""Drafts the playtests that a designer then edits."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.assignments import check_cast_has
from dramaturg.api.drafted_file import DraftedFile
from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.core.chat import CallFailure
from dramaturg.core.concurrency import for_each
from dramaturg.core.displayed import Displayed
from dramaturg.core.errors import InputError
from dramaturg.core.suite import Playtest
from dramaturg.formats.inputs import Inputs, listed, sources_of
from dramaturg.formats.source import SourceFile
from dramaturg.formats.suite_file import DEFAULT_FILE, append_tests, tests_in
from dramaturg.models.spec import ModelLike
from dramaturg.playtests.drafting import Draft, drafts, reworded
from dramaturg.playtests.trial import PROMPTS
from dramaturg.runs.progress import progress


@dataclass(frozen=True)
class SuiteFile(DraftedFile, Displayed):
    path: Path
    added: list[Playtest]
    kept: int
    """Tests that the file already had."""
    without_rules: list[str]
    """Characters who have no rule or secret to test."""
    failed: dict[str, str] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"added": [t.as_written() for t in self.added]}


def suite(
    character: Inputs,
    *,
    brief: PathLike | None = None,
    judge: ModelLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ModelOptions],
) -> SuiteFile:
    """Drafts a playtest for each rule and secret that a suite has none for.

    Args:
        character: Characters as paths, folders, dictionaries or objects, one or several.
        brief: A brief file whose rules are used in place of the characters' own.
        judge: A chat model that words what the player wants.
        out: The suite's file. Tests are only added; nothing in it is changed.
        **options: How files are read and models are called; `help(dramaturg)` lists them.
    """
    job, path = Job(options, ModelOptions), Path(out or DEFAULT_FILE).expanduser()
    cast = job.reading.whole_cast(sources_of(character)).characters
    setup = ScoringSetup(brief=brief, text_only=True)
    drafted = {member.label: list(drafts(setup.brief_of(member))) for member in cast}
    if not any(drafted.values()):
        raise InputError(
            "No character has a rule or a secret to test. Add a hint such as “Never gives credit”, "
            "a secret, or a rule on an action."
        )
    held = tests_in(SourceFile(path))
    missing = [d for own in drafted.values() for d in own if not any(map(d.is_like, held))]
    if held and missing:
        wanted = dict.fromkeys(draft.test.character for draft in missing)
        check_cast_has(SourceFile(path), job.reading, wanted)
    failed: dict[str, str] = {}
    tests = _reworded(job, judge, missing, path, failed) if judge else [d.test for d in missing]
    paths = [given for given in listed(character) if isinstance(given, str | os.PathLike)]
    members = paths if len(paths) == len(listed(character)) else [each.data() for each in cast]
    added = [] if job.calls.is_dry else append_tests(path, tests, members)
    return SuiteFile(path, added, len(held), [n for n, own in drafted.items() if not own], failed)


def _reworded(
    job: Job, judge: ModelLike, missing: list[Draft], path: Path, failed: dict[str, str]
) -> list[Playtest]:
    spec = job.catalogue.resolve(judge)
    job.cast_as("judge", spec, PROMPTS)
    signature = {"judge": spec.identity, "prompts": PROMPTS.version}
    settings = {"kind": "suite", "signature": signature, "seed": job.calls.seed}
    written: dict[int, Playtest] = {}
    with (
        job.open(None, settings, path.resolve()) as (_, session),
        progress("Drafting tests", len(missing)) as advance,
    ):
        caller = session.caller("judge", spec)

        async def write(place: int) -> None:
            try:
                written[place] = await reworded(missing[place], caller)
            except CallFailure as failure:
                failed[missing[place].test.name] = str(failure)
            advance(1)

        session.run(lambda: for_each(range(len(missing)), write, job.calls.concurrency))
    return [written[place] for place in sorted(written)]
