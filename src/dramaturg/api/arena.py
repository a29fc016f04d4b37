"""Duels between two models."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Any, Unpack

from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions, at_least_one, one_of
from dramaturg.converse.actor_prompt import DEFAULT_TEMPLATE
from dramaturg.converse.player import PROMPTS as PLAYER_PROMPTS
from dramaturg.core.character import Character
from dramaturg.core.concurrency import lull
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.duel.judging import PROMPTS, Judge, Rules
from dramaturg.duel.protocol import Arena, persona_of, setting_of
from dramaturg.formats.inputs import Input, Inputs, listed, sources_of
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike, ModelSpec
from dramaturg.runs.arena_run import ArenaRun, Booking, Tournament
from dramaturg.runs.session import Session
from dramaturg.runs.store import Store


def arena(
    cast: Inputs = None,
    *,
    actor: ModelLike,
    baseline: ModelLike,
    judge: ModelLike | Iterable[ModelLike],
    player: ModelLike | None = None,
    protocol: str = "default",
    history: str = "shared",
    setting: str = "both",
    until_decided: bool = False,
    turns: int | None = None,
    conversations: int = 1,
    limit: int | None = None,
    template: PathLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ModelOptions],
) -> ArenaRun:
    """Has a judge choose between two models' replies, turn by turn, and writes the report.

    Args:
        cast: Characters, "rpbench" for RPBench's, or nothing for the bundled cast.
        actor: The model on trial. Win rates are its own.
        baseline: The model to beat.
        judge: The model that picks the better reply, or several that vote.
        player: A model for the player's lines, in place of the first judge.
        protocol: "default", or "reference" for RPBench-Auto's design.
        history: "shared" goes on from the preferred reply; with "own" each model keeps its own.
        setting: "character", "scene" or "both": which members of the cast play.
        until_decided: Stops as soon as the winner is known.
        turns: For each conversation. By default 5 with a persona, and up to 10 in a scene.
        conversations: For each member of the cast.
        limit: Uses only this many personas, drawn by the seed.
        template: A Jinja template for the actor's prompt.
        out: The run folder. The same call resumes an unfinished run in it.
        **options: How files are read and models are called; `help(dramaturg)` lists them.
    """
    job = Job(options, ModelOptions)
    is_reference = one_of("--protocol", protocol, "default", "reference") == "reference"
    has_own_history = one_of("--history", history, "shared", "own") == "own"
    rules = Rules(is_reference, has_own_history, turns, job.calls.seed)
    at_least_one(turns=turns, conversations=conversations, limit=limit)
    sides = _sides(job, actor, baseline, template, rules)
    judges, player_spec = _judges(job, judge), job.catalogue.resolve(player) if player else None
    members = job.reading.cast(sources_of(_cast_files(cast))).characters
    wanted = one_of("--setting", setting, "both", "character", "scene")
    chosen = [member for member in members if wanted in ("both", setting_of(member))]
    bookings = _bookings(chosen, conversations, limit, rules.seed)
    job.options |= {"protocol": protocol, "history": history, "setting": setting, "turns": turns}
    job.options |= {"until_decided": until_decided, "conversations": conversations}
    job.options |= {"limit": limit, "template": template}
    return _ArenaPlan(job, sides, judges, player_spec, rules, bookings, until_decided).hold(out)


@dataclass(frozen=True)
class _ArenaPlan:
    job: Job
    sides: dict[str, ModelSpec]
    judges: list[ModelSpec]
    player: ModelSpec | None
    rules: Rules
    bookings: list[Booking]
    until_decided: bool

    def hold(self, out: PathLike | None) -> ArenaRun:
        job = self.job
        self._name_models()
        with job.open(out, self._settings()) as (store, session):
            tournament = Tournament(store, self._ring(session), self.bookings)
            with store.db:
                store.set("planned", store.get("planned", len(self.bookings)))
                store.set("notes", job.reading.notes)
                store.set("cast", {name: member.data() for member, name in self.bookings})
            session.run(lambda: self._play(tournament, store))
            from dramaturg.reports import arena_page

            run = ArenaRun.load(store)
            arena_page.write(run, store)
            return run

    async def _play(self, tournament: Tournament, store: Store) -> None:
        rehearsal = asyncio.create_task(_rehearse_report(store))
        if self.until_decided and not self.job.calls.is_dry:
            await tournament.hold_until_decided()
        else:
            await tournament.hold_all(self.job.calls.concurrency)
        rehearsal.cancel()

    def _name_models(self) -> None:
        for side, spec in self.sides.items():
            self.job.cast_as(side, spec)
        for spec in self.judges:
            self.job.cast_as("judge", spec, PROMPTS)
        self.job.cast_as("player", self.player, PLAYER_PROMPTS)

    def _settings(self) -> dict[str, Any]:
        signature = {
            "protocol": "reference" if self.rules.is_reference else "default",
            "history": "own" if self.rules.own_history else "shared",
            "judges": [spec.identity for spec in self.judges],
            "player": self.player and self.player.identity,
            "prompts": digest([PROMPTS.version, DEFAULT_TEMPLATE])[:8],
            "cast": digest([(member.data(), name) for member, name in self.bookings])[:8],
            "turns": self.rules.turns,
            "seed": self.rules.seed,
        }
        names = {side: spec.identity for side, spec in self.sides.items()}
        settings = {"kind": "arena", "signature": signature, "until_decided": self.until_decided}
        return settings | names

    def _ring(self, session: Session) -> Arena:
        return Arena(
            {side: session.actor(side, spec) for side, spec in self.sides.items()},
            [Judge(s.identity, session.caller("judge", s), self.rules) for s in self.judges],
            session.caller("player", self.player) if self.player else None,
            self.rules,
        )


async def _rehearse_report(store: Store) -> None:
    """A first report loads NumPy, templates and Rich, which can be done while answers are due."""
    await lull()
    run = ArenaRun.load(store)
    await lull()
    from dramaturg.reports import arena_page

    arena_page.page_of(run)
    await lull()
    import_module("dramaturg.reports.arena_terminal")


def _sides(
    job: Job, actor: ModelLike, baseline: ModelLike, template: PathLike | None, rules: Rules
) -> dict[str, ModelSpec]:
    sides = {
        "actor": with_template(job.catalogue.resolve(actor), template),
        "baseline": job.catalogue.resolve(baseline),
    }
    for spec in sides.values():
        if spec.is_stateful and not rules.own_history:
            raise InputError(f"{spec.name} remembers its own replies, so it needs --history own.")
    return sides


def _judges(job: Job, given: ModelLike | Iterable[ModelLike]) -> list[ModelSpec]:
    models = [given] if isinstance(given, str) or callable(given) else given
    judges = [job.catalogue.resolve(model) for model in models]
    if not judges or len({spec.identity for spec in judges}) < len(judges):
        raise InputError("Name at least one judge, and each only once.")
    return judges


def _cast_files(cast: Inputs) -> Iterable[Input]:
    for entry in listed(cast) or [Path(str(files("dramaturg.duel") / "cast.yaml"))]:
        if str(entry) == "rpbench" and not Path("rpbench").exists():
            from dramaturg.embedded.prepare import cache_folder
            from dramaturg.formats.rpbench_download import fetch

            yield from fetch(cache_folder() / "rpbench")
        else:
            yield entry


def _bookings(
    members: list[Character], repeats: int, limit: int | None, seed: int
) -> list[Booking]:
    """Personas in a seeded random order, so that any first part of them is a fair sample."""
    personas: dict[str, list[Booking]] = {}
    seen: Counter[str] = Counter()
    for member in members:
        for _ in range(repeats):
            name = f"{member.label}/{setting_of(member)}"
            seen[name] += 1
            personas.setdefault(persona_of(member), []).append((member, f"{name}-{seen[name]}"))
    if not personas:
        raise InputError("The cast has no one for that setting; a scene needs `ends_when`.")
    order = sorted(personas)
    random.Random(seed).shuffle(order)
    return [booking for persona in order[:limit] for booking in personas[persona]]
