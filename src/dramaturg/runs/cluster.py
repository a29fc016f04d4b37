"""Scores batches on a Dask cluster. Workers get text and return rows; the driver has the run."""

import os
import pickle
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from queue import Empty, SimpleQueue
from typing import Any, Protocol

from dramaturg.cam.scoring.scorer import Scorer
from dramaturg.core.errors import DramaturgError, IncompleteError, InputError
from dramaturg.core.user_code import described
from dramaturg.embedded.threads import THREADS
from dramaturg.runs.scoring import Batch, score_batch
from dramaturg.runs.turns import Packed

try:
    import cloudpickle
    import distributed
except ImportError:
    raise InputError("--scheduler needs Dask: install Dramaturg with its extra, [dask].") from None

# Enough that no worker waits for the driver, and few enough that its memory stays flat.
BATCHES_A_WORKER = 3
CONNECT_SECONDS, POLL_SECONDS = 10, 2
# A cluster that starts workers on demand may take minutes to get one.
WORKERLESS_SECONDS = 600
KEPT = "Finished work is stored; the same command resumes."
_building = threading.Lock()


class Buildable(Protocol):
    def build(self) -> Scorer: ...

    def signature(self) -> dict[str, Any]: ...


class Cluster:
    def __init__(self, address: str, blueprint: Buildable, functions: Iterable[object]) -> None:
        """The modules of `functions` are sent along, since workers may not have them."""
        self._address = address
        modules = {sys.modules[function.__module__] for function in functions}
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        try:
            self._order: bytes = cloudpickle.dumps((blueprint, blueprint.signature()))
        except (TypeError, pickle.PicklingError) as error:
            raise InputError(f"A metric cannot be sent to workers: {described(error)}") from None
        finally:
            for module in modules:
                cloudpickle.unregister_pickle_by_value(module)

    def __call__(self, batches: Iterable[Batch]) -> Iterator[list[Packed]]:
        waiting = iter(batches)
        if first := next(waiting, None):
            with self._connect() as client:
                try:
                    yield from self._results(client, chain([first], waiting))
                except DramaturgError:
                    raise
                # A worker's error can be of any type.
                except (Exception, CancelledError) as error:
                    raise IncompleteError(
                        f"The cluster at {self._address} failed: {described(error)}\n{KEPT}"
                    ) from error

    def _connect(self) -> Any:
        try:
            return distributed.Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise InputError(f"--scheduler {self._address}: {error}") from None
        except OSError:
            raise IncompleteError(f"No Dask scheduler answers at {self._address}. {KEPT}") from None

    def _results(self, client: Any, batches: Iterator[Batch]) -> Iterator[list[Packed]]:
        """Dask runs a dead worker's batches again, and each future ends once."""
        running: set[Any] = set()
        ended: SimpleQueue[Any] = SimpleQueue()
        for workers in self._headcounts(client):
            room = BATCHES_A_WORKER * max(1, workers) - len(running)
            for batch in islice(batches, max(0, room)):
                # As bytes, because Dask would search a list, item by item, for other tasks.
                future = client.submit(_score, self._order, pickle.dumps(batch), pure=False)
                future.add_done_callback(ended.put)
                running.add(future)
            if not running:
                return
            with suppress(Empty):
                running.remove(future := ended.get(timeout=POLL_SECONDS))
                yield pickle.loads(future.result())

    def _headcounts(self, client: Any) -> Iterator[int]:
        """The number of workers, asked for again every few seconds."""
        staffed = time.monotonic()
        had_workers = True
        while True:
            workers, counted = len(client.nthreads()), time.monotonic()
            if workers:
                staffed = counted
            elif had_workers:
                print(f"Waiting for a worker at {self._address}", file=sys.stderr)
            elif counted - staffed > WORKERLESS_SECONDS:
                raise IncompleteError(f"The cluster at {self._address} has no worker. {KEPT}")
            had_workers = bool(workers)
            while time.monotonic() - counted < POLL_SECONDS:
                yield workers


def _score(order: bytes, batch: bytes) -> bytes:
    with _building:
        scorer = _scorer(order)
    return pickle.dumps(score_batch(scorer, pickle.loads(batch)))


@lru_cache(maxsize=2)
def _scorer(order: bytes) -> Scorer:
    """Built once on each worker, with as many threads as that worker was given."""
    os.environ.setdefault(THREADS, str(distributed.get_worker().state.nthreads))
    blueprint, signature = pickle.loads(order)
    if (own := blueprint.signature()) != signature:
        raise InputError(
            f"A worker would score with {own}, not {signature}. Give every machine the same "
            "Dramaturg and the same models."
        )
    scorer: Scorer = blueprint.build()
    return scorer
