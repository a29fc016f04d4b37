"""Running many calls side by side without losing any that is already paid for."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar, cast

Item = TypeVar("Item")
Result = TypeVar("Result")
# A loop is idle when it works for less than this share of so many seconds.
IDLE_SHARE, LULL = 0.2, 0.005


async def gather(awaitables: Iterable[Awaitable[Result]]) -> list[Result]:
    """All the results. If one raises, the others still finish before the error goes on."""
    results = []
    for result in await asyncio.gather(*awaitables, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results


async def for_each(
    items: Iterable[Item], work: Callable[[Item], Awaitable[object]], workers: int
) -> None:
    """Works through the items in order, a few at a time. After an error no more are started."""
    remaining, has_failed = iter(items), False

    async def worker() -> None:
        nonlocal has_failed
        for item in remaining:
            try:
                await work(item)
            except BaseException:
                has_failed = True
                raise
            if has_failed:
                return

    await gather(worker() for _ in range(workers))


async def lull() -> None:
    """Returns once the loop has nothing to do but wait."""
    while True:
        worked = time.thread_time()
        await asyncio.sleep(LULL)
        if time.thread_time() - worked < IDLE_SHARE * LULL:
            return


def run(job: Coroutine[Any, Any, Result]) -> Result:
    """`asyncio.run`, which also works in a notebook, where a loop is already running."""
    if not _has_loop():
        return asyncio.run(job)
    outcome: Future[Result] = Future()
    started: Future[asyncio.Task[Any]] = Future()

    async def in_thread() -> None:
        started.set_result(task := asyncio.create_task(job))
        try:
            outcome.set_result(await task)
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=(in_thread(),))
    thread.start()
    try:
        return outcome.result()
    except KeyboardInterrupt:
        task = started.result()
        task.get_loop().call_soon_threadsafe(task.cancel)
        raise
    finally:
        thread.join()


def _has_loop() -> bool:
    try:
        return asyncio.get_running_loop() is not None
    except RuntimeError:
        return False


def run_here(job: Coroutine[Any, Any, Result]) -> Result:
    """Runs a job that never waits, which needs no loop and no thread."""
    try:
        job.send(None)
    except StopIteration as finished:
        return cast(Result, finished.value)
    job.close()
    raise RuntimeError("the job waited for something, and there is no loop to wake it")
