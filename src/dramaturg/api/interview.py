"""Personality interviews."""

from dataclasses import dataclass, replace
from typing import Any, Unpack

from dramaturg.api import sittings
from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.api.folders import PathLike, mark_if_shared
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions, at_least_one, one_of
from dramaturg.core.concurrency import for_each
from dramaturg.core.errors import InputError
from dramaturg.core.inference import Entailer
from dramaturg.core.record import digest
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.source import SourceFile
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike, ModelSpec
from dramaturg.personality.asking import PROMPTS, SELF_REPORTS, Interviewer, language_of
from dramaturg.personality.rating import EXPERTS, METHODS, Rater
from dramaturg.reports import interview_page
from dramaturg.runs.interview_run import SITTING, InterviewRun
from dramaturg.runs.progress import progress
from dramaturg.runs.results import Results
from dramaturg.runs.session import Session
from dramaturg.runs.store import Store
from dramaturg.text.lexicon import Lexicon

# Enough for a whole questionnaire at once.
CONCURRENCY = 64
# One more character is interviewed at a time for each this many calls allowed in flight.
CALLS_FOR_A_CHARACTER = 16
# A template that gives no system prompt at all.
NO_PROMPT = "{# #}"
QUOTED_STATEMENTS = (
    "the scale has no open questions, so its statements are quoted; `dramaturg questions` writes "
    "better ones"
)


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
    """Asks each character a questionnaire, rates the answers, and writes the report.

    Args:
        character: Characters as paths, folders, dictionaries or objects, one or several.
        actor: The model that plays them.
        judge: The model that rates. Without one the embedded checker does, in English only.
        scale: "big5", which is the default, "type", or a questionnaire's file.
        method: "expert" (the default with a judge), "agreement" (the default without),
            "expert-all", "poles", "self-report" or "self-report-reasoned".
        repeats: How often each question is asked.
        short: Asks only four questions for each dimension.
        language: "en" or "zh". By default, that of each character's description.
        base_model: Also interviews the actor with no character.
        answers: A run or files whose answers are rated, in place of asking an `actor`.
        template: A Jinja template for the actor's prompt.
        out: The run folder. The same call resumes an unfinished run in it.
        **options: How files are read and models are called; `help(dramaturg)` lists them.
    """
    job = Job(options, ModelOptions, CONCURRENCY)
    at_least_one(repeats=repeats)
    if bool(actor) == bool(answers):
        raise InputError("Give either --actor, to hold an interview, or --answers, to rate one.")
    method = one_of("--method", method or ("expert" if judge else "agreement"), *METHODS)
    language = language and one_of("--language", language, "en", "zh")
    chosen = sittings.load_scale(scale, job.reading.notes) if scale else None
    runs, files = job.runs_and_sources(answers, out)
    cast = (job.reading.cast if answers else job.reading.whole_cast)(sources_of(character))
    if runs:
        roster = sittings.answered_in_run(runs, files)
    elif answers:
        roster = sittings.answered_in_files(job, files, chosen, cast)
    else:
        roster = sittings.to_ask(cast, chosen, short, base_model)
    _check_method(method, roster, bool(judge), language)
    job.options |= {"scale": scale, "method": method, "repeats": repeats, "short": short}
    job.options |= {"language": language, "base_model": base_model, "template": template}
    actor_spec = with_template(job.catalogue.resolve(actor), template) if actor else None
    judge_spec = job.catalogue.resolve(judge) if judge else None
    plan = _InterviewPlan(job, roster, actor_spec, judge_spec, method, repeats, language)
    return plan.hold(out, files)


@dataclass(frozen=True)
class _InterviewPlan:
    job: Job
    roster: sittings.SittingList
    actor: ModelSpec | None
    judge: ModelSpec | None
    method: str
    repeats: int
    language: str | None

    def hold(self, out: PathLike | None, answer_files: list[SourceFile]) -> InterviewRun:
        job, scale = self.job, self.roster.scale
        asks_openly = self.actor and self.method not in SELF_REPORTS
        if asks_openly and not all(item.question for item in scale.items):
            job.reading.notes[QUOTED_STATEMENTS] = 0
        job.cast_as("actor", self.actor)
        job.cast_as("judge", self.judge, PROMPTS)
        with job.open(out, self._settings()) as (store, session):
            mark_if_shared(store.folder, answer_files)
            asker, rater = self._models(session)
            with store.db:
                store.set("planned", len(self.roster.sittings))
                store.set("scale", scale.data())
                store.set("notes", job.reading.notes)
            session.run(lambda: self._hold_all(store, asker, rater))
            run = InterviewRun.load(store)
            interview_page.write(run, store)
            return run

    def _settings(self) -> dict[str, Any]:
        scale = self.roster.scale
        signature = {
            "scale": f"{scale.name}#{digest(scale.data())[:8]}",
            "method": self.method,
            "rater": self._rater_identity(),
            "prompts": PROMPTS.version,
        }
        return {
            "kind": "interview",
            "signature": signature,
            "actor": self.actor and self.actor.identity,
            "characters": self.roster.fingerprint,
            "repeats": self.repeats,
            "language": self.language,
            "seed": self.job.calls.seed,
        }

    def _rater_identity(self) -> str | None:
        if self.judge:
            return self.judge.identity
        needs_none = self.method in SELF_REPORTS or self.job.calls.is_dry
        return None if needs_none else _load_entailer().identity

    def _models(self, session: Session) -> tuple[Interviewer | None, Rater]:
        scale = self.roster.scale
        judge = session.caller("judge", self.judge) if self.judge else None
        rater = Rater(scale, self.method, self.job.calls.seed, judge, _load_entailer)
        if not self.actor:
            return None, rater
        actor = session.actor("actor", self.actor)
        return Interviewer(actor, scale, self.method, self.repeats, Lexicon()), rater

    async def _hold_all(self, store: Store, asker: Interviewer | None, rater: Rater) -> None:
        results, calls = Results(store), self.job.calls

        async def hold(position: int) -> None:
            member, sitting = self.roster.members[position], self.roster.sittings[position]
            if asker and member:
                own = _unprompted(asker) if sitting.is_base_model else asker
                await own.interview(member, sitting, self.language or language_of(member))
            if rater.judge or not calls.is_dry:
                await rater.rate(sitting)
            with store.db:
                results.put(position, SITTING.dump_python(sitting, mode="json"), sitting.is_final)
            advance(1)

        finished = results.finished()
        waiting = [place for place in range(len(self.roster.sittings)) if place not in finished]
        with progress("Interviews", len(waiting)) as advance:
            await for_each(waiting, hold, 1 + calls.concurrency // CALLS_FOR_A_CHARACTER)


def _unprompted(asker: Interviewer) -> Interviewer:
    return replace(asker, actor=replace(asker.actor, template=NO_PROMPT))


def _check_method(
    method: str, roster: sittings.SittingList, has_judge: bool, language: str | None
) -> None:
    if method in EXPERTS and not has_judge:
        raise InputError(f"--method {method} needs a --judge; `local` runs here with no server.")
    if not has_judge and method not in SELF_REPORTS and roster.is_foreign(language):
        raise InputError(
            "The embedded rater reads only English. Add a --judge; `local` runs here with no "
            "server."
        )
    if method not in (*EXPERTS, "poles") and not all(item.statement for item in roster.scale.items):
        raise InputError(
            "These answers have no statements to agree with. Give their --scale, or use "
            "--method poles or a --judge."
        )


def _load_entailer() -> Entailer:
    return EmbeddedModels.chosen().checker()
