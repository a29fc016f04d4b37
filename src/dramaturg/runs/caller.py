"""Calls one model for one role: from the store if it can, else with pacing and bounded retries."""

import asyncio
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace

from dramaturg.core.chat import (
    CallFailure,
    Completion,
    Model,
    Request,
    Result,
    Said,
    estimated_tokens,
)
from dramaturg.core.errors import DramaturgError, IncompleteError
from dramaturg.core.record import digest
from dramaturg.models.limit_refusal import LimitRefusal
from dramaturg.models.messages import without_thinking
from dramaturg.models.spec import ModelSpec
from dramaturg.runs.budget import Budget
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.throttle import Throttle
from dramaturg.runs.token_limit import Needs, TokenLimit

# How often one call may fail in each way. A kind that is not here is not tried again.
ATTEMPTS = {"unavailable": 7, "rate_limited": 10, "empty": 4, "unreadable": 4, "cut_off": 4}
# Enough to halve the largest limit down to the smallest.
LOWERINGS = 12
FIRST_WAIT, LONGEST_BACKOFF, LONGEST_WAIT = 0.25, 30, 120
# So many calls failing for good, with none succeeding between them, stop the run.
HOPELESS_CALLS = 8
NUDGE = "\n\nYour last answer could not be used ({}). Answer with the JSON object alone."


@dataclass
class Connection:
    """The connection to one model, which every role that names it shares."""

    spec: ModelSpec
    model: Model
    throttle: Throttle
    failed_in_a_row: int = 0
    needs: dict[str, Needs] = field(default_factory=lambda: defaultdict(Needs))
    """By role."""


@dataclass(frozen=True)
class Shared:
    """What all the callers of a run have in common."""

    log: CallLog
    budget: Budget
    in_flight: asyncio.Semaphore
    seed: int
    note: Callable[[str], None]


