"""Who sits an interview, and on which scale: characters to ask, or answers already given."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.stored import load_as
from dramaturg.core.character import Character
from dramaturg.core.errors import InputError
from dramaturg.core.interview import Answer, Sitting, target_labels
from dramaturg.core.record import digest
from dramaturg.core.scale import Dimension, Scale
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.personality_tables import read_answers
from dramaturg.formats.scale_file import read_scale
from dramaturg.formats.source import SourceFile
from dramaturg.personality import scales
from dramaturg.personality.asking import fault_in, language_of
from dramaturg.personality.masking import names_in
from dramaturg.personality.rating import RATERS_FAULTS
from dramaturg.runs.interview_run import SITTING, InterviewRun
from dramaturg.text.language import is_english
from dramaturg.text.lexicon import Lexicon

BASE_MODEL = Character(name="The base model")
# Enough of a character's answers to tell their language.
SAMPLED_ANSWERS = 20


class SittingList(NamedTuple):
    scale: Scale
    sittings: list[Sitting]
    members: list[Character | None]
    """Whom to ask in each sitting; None where its answers were given."""

    @property
    def fingerprint(self) -> str:
        members = [member and member.data() for member in self.members]
        return digest([members, [SITTING.dump_python(s, mode="json") for s in self.sittings]])[:8]

    def is_foreign(self, language: str | None) -> bool:
        """Whether anyone answers, or will answer, in a language other than English."""
        return any(
            (language or language_of(member)) != "en"
            if member
            else is_english(" ".join(a.text for a in sitting.answers[:SAMPLED_ANSWERS])) is False
            for member, sitting in zip(self.members, self.sittings, strict=True)
            if member is not BASE_MODEL
        )


def load_scale(name: PathLike, notes: Counter[str] | None = None) -> Scale:
    if str(name).lower() in scales.BUNDLED:
        return scales.bundled(str(name).lower())
    if not Path(name).is_file():
        raise InputError(f"--scale should be big5, type or a file, and '{name}' is none of these.")
    return scales.described(read_scale(sources_of(name)[0], notes))


def to_ask(cast: Cast, scale: Scale | None, is_short: bool, with_base_model: bool) -> SittingList:
    whole = scale or scales.bundled("big5")
    asked = scales.shortened(whole) if is_short else whole
    members = [*cast.characters, *[BASE_MODEL] * with_base_model]
    return SittingList(asked, [_sitting(member, asked) for member in members], [*members])


def answered_in_run(runs: list[Path], files: list[SourceFile]) -> SittingList:
    if len(runs) > 1 or files:
        raise InputError("--answers takes one run, or files of answers.")
    run = load_as(runs[0], InterviewRun)
    sittings = [
        replace(s, answers=list(_unrated(s)), ratings=[], failures=[], is_final=True)
        for s in run.sittings
    ]
    return SittingList(run.scale, sittings, [None] * len(sittings))


def answered_in_files(
    job: Job, files: list[SourceFile], scale: Scale | None, cast: Cast
) -> SittingList:
    rows = [
        row
        for source in files
        for row in job.reading.sifted(read_answers(job.reading.adopted(source), scale))
    ]
    if not rows:
        raise InputError("There are no answers to rate.")
    fitted = _scale_of([answer for _, answer in rows], scale)
    sittings: dict[str, Sitting] = {}
    lexicon = Lexicon()
    for spelt, answer in rows:
        name = job.reading.spelt(spelt)
        if name not in sittings:
            sittings[name] = _sitting(cast.find(name) or Character(name=name), fitted)
        sittings[name].answers.append(replace(answer, fault=fault_in(answer.text, lexicon, False)))
    return SittingList(fitted, list(sittings.values()), [None] * len(sittings))


def _scale_of(answers: list[Answer], given: Scale | None) -> Scale:
    """The first scale that has the answers' dimensions, with only their items."""
    names = dict.fromkeys(answer.item.dimension for answer in answers)
    dimensions = tuple(Dimension(name=name) for name in names)
    bare = Scale(name="imported", low=1, high=5, dimensions=dimensions)
    fitting = next(
        scale
        for scale in (given, *map(scales.bundled, scales.BUNDLED), bare)
        if scale and names.keys() <= {d.name for d in scale.dimensions}
    )
    items = {answer.item.id: answer.item for answer in answers}
    return fitting.model_copy(update={"items": tuple(items.values())})


def _sitting(character: Character, scale: Scale) -> Sitting:
    if character is BASE_MODEL:
        return Sitting(character.name, is_base_model=True)
    try:
        return Sitting(
            character.label,
            masked=names_in(character),
            targets=target_labels(character.personality, scale),
        )
    except ValueError as error:
        raise InputError(f"{character.label}: {error}") from None


def _unrated(sitting: Sitting) -> Iterator[Answer]:
    """What one rater could not use, another may."""
    for answer in sitting.answers:
        yield replace(answer, fault="") if answer.fault in RATERS_FAULTS else answer
