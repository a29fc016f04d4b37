"""Holds a run's duels, and reads them back."""

import asyncio
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter

from dramaturg.core.character import Character
from dramaturg.core.concurrency import for_each, gather
from dramaturg.core.results import Estimate
from dramaturg.core.votes import Vote
from dramaturg.duel.protocol import Arena, persona_of
from dramaturg.duel.records import Bout
from dramaturg.duel.summary import DuelSummary, persona_scores, summarise, weight_of
from dramaturg.runs.progress import progress
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store
from dramaturg.runs.stored_run import StoredRun

BOUT = TypeAdapter(Bout)
# Personas played ahead of the last one counted: more is quicker, and wastes more once decided.
LOOKAHEAD = 6
Booking = tuple[Character, str]


class Tournament:
    def __init__(self, store: Store, arena: Arena, bookings: list[Booking]) -> None:
        """A persona's bookings stand together."""
        self._store, self._arena, self._bookings = store, arena, bookings
        self._results = Results(store)
        self._planned: int = store.get("planned", len(bookings))
        self._is_decided = False
        self._finished = {
            position: bout
            for position, data in self._results.items()
            if (bout := BOUT.validate_python(data)).is_final
        }

    async def hold_all(self, concurrency: int) -> None:
        with progress("Duels", self._planned) as advance:

            async def hold(position: int) -> None:
                await self._bout(position)
                advance(1)

            await for_each(range(self._planned), hold, concurrency)

    async def hold_until_decided(self) -> None:
        """Personas are counted in their planned order, so those that finish fast gain no say."""
        # It loads NumPy, for which other duels should not wait.
        from dramaturg.stats.sequential import differs_from_half

        if self._planned < len(self._bookings):
            # An earlier start decided it; only bouts that failed are left.
            return await self.hold_all(LOOKAHEAD)
        places = range(len(self._bookings))
        personas = [
            list(group) for _, group in groupby(places, lambda n: persona_of(self._bookings[n][0]))
        ]
        tasks: list[asyncio.Task[list[Bout]]] = []
        scores: list[float] = []
        try:
            with progress("Duels, until decided", len(places)) as advance:
                for number, positions in enumerate(personas):
                    for ahead in personas[len(tasks) : number + LOOKAHEAD]:
                        tasks.append(asyncio.create_task(gather(map(self._bout, ahead))))
                    scores += persona_scores(await tasks[number])
                    advance(len(positions))
                    if differs_from_half(scores):
                        with self._store.db:
                            self._store.set("planned", positions[-1] + 1)
                        break
        finally:
            self._is_decided = True
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _bout(self, position: int) -> Bout:
        if position in self._finished:
            return self._finished[position]
        bout = await self._arena.hold(*self._bookings[position], lambda: not self._is_decided)
        if not self._is_decided:
            with self._store.db:
                self._results.put(position, BOUT.dump_python(bout), bout.is_final)
        return bout


@dataclass(frozen=True, repr=False)
class ArenaRun(StoredRun):
    summary: DuelSummary
    bouts: list[Bout]

    @classmethod
    def load(cls, store: Store) -> "ArenaRun":
        settings = store.get("settings")
        bouts = [BOUT.validate_python(data) for _, data in Results(store).items()]
        is_reference = settings["signature"]["protocol"] == "reference"
        return cls(
            *cls.basics(store), summarise(bouts, is_reference, settings["until_decided"]), bouts
        )

    @property
    def win_rate(self) -> Estimate | None:
        return self.summary.win_rate

    @property
    def first_position_rate(self) -> Estimate | None:
        return self.summary.first_position_rate

    @property
    def failures(self) -> int:
        return self.summary.failures

    @property
    def is_void(self) -> bool:
        return not self.summary.turns

    @property
    def names(self) -> dict[str, str]:
        return {side: self.settings[side] for side in ("actor", "baseline")}

    @property
    def roles(self) -> dict[str, str]:
        return self.names | {"judge": ", ".join(self.signature["judges"])}

    def votes(self, roles: dict[str, str] | None = None) -> Iterator[Vote]:
        """`roles` gives the models other names."""
        actor, baseline, judges = (roles or self.roles).values()
        signature = self.signature
        judge = f"{judges} ({signature['protocol']} protocol, {signature['history']} history)"
        for bout in self.bouts:
            for turn in bout.rounds:
                weight = weight_of(bout, signature["protocol"] == "reference")
                yield Vote(
                    actor, baseline, turn.score, bout.persona, bout.setting, judge, weight, baseline
                )

    def to_dict(self) -> dict[str, Any]:
        return self.names | asdict(self.summary) | super().to_dict()
