"""The models of one run, from their opening to their close."""

import asyncio
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from dramaturg.converse.actor import Actor
from dramaturg.converse.tags import Tags
from dramaturg.core import concurrency
from dramaturg.core.chat import Result
from dramaturg.core.errors import InputError
from dramaturg.models.providers import provider_of
from dramaturg.models.spec import ModelSpec
from dramaturg.models.stand_in import StandIn
from dramaturg.runs.budget import Budget
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.caller import Connection, RunCaller, Shared
from dramaturg.runs.store import Store
from dramaturg.runs.throttle import Throttle


@dataclass(frozen=True)
class CallSettings:
    concurrency: int
    seed: int = 0
    max_calls: int | None = None
    max_cost: float | None = None
    is_dry: bool = False

    def __post_init__(self) -> None:
        if self.concurrency < 1 or min(self.max_calls or 0, self.max_cost or 0) < 0:
            raise InputError("--concurrency must be at least 1, and a cap cannot be negative.")


class Session:
    def __init__(self, store: Store, settings: CallSettings, tags: Tags | None = None) -> None:
        self._store, self.settings, self._tags = store, settings, tags
        self._lines: dict[tuple[str, object], Connection] = {}
        budget = Budget(
            *((None, None) if settings.is_dry else (settings.max_calls, settings.max_cost))
        )
        in_flight = asyncio.Semaphore(settings.concurrency)
        self._shared = Shared(CallLog(store), budget, in_flight, settings.seed, self._note)

    def caller(self, role: str, spec: ModelSpec) -> RunCaller:
        is_free = spec.provider in ("local", "python", "ollama", "http")
        if self.settings.max_cost is not None and not (is_free or spec.settings.price):
            raise InputError(
                f"--max-cost needs a price for {spec.name}; give it one in dramaturg.toml."
            )
        key = (spec.identity, id(spec.function))
        if key not in self._lines:
            model = StandIn() if self.settings.is_dry else provider_of(spec)(spec, self._note)
            self._lines[key] = Connection(spec, model, Throttle(self.settings.concurrency))
        return RunCaller(role, self._lines[key], self._shared)

    def actor(self, role: str, spec: ModelSpec) -> Actor:
        with self._store.db:
            self._store.set("run", run := self._store.get("run") or uuid.uuid4().hex)
        opens_sessions = spec.settings.start is not None
        caller = self.caller(role, spec)
        return Actor(caller, spec.template, f"{run}/{role}", opens_sessions, self._tags)

    def run(self, job: Callable[[], Awaitable[Result]]) -> Result:
        """Runs all of a command's calls, and closes its models. It is called once."""

        async def closing() -> Result:
            try:
                return await job()
            finally:
                await asyncio.gather(*(line.model.close() for line in self._lines.values()))

        return concurrency.run(closing())

    def _note(self, text: str) -> None:
        with self._store.db:
            self._store.set("call_notes", self._store.get("call_notes", {}) | {text: 0})
