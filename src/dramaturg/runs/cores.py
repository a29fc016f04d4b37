"""Scores a large log in several processes, since checks that need no model use only one core."""

import gc
import os
import pickle
import signal
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from functools import lru_cache, partial
from itertools import chain, islice

from dramaturg.cam.scoring.scorer import Scorer
from dramaturg.core.errors import IncompleteError
from dramaturg.embedded.threads import THREADS, core_count
from dramaturg.runs.scoring import Batch, score_batch
from dramaturg.runs.turns import Packed

# A few seconds of work, which is held in memory. Less is not worth starting processes for.
BATCHES_AT_ONCE = 64
# More would only wait for the one process that reads and stores.
MOST_PROCESSES = 4
IDLE_SECONDS, WATCH_SECONDS = 10, 0.2


def on_cores(
    scorer: Scorer, build: Callable[[], Scorer], batches: Iterable[Batch]
) -> Iterator[list[Packed]]:
    """Each other process calls `build` for a scorer like this one."""
    waiting, count = iter(batches), min(core_count(), MOST_PROCESSES)
    first = list(islice(waiting, BATCHES_AT_ONCE))
    if count == 1 or len(first) < BATCHES_AT_ONCE:
        return map(partial(score_batch, scorer), chain(first, waiting))
    return _in_processes(count, pickle.dumps(build), chain(first, waiting))


def _in_processes(count: int, order: bytes, batches: Iterator[Batch]) -> Iterator[list[Packed]]:
    from joblib import Parallel, delayed

    pool = Parallel(
        count,
        return_as="generator",
        batch_size=1,
        pre_dispatch="all",
        max_nbytes=None,
        idle_worker_timeout=IDLE_SECONDS,
        initializer=_start,
        initargs=(os.getpid(), gc.get_threshold()),
    )
    try:
        with pool:
            # In groups, or else joblib would read the run from a thread of its own.
            while group := list(islice(batches, BATCHES_AT_ONCE)):
                yield from _quietly(pool(delayed(_score)(order, batch) for batch in group))
    except BrokenExecutor as error:
        raise IncompleteError(
            "A scoring process died. Finished work is stored; the same command resumes. "
            f"{THREADS}=1 scores in one process, with less memory."
        ) from error


def _quietly(results: Generator[list[Packed], None, None]) -> Iterator[list[Packed]]:
    """joblib warns of the results that are left when a run is stopped."""
    try:
        # `yield from` the generator itself would close it first.
        yield from chain(results)
    finally:
        with warnings.catch_warnings(action="ignore"):
            results.close()


def _start(parent: int, thresholds: tuple[int, int, int]) -> None:
    """Ctrl-C is the parent's to answer, and no process outlives a parent that is killed."""
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(WATCH_SECONDS)
    os._exit(1)


def _score(order: bytes, batch: Batch) -> list[Packed]:
    return score_batch(_scorer(order), batch)


@lru_cache(maxsize=1)
def _scorer(order: bytes) -> Scorer:
    scorer: Scorer = pickle.loads(order)()
    return scorer
