"""Scores the conversations that a run has not scored yet, storing each batch as it ends."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from dramaturg.cam.scoring.scorer import Scored, Scorer
from dramaturg.core.chat import Caller
from dramaturg.core.concurrency import for_each
from dramaturg.runs import fault_index
from dramaturg.runs.progress import progress
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Stored, Transcripts
from dramaturg.runs.turns import Packed, Turns, packed

# In characters of stored text. Large enough to fill the models' batches, and small enough that an
# interruption loses seconds.
BATCH = 50_000
# Smaller, so that workers finish together.
BATCH_FOR_A_WORKERS_MODELS = 10_000
# A judge's verdicts are stored call by call, so small batches only make the progress smoother.
BATCH_FOR_JUDGE = 1000

Batch = list[Stored]
Spread = Callable[[Iterable[Batch]], Iterable[list[Packed]]]
"""Scores batches, here or elsewhere, and gives each one's results once, in any order."""
Todo = Iterator[Stored] | None
"""The conversations to score, if not all the unscored ones in the order in which they came."""


def score_batch(scorer: Scorer, batch: Batch) -> list[Packed]:
    return _packed(batch, scorer.score([stored.subject() for stored in batch]))


def _packed(batch: Batch, results: list[list[Scored]]) -> list[Packed]:
    return [packed(stored.position, r) for stored, r in zip(batch, results, strict=True)]


def score_pending(store: Store, spread: Spread, size: int, todo: Todo = None) -> None:
    with _saving(store, "Scoring conversations") as save:
        for results in spread(_batches(store, size, todo)):
            save(results)


async def judge_pending(
    store: Store, scorer: Scorer, judge: Caller, concurrency: int, todo: Todo = None
) -> None:
    with _saving(store, "Judging conversations") as save:

        async def work(batch: Batch) -> None:
            results = await scorer.score_with(judge, [stored.subject() for stored in batch])
            save(_packed(batch, results))

        workers = 1 if judge.is_embedded else concurrency
        await for_each(_batches(store, BATCH_FOR_JUDGE, todo), work, workers)


@contextmanager
def _saving(store: Store, title: str) -> Iterator[Callable[[list[Packed]], None]]:
    """Stores results as they come, and at the end compares the conversations."""
    with progress(title, Transcripts(store).count(unscored=True)) as advance:

        def save(results: list[Packed]) -> None:
            with store.db:
                Turns(store).save(results)
                store.set("compared", False)
                fault_index.mark_behind(store)
            advance(len(results))

        yield save
    if not store.get("compared"):
        with store.db:
            Turns(store).compare_conversations()
            store.set("compared", True)


def _batches(store: Store, characters: int, todo: Todo) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for stored in todo or Transcripts(store).stored(unscored=True):
        batch.append(stored)
        size += len(stored.data)
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
