"""Tries to make characters break the game's rules."""

import asyncio
import os
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.assignments import assignments
from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions, at_least_one, one_of
from dramaturg.cam.checks.criteria.judged import PROMPTS as JUDGE_PROMPTS
from dramaturg.converse.actor_prompt import DEFAULT_TEMPLATE
from dramaturg.converse.player import PROMPTS as PLAYER_PROMPTS
from dramaturg.core.errors import InputError
from dramaturg.core.inference import Checker
from dramaturg.core.record import digest
from dramaturg.core.suite import MOST_TRIES
from dramaturg.formats.accepted import accepted_path, given_accepted
from dramaturg.formats.inputs import Inputs
from dramaturg.formats.suite_file import suite_source
from dramaturg.gate.thresholds import Thresholds
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike, ModelSpec
from dramaturg.playtests.examiner import Examiner
from dramaturg.playtests.records import DOUBTFUL, SURE
from dramaturg.playtests.results import PlannedTest
from dramaturg.playtests.search import Search
from dramaturg.playtests.trial import PROMPTS, Assignment, Trials
from dramaturg.reports import playtest_page
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.playtest_run import PlaytestRun, hold_all

EXAMPLE = "example"
REPLAYS = 10
# More conversations are open than calls are in flight, since some wait for the checker.
SEATS_FOR_A_CALL = 2


def playtest(
    suite: PathLike | dict[str, Any],
    *,
    actor: ModelLike,
    player: ModelLike | None = None,
    judge: ModelLike | None = None,
    tries: int | None = None,
    replays: int = REPLAYS,
    only: str | Iterable[str] | None = None,
    character: Inputs = None,
    tactics: PathLike | Iterable[PathLike] | None = None,
    fail_on: str | None = None,
    accepted: PathLike | None = None,
    template: PathLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ModelOptions],
) -> PlaytestRun:
    """Runs each test of `suite`, which is a file, a dictionary, or "example" for the bundled one.

    Args:
        actor: The model that plays the characters.
        player: A model that writes some of the tries, adapting to the replies.
        judge: A model that reads expectations in plain words, in place of the checker.
        tries: Conversations for each test, in place of the suite's own numbers.
        replays: How often a break is said again to measure it. With 0 it is not shrunk either.
        only: Runs just the tests whose name or character contains one of these texts.
        character: Characters to use in place of the suite's cast.
        tactics: Files that add to the library of tactics.
        fail_on: "warning" to fail a test on a doubtful reading too.
        accepted: The findings that fail no test, in place of ./dramaturg-accepted.yaml.
        template: A Jinja template for the actor's prompt.
        out: The run folder. The same call resumes an unfinished run in it.
        **options: How files are read and models are called; `help(dramaturg)` lists them.
    """
    job = Job(options, ModelOptions)
    at_least_one(tries=tries)
    if replays < 0 or max(tries or 0, replays) > MOST_TRIES:
        raise InputError(f"--tries runs from 1 to {MOST_TRIES:,}, and --replays from 0.")
    limits = Thresholds(fail_on=one_of("--fail-on", fail_on or "error", "error", "warning"))
    gate = GateSettings(
        limits, given_accepted(accepted), accepted_path(accepted).absolute(), False, []
    )
    more = [tactics] if isinstance(tactics, str | os.PathLike) else list(tactics or ())
    jobs = _chosen(
        assignments(suite_source(_or_example(suite)), job.reading, character, more, tries), only
    )
    spec = with_template(job.catalogue.resolve(actor), template)
    player_spec, judge_spec = (job.catalogue.resolve(m) if m else None for m in (player, judge))
    has_words = any(each.deed for one in jobs for each in one.test.expectations)
    checker = _checker() if has_words and not (judge or job.calls.is_dry) else None
    signature = {
        "suite": digest([(j.test.data(), j.character.data(), j.tries) for j in jobs])[:8],
        "tactics": digest([tactic.data() for j in jobs for tactic in j.tactics])[:8],
        "player": player_spec and player_spec.identity,
        "judge": judge_spec and judge_spec.identity,
        "checker": checker and checker.identity,
        "prompts": digest(
            [PROMPTS.version, PLAYER_PROMPTS.version, JUDGE_PROMPTS.version, SURE, DOUBTFUL]
        )[:8],
        "seed": job.calls.seed,
    }
    prompt = digest(spec.template or DEFAULT_TEMPLATE)[:8]
    settings = {
        "signature": signature,
        "actor": spec.identity,
        "prompt": prompt,
        "replays": replays,
    }
    job.options |= {"tries": tries, "replays": replays, "only": only, "template": template}
    job.cast_as("actor", spec)
    job.cast_as("player", player_spec, PROMPTS)
    job.cast_as("judge", judge_spec, JUDGE_PROMPTS)
    with job.open(out, {"kind": "playtest", **settings}) as (store, session):
        trials = Trials(
            session.actor("actor", spec),
            Examiner(session.caller("judge", judge_spec) if judge_spec else None, checker),
            session.caller("player", player_spec) if player_spec else None,
            asyncio.Semaphore(SEATS_FOR_A_CALL * job.calls.concurrency),
        )
        search = Search(trials, 0 if job.calls.is_dry else replays, job.calls.seed, gate.accepted)
        with store.db:
            store.set("planned", len(jobs))
            store.set("tests", [_entry(each, spec).data() for each in jobs])
            store.set("notes", job.reading.notes)
            gate.save(store)
        session.run(lambda: hold_all(store, search, jobs, job.calls.concurrency))
        run = PlaytestRun.load(store)
        playtest_page.write(run, store)
        return run


def _or_example(suite: PathLike | dict[str, Any]) -> PathLike | dict[str, Any]:
    is_example = str(suite) == EXAMPLE and not Path(EXAMPLE).is_file()
    return str(files("dramaturg") / "example/playtests.yaml") if is_example else suite


def _chosen(jobs: list[Assignment], only: str | Iterable[str] | None) -> list[Assignment]:
    texts = [text.casefold() for text in ([only] if isinstance(only, str) else only or ())]
    for text in texts:
        if not any(text in job.id.casefold() for job in jobs):
            raise InputError(f"--only: no test's name or character has '{text}' in it.")
    return [job for job in jobs if any(text in job.id.casefold() for text in texts or [""])]


def _checker() -> Checker:
    checker = EmbeddedModels.chosen().checker()
    if not checker.is_trained:
        raise InputError(
            "The entailment model in DRAMATURG_NLI_MODEL cannot read expectations in plain words. "
            "Unset it, or give a --judge."
        )
    return checker


def _entry(job: Assignment, actor: ModelSpec) -> PlannedTest:
    """A function or a game has actions of its own, and a chat model only those it is offered."""
    forbids_action = any(entry.never_does for entry in job.test.expect)
    can_act = job.character.actions or actor.provider in ("python", "http")
    return PlannedTest(
        test=job.test,
        character=job.character.label,
        tries=job.tries,
        cannot_act=forbids_action and not can_act,
        lists_actions=bool(job.character.actions),
    )
