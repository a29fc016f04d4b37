"""CAM on conversations that already exist."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import asdict
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.folders import PathLike, mark_if_shared, stamps
from dramaturg.api.job import Job
from dramaturg.api.options import ScoreOptions, Scoring, only
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.dialogue import scored_messages
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.core.errors import InputError
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.source import Source
from dramaturg.gate.thresholds import Thresholds
from dramaturg.reports import score_page
from dramaturg.runs import scoring
from dramaturg.runs import store as stores
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.scoring import Spread, judge_pending, score_batch, score_pending
from dramaturg.runs.session import Session
from dramaturg.runs.transcripts import Transcripts


class ScoringJob(Job):
    def __init__(self, options: ScoreOptions) -> None:
        super().__init__(options, ScoreOptions)
        judge = options.get("judge")
        chosen = only(options, Scoring)
        if self.calls.is_dry:
            chosen["text_only"] = True
        self.setup = ScoringSetup(self.catalogue.resolve(judge) if judge else None, **chosen)
        self.cast_as("judge", self.setup.judge, PROMPTS)
        self.functions = [metric.function for metric in self.setup.metrics.custom]
        self.reading.notes.update(self.setup.notes)
        custom = [metric.name for metric in self.setup.metrics.custom]
        self._thresholds = Thresholds.parse(
            options.get("minimum"), options.get("forbid"), custom, options.get("fail_on")
        )
        if not self.calls.is_dry:
            blueprint = self.setup.blueprint()
            self._thresholds.require_findable(blueprint.findable(), blueprint.only_warns)
        scheduler = options.get("scheduler")
        if scheduler and judge:
            self.reading.notes["--scheduler is not used: a judge is called from one process"] = 0
        self._cluster = self._on_cluster(scheduler) if scheduler and not self.calls.is_dry else None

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
        blueprint = self.setup.blueprint()
        scorer = blueprint.build()
        # Opened now, so that a missing key shows before any reply is paid for.
        judge = self.setup.judge and session.caller("judge", self.setup.judge)

        async def calls() -> None:
            if first:
                await first()
            if judge:
                await judge_pending(store, scorer, judge, self.calls.concurrency)

        session.run(calls)
        if not judge:
            here: Spread = partial(map, partial(score_batch, scorer))
            size = (
                scoring.BATCH_FOR_A_WORKERS_MODELS
                if self._cluster and blueprint.models
                else scoring.BATCH
            )
            score_pending(store, self._cluster or here, size)
        with store.db:
            store.set("thresholds", asdict(self._thresholds))
        run = ScoreRun.load(store)
        score_page.write(run, store)
        return run


def score(
    logs: Inputs,
    character: Inputs = None,
    *,
    out: PathLike | None = None,
    **options: Unpack[ScoreOptions],
) -> ScoreRun:
    """Scores each reply in `logs`, stores the run in `out` and writes its report.

    `logs` and `character` each take paths, folders, dictionaries or objects, one or several.
    `logs` also takes an earlier run, whose conversations are then scored again.
    """
    job = ScoringJob(options)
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
    """Scores the bundled example, a harbour town with good and flawed conversations."""
    example = Path(str(files("dramaturg") / "example"))
    return score(
        example / "conversations.jsonl", example / "cast.yaml", out=out, scheduler=scheduler
    )


def _subjects(
    job: ScoringJob, sources: list[Source], runs: list[Path], cast: Cast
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
            for _, (conversation, stored, brief) in Transcripts(store).all():
                character = cast.find(stored.label) or stored
                is_new = character is not stored or job.setup.brief_file
                yield Subject(
                    conversation, character, job.setup.brief_of(character) if is_new else brief
                )
