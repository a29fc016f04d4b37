"""CAM on conversations that already exist."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.blueprint import Blueprint
from dramaturg.api.folders import PathLike, mark_if_shared, stamps
from dramaturg.api.job import Job
from dramaturg.api.judges import named_judge
from dramaturg.api.options import ScoreOptions, Scoring, at_least_one, only
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scored_messages import scored_messages
from dramaturg.cam.scoring.scorer import Scorer, Subject
from dramaturg.core.errors import InputError
from dramaturg.formats.accepted import accepted_path, given_accepted
from dramaturg.formats.action_records import NO_RECORD
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.source import SourceFile
from dramaturg.gate.phrase_lists import extended_kinds
from dramaturg.gate.thresholds import Thresholds
from dramaturg.reports import score_page
from dramaturg.runs import scoring
from dramaturg.runs import store as stores
from dramaturg.runs.cores import on_cores
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.sampling import BATCH_AGAINST_THE_CLOCK, Sampling
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.scoring import Spread, judge_pending, score_batch, score_pending
from dramaturg.runs.session import Session
from dramaturg.runs.transcripts import Transcripts


class ScoringJob(Job):
    def __init__(self, options: ScoreOptions) -> None:
        super().__init__(options, ScoreOptions)
        judge, confirms = named_judge(options), bool(options.get("confirm"))
        chosen = only(options, Scoring)
        # Only the checker can say how many replies a judge would reread.
        if self.calls.is_dry and not confirms:
            chosen["text_only"] = True
        spec = self.catalogue.resolve(judge) if judge else None
        self.setup = ScoringSetup(spec, confirms, **chosen)
        self.cast_as("judge", self.setup.judge, PROMPTS)
        self.functions = self.setup.metrics.functions
        self.reading.notes.update(self.setup.notes)
        self.reading.brief_of = self.setup.brief_of
        self.sampling = Sampling()
        self._gate = self._gate_of(options)
        scheduler = options.get("scheduler")
        if scheduler and judge:
            self.reading.notes["--scheduler is not used: a judge is called from one process"] = 0
        self._cluster = self._on_cluster(scheduler) if scheduler and not self.calls.is_dry else None

    def _gate_of(self, options: ScoreOptions) -> GateSettings:
        custom = [metric.name for metric in self.setup.metrics.custom]
        limits = Thresholds.parse(
            options.get("minimum"), options.get("forbid"), custom, options.get("fail_on")
        )
        blueprint = self.setup.blueprint()
        if not self.calls.is_dry:
            limits.require_findable(blueprint.findable(), blueprint.only_warns)
        path, accepted = (
            accepted_path(options.get("accepted")),
            given_accepted(options.get("accepted")),
        )
        for kind in accepted.least_confidence.keys() - {*FAULTS, *map(str.lower, custom)}:
            self.reading.notes[
                f"{path} has a least confidence for '{kind}', which is no kind of fault"
            ] = 0
        extended = extended_kinds(blueprint.phrases)
        findable = sorted(blueprint.findable(at_all=True))
        return GateSettings(limits, accepted, path, blueprint.only_warns, extended, findable)

    def _on_cluster(self, address: str) -> Spread:
        from dramaturg.runs.cluster import Cluster

        return Cluster(address, self.setup.blueprint(), self.functions)

    def settings(self, kind: str, **others: Any) -> dict[str, Any]:
        seed = {"seed": self.calls.seed} if self.setup.judge or kind == "play" else {}
        return {"kind": kind, "signature": self.setup.signature, **seed, **others}

    def finish(
        self,
        store: stores.Store,
        session: Session,
        first: Callable[[], Awaitable[None]] | None = None,
    ) -> ScoreRun:
        """Runs `first`, which adds conversations, then scores whatever is unscored."""
        with store.db:
            self._gate.save(store)
        todo, blueprint = self.sampling.begin(store), self.setup.blueprint()
        scorer = blueprint.build()
        # Opened now, so that a missing key shows before any reply is paid for.
        judge = self.setup.judge and session.caller("judge", self.setup.judge)

        async def calls() -> None:
            if first:
                await first()
            if judge:
                await judge_pending(store, scorer, judge, self.calls.concurrency, todo)

        session.run(calls)
        if not judge:
            size = self._batch_size(has_models=bool(blueprint.models))
            score_pending(store, self._cluster or self._here(scorer, blueprint), size, todo)
        self.sampling.end(store)
        run = ScoreRun.load(store, index=True)
        score_page.write(run, store)
        return run

    def _here(self, scorer: Scorer, blueprint: Blueprint) -> Spread:
        # Models use every core already, a user's function may keep state, and a time limit is
        # looked at before each batch.
        if blueprint.models or self.functions or self.sampling.seconds:
            return partial(map, partial(score_batch, scorer))
        return partial(on_cores, scorer, blueprint.build)

    def _batch_size(self, has_models: bool) -> int:
        if has_models and self.sampling.seconds:
            return BATCH_AGAINST_THE_CLOCK
        return scoring.BATCH_FOR_A_WORKERS_MODELS if has_models and self._cluster else scoring.BATCH


def score(
    logs: Inputs,
    character: Inputs = None,
    *,
    out: PathLike | None = None,
    sample: int | None = None,
    max_time: float | None = None,
    **options: Unpack[ScoreOptions],
) -> ScoreRun:
    """Scores each reply in `logs`, stores the run and writes its report.

    Args:
        logs: Paths, folders, dictionaries or objects, one or several. An earlier run is scored
            again.
        character: The characters that speak in them, in the same forms.
        out: The run folder. A later call with the same one carries on from where this stops.
        sample: Scores only so many of each character's conversations, drawn by lot.
        max_time: Scores as many, drawn by lot, as this many seconds allow.
        **options: The judge, the metrics, the gate and so on; `help(dramaturg)` lists them.
    """
    at_least_one(sample=sample)
    if max_time is not None and not max_time > 0:
        raise InputError("--max-time should be a number of seconds above 0.")
    job = ScoringJob(options)
    job.sampling = Sampling(sample, None if job.calls.is_dry else max_time, job.calls.seed)
    paths, sources = job.runs_and_sources(logs, out)
    cast = job.reading.cast(sources_of(character))
    inputs = stamps([*sources, *paths, *filter(None, [job.setup.brief_file])])
    with job.open(out, job.settings("score"), inputs, cast.characters) as (store, session):
        mark_if_shared(store.folder, sources)
        with store.db:
            if not Transcripts(store).match(_subjects(job, sources, paths, cast)):
                why = (f"{count or ''} {note}".strip() for note, count in job.reading.notes.items())
                raise InputError(f"There is no reply to score. {'; '.join(why):.600}")
            store.set("notes", job.reading.notes)
        return job.finish(store, session)


def demo(*, out: PathLike | None = None, scheduler: str | None = None) -> ScoreRun:
    """Scores the bundled example, a harbour town with good and flawed conversations.

    Args:
        out: The run folder.
        scheduler: The address of a Dask cluster to score on.
    """
    example = Path(str(files("dramaturg") / "example"))
    return score(
        example / "conversations.jsonl", example / "cast.yaml", out=out, scheduler=scheduler
    )


def _subjects(
    job: ScoringJob, sources: list[SourceFile], runs: list[Path], cast: Cast
) -> Iterator[Subject]:
    for conversation, character in job.reading.conversations(sources, cast):
        if scored_messages(conversation, character):
            yield Subject(conversation, character, job.setup.brief_of(character))
        else:
            job.reading.notes[
                "conversations have no reply to score, only a greeting or context"
            ] += 1
    for run in runs:
        with stores.reading(run) as store:
            if (store.get("settings") or {}).get("kind") == "playtest":
                raise InputError(
                    f"{run} is a playtest. Score what `dramaturg export {run} --as conversations` "
                    "prints."
                )
            if NO_RECORD in store.get("notes", {}) and not job.reading.tags:
                job.reading.notes[NO_RECORD] = 0
            for _, (conversation, stored, brief) in Transcripts(store).all():
                character = cast.find(stored.label) or stored
                is_new = character is not stored or job.setup.brief_file
                yield Subject(
                    job.reading.untagged(conversation, character),
                    character,
                    job.setup.brief_of(character) if is_new else brief,
                )
