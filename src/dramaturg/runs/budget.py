"""Stops a run cleanly at a cap: calls in flight finish and are stored, and no more start."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from dramaturg.core.errors import DramaturgError, IncompleteError

# Where thinking passes the token limit, a call may cost more than any before it. Calls run side
# by side only while each has room for so many times its likely most.
HEADROOM = 4


class Budget:
    def __init__(self, max_calls: int | None, max_cost: float | None) -> None:
        self._max_calls, self._max_cost = max_calls, max_cost
        self._calls = 0
        self._spent = self._reserved = 0.0
        self._in_flight = 0
        self._settled, self._stopping = asyncio.Event(), asyncio.Event()
        self.stopped: DramaturgError | None = None

    @property
    def caps_cost(self) -> bool:
        return self._max_cost is not None

    def stop(self, reason: DramaturgError) -> DramaturgError:
        self.stopped = self.stopped or reason
        self._stopping.set()
        return self.stopped

    async def sleep(self, seconds: float) -> None:
        """Waits, unless the run stops first."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
            raise self.stop(IncompleteError())

    async def reserve(self, most: Callable[[], float]) -> float:
        """Sets aside the most that a call can cost, which other calls may raise while it waits."""
        while (
            not self.stopped
            and self._max_cost is not None
            and self._spent + self._with_headroom(most()) > self._max_cost
        ):
            if not self._in_flight:
                self.stop(_capped(f"--max-cost {self._max_cost:g}, with {self._spent:.4g} spent"))
                break
            self._settled.clear()
            await self._settled.wait()
        if self._calls == self._max_calls:
            self.stop(_capped(f"--max-calls {self._max_calls}"))
        if self.stopped:
            raise self.stopped
        self._calls += 1
        self._in_flight += 1
        self._reserved += (reserved := most())
        return reserved

    def _with_headroom(self, most: float) -> float:
        return HEADROOM * (self._reserved + most) if self._in_flight else most

    def settle(self, reserved: float, cost: float) -> None:
        self._in_flight -= 1
        self._reserved -= reserved
        self._spent += cost
        self._settled.set()


def _capped(cap: str) -> IncompleteError:
    return IncompleteError(
        f"Stopped at {cap}. Finished work is stored; run the command again to go on."
    )
