"""Personality interviews."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.api.folders import PathLike, mark_if_shared
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions, at_least_one, one_of
from dramaturg.api.stored import load_as
from dramaturg.core.character import Character
from dramaturg.core.concurrency import for_each
from dramaturg.core.errors import InputError
from dramaturg.core.inference import Entailer
from dramaturg.core.interview import Answer, Sitting, target_labels
from dramaturg.core.record import digest
from dramaturg.core.scale import Dimension, Scale
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.personality_tables import read_answers
from dramaturg.formats.scale_file import read_scale
from dramaturg.formats.source import Source
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike
from dramaturg.personality import scales
from dramaturg.personality.asking import PROMPTS, SELF_REPORTS, Interviewer, fault_in, language_of
from dramaturg.personality.masking import names_in
from dramaturg.personality.rating import EXPERTS, METHODS, RATERS_FAULTS, Rater
from dramaturg.reports import interview_page
from dramaturg.runs.interview_run import SITTING, InterviewRun
from dramaturg.runs.progress import progress
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store
from dramaturg.text.language import is_english
from dramaturg.text.lexicon import Lexicon

# Enough for a whole questionnaire at once.
CONCURRENCY = 64
BASE_MODEL = Character(name="The base model")
# A template that gives no system prompt at all.
NO_PROMPT = "{# #}"


def interview(
    character: Inputs = None,
    *,
    actor: ModelLike | None = None,
    judge: ModelLike | None = None,
    scale: PathLike | None = None,
    method: str | None = None,
    repeats: int = 1,
    short: bool = False,
    language: str | None = None,
    base_model: bool = False,
    answers: Inputs = None,
    template: PathLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ModelOptions],
) -> InterviewRun:
    """Has `actor` answer `scale` as each character, and rates the answers.

    With `answers`, a run or a file, nothing is asked: those answers are rated.
    """
    job = Job(options, ModelOptions, CONCURRENCY)
    at_least_one(repeats=repeats)
    if bool(actor) == bool(answers):
        raise InputError("Give either --actor, to hold an interview, or --answers, to rate one.")
    method = one_of("--method", method or ("expert" if judge else "agreement"), *METHODS)
    language = language and one_of("--language", language, "en", "zh")
    chosen = load_scale(scale, job.reading.notes) if scale else None
    runs, files = job.runs_and_sources(answers, out)
    if answers:
        cast = job.reading.cast(sources_of(character))
        questionnaire, sittings = _imported(job, runs, files, chosen, cast)
        members: list[Character | None] = [None] * len(sittings)
        is_foreign = (
            any(is_english(" ".join(a.text for a in s.answers[:20])) is False for s in sittings)
            if not judge
            else False
        )
    else:
        questionnaire = chosen or scales.bundled("big5")
        questionnaire = scales.shortened(questionnaire) if short else questionnaire
        cast = job.reading.whole_cast(sources_of(character))
        members = [*cast.characters, *[BASE_MODEL] * base_model]
        sittings = [_sitting(member, questionnaire) for member in members if member]
        is_foreign = any((language or language_of(member)) != "en" for member in cast.characters)
    _check_method(method, questionnaire, bool(judge), is_foreign)
    actor_spec, judge_spec = (
        job.catalogue.resolve(model) if model else None for model in (actor, judge)
    )
    if actor_spec:
        actor_spec = with_template(actor_spec, template)
    is_inferred = not judge and method not in SELF_REPORTS and not job.calls.is_dry
    signature = {
        "scale": f"{questionnaire.name}#{digest(questionnaire.data())[:8]}",
        "method": method,
        "rater": judge_spec.identity
        if judge_spec
        else _load_entailer().identity
        if is_inferred
        else None,
        "prompts": PROMPTS.version,
    }
    settings = {
        "kind": "interview",
        "signature": signature,
        "actor": actor_spec and actor_spec.identity,
        "characters": digest(
            [
                [member and member.data() for member in members],
                [SITTING.dump_python(s, mode="json") for s in sittings],
            ]
        )[:8],
        "repeats": repeats,
        "language": language,
        "seed": job.calls.seed,
    }
    if (
        actor
        and method not in SELF_REPORTS
        and not all(item.question for item in questionnaire.items)
    ):
        job.reading.notes[
            "the scale has no open questions, so its statements are quoted; `dramaturg "
            "questions` writes better ones"
        ] = 0
    job.options |= {
        "scale": scale,
        "method": method,
        "repeats": repeats,
        "short": short,
        "language": language,
        "base_model": base_model,
        "template": template,
    }
    job.cast_as("actor", actor_spec)
    job.cast_as("judge", judge_spec, PROMPTS)
    with job.open(out, settings) as (store, session):
        mark_if_shared(store.folder, files)
        rater = Rater(
            questionnaire,
            method,
            job.calls.seed,
            session.caller("judge", judge_spec) if judge_spec else None,
            _load_entailer,
        )
        asker = (
            Interviewer(
                session.actor("actor", actor_spec), questionnaire, method, repeats, Lexicon()
            )
            if actor_spec
            else None
        )
        with store.db:
            store.set("planned", len(sittings))
            store.set("scale", questionnaire.data())
            store.set("notes", job.reading.notes)
        session.run(
            lambda: _hold_all(
                job, store, asker, rater, list(zip(members, sittings, strict=True)), language
            )
        )
        run = InterviewRun.load(store)
        interview_page.write(run, store)
        return run


async def _hold_all(
    job: Job,
    store: Store,
    asker: Interviewer | None,
    rater: Rater,
    entries: list[tuple[Character | None, Sitting]],
    language: str | None,
) -> None:
    results = Results(store)
    finished = results.finished()

    async def hold(position: int) -> None:
        member, sitting = entries[position]
        if asker and member:
            own = (
                replace(asker, actor=replace(asker.actor, template=NO_PROMPT))
                if sitting.is_base_model
                else asker
            )
            await own.interview(member, sitting, language or language_of(member))
        if rater.judge or not job.calls.is_dry:
            await rater.rate(sitting)
        with store.db:
            results.put(position, SITTING.dump_python(sitting, mode="json"), sitting.is_final)
        advance(1)

    waiting = [position for position in range(len(entries)) if position not in finished]
    with progress("Interviews", len(waiting)) as advance:
        await for_each(waiting, hold, 1 + job.calls.concurrency // 16)


def load_scale(name: PathLike, notes: Counter[str] | None = None) -> Scale:
    if str(name).lower() in scales.BUNDLED:
        return scales.bundled(str(name).lower())
    if not Path(name).is_file():
        raise InputError(f"--scale should be big5, type or a file, and '{name}' is none of these.")
    return scales.described(read_scale(sources_of(name)[0], notes))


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


def _imported(
    job: Job, runs: list[Path], files: list[Source], scale: Scale | None, cast: Cast
) -> tuple[Scale, list[Sitting]]:
    if runs:
        if len(runs) > 1 or files:
            raise InputError("--answers takes one run, or files of answers.")
        run = load_as(runs[0], InterviewRun)
        return run.scale, [
            replace(s, answers=list(_unrated(s)), ratings=[], failures=[], is_final=True)
            for s in run.sittings
        ]
    rows = [
        row
        for source in files
        for row in job.reading.sifted(read_answers(job.reading.adopted(source), scale))
    ]
    names = dict.fromkeys(answer.item.dimension for _, answer in rows)
    fitting = (
        s
        for s in (scale, *map(scales.bundled, scales.BUNDLED))
        if s and names.keys() <= {d.name for d in s.dimensions}
    )
    base = next(
        fitting,
        Scale(
            name="imported", low=1, high=5, dimensions=tuple(Dimension(name=name) for name in names)
        ),
    )
    base = base.model_copy(
        update={"items": tuple({answer.item.id: answer.item for _, answer in rows}.values())}
    )
    sittings: dict[str, Sitting] = {}
    lexicon = Lexicon()
    for spelt, answer in rows:
        name = job.reading.spelt(spelt)
        if name not in sittings:
            sittings[name] = _sitting(cast.find(name) or Character(name=name), base)
        sittings[name].answers.append(replace(answer, fault=fault_in(answer.text, lexicon, False)))
    if not sittings:
        raise InputError("There are no answers to rate.")
    return base, list(sittings.values())


def _unrated(sitting: Sitting) -> Iterator[Answer]:
    """What one rater could not use, another may."""
    for answer in sitting.answers:
        yield replace(answer, fault="") if answer.fault in RATERS_FAULTS else answer


def _check_method(method: str, scale: Scale, has_judge: bool, is_foreign: bool) -> None:
    if method in EXPERTS and not has_judge:
        raise InputError(f"--method {method} needs a --judge; `local` runs here with no server.")
    if is_foreign and not has_judge and method not in SELF_REPORTS:
        raise InputError(
            "The embedded rater reads only English. Add a --judge; `local` runs here with no "
            "server."
        )
    if method not in (*EXPERTS, "poles") and not all(item.statement for item in scale.items):
        raise InputError(
            "These answers have no statements to agree with. Give their --scale, or use "
            "--method poles or a --judge."
        )


def _load_entailer() -> Entailer:
    return EmbeddedModels.chosen(full_precision=True).entailer()