class RunCaller:
    def __init__(self, role: str, line: Connection, shared: Shared) -> None:
        self._role, self._line, self._shared, self._spec = role, line, shared, line.spec
        self._identity = line.spec.identity
        self.is_embedded, self.takes_limits = line.spec.is_embedded, line.spec.takes_limits
        self._needs = line.needs[role]
        self._is_served = line.spec.provider not in ("local", "python", "http")

    async def call(self, request: Request, read: Callable[[Completion], Result]) -> Result:
        asked = [self._identity, self._role, request.sample, request.messages, request.schema]
        game = [request.state, [tool.data() for tool in request.tools]]
        key = digest([*asked, *filter(None, game)])
        stored = self._shared.log.find(key)
        if isinstance(stored, CallFailure):
            raise stored
        if stored:
            # An answer that an earlier version accepted may be unreadable now.
            with suppress(ValueError):
                return read(stored)
        request = self._with_settings(request)
        is_fixed = bool(self._spec.settings.max_tokens) or not self._is_served
        limit = TokenLimit(self._needs, request.max_tokens, _prompt_tokens(request), is_fixed)
        # Judges often think, and a cap on cost must know what a call writes before many start.
        may_think = request.schema and not request.is_slight
        is_wary = self._is_served and (may_think or self._shared.budget.caps_cost)
        failures: Counter[str] = Counter()
        while True:
            try:
                async with self._needs.tried_alone() if is_wary else nullcontext():
                    result = await self._attempt(key, request, limit, read)
            except CallFailure as failure:
                failures[failure.kind] += 1
                if failures[failure.kind] >= self._attempts(failure, limit):
                    self._give_up(failure)
                    raise
                await self._wait(failure, failures[failure.kind])
                if not limit.was_the_cause:
                    request = _revised(request, failure)
                elif failure.spent and failures[failure.kind] > 1:
                    # More room did not help, so this seed's thinking may be going in circles.
                    request = replace(request, seed=request.seed + 1)
            else:
                self._line.failed_in_a_row = 0
                return result

    def _with_settings(self, request: Request) -> Request:
        settings = self._spec.settings
        # An embedded model does not think first, and a runaway reply costs it minutes.
        limit = min(request.max_tokens, 256) if self.is_embedded else request.max_tokens
        return replace(
            request,
            temperature=request.temperature
            if settings.temperature is None
            else settings.temperature,
            max_tokens=settings.max_tokens or limit,
            seed=int(digest([self._shared.seed, self._role, request.sample]), 16) % 2**30,
        )

    async def _attempt(
        self, key: str, request: Request, limit: TokenLimit, read: Callable[[Completion], Result]
    ) -> Result:
        line, budget = self._line, self._shared.budget
        async with line.throttle.place(), self._shared.in_flight:
            while line.throttle.pause > 0:
                await budget.sleep(line.throttle.pause)
            request = replace(request, max_tokens=limit.value)
            prompt_tokens = _prompt_tokens(request)
            most = await budget.reserve(lambda: self._most_cost(request, prompt_tokens))
            sent_at = time.monotonic()
            outcome: Completion | CallFailure | None = None
            try:
                completion = self._counted(await line.model.complete(request), prompt_tokens)
                outcome = without_thinking(completion, wants_json=bool(request.schema))
                return _read(outcome, read)
            except CallFailure as failure:
                outcome = failure
                failure.spent = failure.spent and self._counted(failure.spent, prompt_tokens)
                if failure.kind == "rate_limited":
                    line.throttle.slow_down(sent_at, min(failure.wait or 0, LONGEST_WAIT))
                raise
            except DramaturgError as error:
                raise budget.stop(error) from None
            finally:
                self._settle(key, outcome, most)
                if outcome:
                    limit.learn(request.max_tokens, outcome)

    def _most_cost(self, request: Request, prompt_tokens: int) -> float:
        # Some servers do not count thinking against the limit.
        written = max(request.max_tokens, self._needs.most_written)
        return self._cost(Completion("", 2 * prompt_tokens, written)) or 0

    def _counted(self, completion: Completion, prompt_tokens: int) -> Completion:
        """Estimates the tokens where a server gives none, and notices a prompt that was cut."""
        if not completion.prompt_tokens:
            return replace(
                completion,
                prompt_tokens=prompt_tokens,
                completion_tokens=completion.completion_tokens
                or estimated_tokens(completion.raw or completion.text),
            )
        # Ollama leaves out what it had cached, and is told not to truncate.
        if (
            prompt_tokens > 1000
            and completion.prompt_tokens < 0.4 * prompt_tokens
            and self._spec.provider != "ollama"
        ):
            self._shared.note(
                f"{self._spec.name} reports far fewer prompt tokens than it was sent; it may "
                "be dropping the start of long prompts"
            )
        return completion

    def _settle(self, key: str, outcome: Completion | CallFailure | None, reserved: float) -> None:
        spent = outcome.spent if isinstance(outcome, CallFailure) else outcome
        cost = self._cost(spent) if spent else None
        self._shared.budget.settle(reserved, cost or 0)
        if outcome:
            self._shared.log.record(key, self._role, self._spec.name, outcome, cost)
        if spent:
            self._line.throttle.succeeded()

    def _cost(self, spent: Completion) -> float | None:
        price = self._spec.settings.price
        if price is None:
            return None
        return (spent.prompt_tokens * price.input + spent.completion_tokens * price.output) / 1e6

    def _attempts(self, failure: CallFailure, limit: TokenLimit) -> int:
        if isinstance(failure, LimitRefusal):
            return LOWERINGS if limit.was_the_cause and self._is_served else 1
        if failure.kind == "cut_off" and self.is_embedded:
            return 2
        # A game that keeps state has already taken the line in.
        return 1 if failure.spent and self._spec.is_stateful else ATTEMPTS.get(failure.kind, 1)

    async def _wait(self, failure: CallFailure, count: int) -> None:
        budget = self._shared.budget
        if (failure.wait or 0) > LONGEST_WAIT:
            reason = (
                f"{self._spec.name} asks to wait {failure.wait:.0f} s. Finished work is stored; "
                "run the command again then."
            )
            raise budget.stop(IncompleteError(reason))
        if failure.kind in ("unavailable", "rate_limited"):
            backoff = min(LONGEST_BACKOFF, FIRST_WAIT * 2 ** (count - 1)) * random.uniform(0.5, 1)
            await budget.sleep(backoff if failure.wait is None else failure.wait)

    def _give_up(self, failure: CallFailure) -> None:
        if failure.kind in ("unavailable", "rate_limited", "rejected"):
            self._line.failed_in_a_row += 1
        if self._line.failed_in_a_row >= HOPELESS_CALLS:
            reason = (
                f"{self._spec.name} keeps failing ({failure}). Finished work is stored; run the "
                "command again to resume."
            )
            raise self._shared.budget.stop(IncompleteError(reason))


def _prompt_tokens(request: Request) -> int:
    tools = (f"{tool.name} {tool.manual} {tool.parameters}" for tool in request.tools)
    texts = (*(message.content for message in request.messages), *tools)
    return sum(estimated_tokens(text) + 8 for text in texts)


def _revised(request: Request, failure: CallFailure) -> Request:
    """Never at another temperature, so that every answer kept was sampled alike."""
    if failure.kind in ("unavailable", "rate_limited"):
        return request
    request = replace(request, seed=request.seed + 1)
    # At temperature 0, only another prompt gives another answer.
    if not request.schema or (request.temperature and failure.kind != "unreadable"):
        return request
    *earlier, (role, content) = request.messages
    nudge = NUDGE.format(failure.detail[:150] or "it was empty")
    return replace(request, messages=(*earlier, Said(role, content + nudge)))


def _read(completion: Completion, read: Callable[[Completion], Result]) -> Result:
    try:
        return read(completion)
    except ValueError as error:
        raise CallFailure("unreadable", str(error)[:200], spent=completion) from None
