"""Duels between two models."""

import random
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Unpack

from dramaturg.api.folders import PathLike
from dramaturg.api.job import Job
from dramaturg.api.options import ModelOptions, at_least_one, one_of
from dramaturg.converse.actor_prompt import DEFAULT_TEMPLATE
from dramaturg.converse.player import PROMPTS as PLAYER_PROMPTS
from dramaturg.core.character import Character
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.duel.judging import PROMPTS, Judge, Rules
from dramaturg.duel.protocol import Arena, persona_of, setting_of
from dramaturg.formats.inputs import Input, Inputs, listed, sources_of
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike
from dramaturg.reports import arena_page
from dramaturg.runs.arena_run import ArenaRun, Booking, Tournament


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
    """Has `judge` choose between the replies of `actor` and `baseline`, for each member of `cast`.

    `cast` is character files, "rpbench", or nothing for the bundled one. `template` is the actor's.
    """
    job = Job(options, ModelOptions)
    is_reference = one_of("--protocol", protocol, "default", "reference") == "reference"
    rules = Rules(
        is_reference, one_of("--history", history, "shared", "own") == "own", turns, job.calls.seed
    )
    at_least_one(turns=turns, conversations=conversations, limit=limit)
    sides = {"actor": job.catalogue.resolve(actor), "baseline": job.catalogue.resolve(baseline)}
    sides["actor"] = with_template(sides["actor"], template)
    for spec in sides.values():
        if spec.is_stateful and not rules.own_history:
            raise InputError(f"{spec.name} remembers its own replies, so it needs --history own.")
    judges = [
        job.catalogue.resolve(m)
        for m in ([judge] if isinstance(judge, str) or callable(judge) else judge)
    ]
    judge_names = [spec.identity for spec in judges]
    if not judges or len(set(judge_names)) < len(judges):
        raise InputError("Name at least one judge, and each only once.")
    player_spec = job.catalogue.resolve(player) if player else None
    members = job.reading.cast(sources_of(_cast_files(cast))).characters
    wanted = one_of("--setting", setting, "both", "character", "scene")
    bookings = _bookings(
        [m for m in members if wanted in ("both", setting_of(m))], conversations, limit, rules.seed
    )
    signature = {
        "protocol": protocol.lower(),
        "history": history.lower(),
        "judges": judge_names,
        "player": player_spec and player_spec.identity,
        "prompts": digest([PROMPTS.version, DEFAULT_TEMPLATE])[:8],
        "cast": digest([(member.data(), name) for member, name in bookings])[:8],
        "turns": turns,
        "seed": rules.seed,
    }
    names = {side: spec.identity for side, spec in sides.items()}
    job.options |= {
        "protocol": protocol,
        "history": history,
        "setting": setting,
        "until_decided": until_decided,
        "turns": turns,
        "conversations": conversations,
        "limit": limit,
        "template": template,
    }
    for side, spec in sides.items():
        job.cast_as(side, spec)
    for spec in judges:
        job.cast_as("judge", spec, PROMPTS)
    job.cast_as("player", player_spec, PLAYER_PROMPTS)
    with job.open(
        out, {"kind": "arena", "signature": signature, "until_decided": until_decided, **names}
    ) as (store, session):
        ring = Arena(
            {side: session.actor(side, spec) for side, spec in sides.items()},
            [Judge(spec.identity, session.caller("judge", spec), rules) for spec in judges],
            session.caller("player", player_spec) if player_spec else None,
            rules,
        )
        tournament = Tournament(store, ring, bookings)
        with store.db:
            store.set("planned", store.get("planned", len(bookings)))
            store.set("notes", job.reading.notes)
            store.set("cast", {name: member.data() for member, name in bookings})
        stops_early = until_decided and not job.calls.is_dry
        session.run(
            tournament.hold_until_decided
            if stops_early
            else lambda: tournament.hold_all(job.calls.concurrency)
        )
        run = ArenaRun.load(store)
        arena_page.write(run, store)
        return run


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
