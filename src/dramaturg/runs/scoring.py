"""Scores the conversations that a run has not scored yet, storing each batch as it ends."""

from collections.abc import Iterable, Iterator

from dramaturg.cam.scorer import Scored, Scorer
from dramaturg.core.chat import Caller
from dramaturg.core.concurrency import for_each
from dramaturg.runs.progress import Advance, progress
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcript, Transcripts
from dramaturg.runs.turns import Turns

# Large enough to fill the models' batches, and small enough that an interruption loses seconds.
BATCH_MESSAGES = 200
# A judge's verdicts are stored call by call, so small batches only make the progress smoother.
JUDGED_MESSAGES = 8


def score_pending(store: Store, scorer: Scorer) -> None:
    transcripts = Transcripts(store)
    with progress("Scoring conversations", transcripts.count(unscored=True)) as advance:
        for batch in _batches(transcripts.all(unscored=True), BATCH_MESSAGES):
            _save(store, batch, scorer.score([subject for _, subject in batch]), advance)
    _compare_conversations(store)


async def judge_pending(store: Store, scorer: Scorer, judge: Caller, concurrency: int) -> None:
    transcripts = Transcripts(store)
    with progress("Judging conversations", transcripts.count(unscored=True)) as advance:

        async def work(batch: list[Transcript]) -> None:
            _save(
                store,
                batch,
                await scorer.score_with(judge, [subject for _, subject in batch]),
                advance,
            )

        batches = _batches(transcripts.all(unscored=True), JUDGED_MESSAGES)
        await for_each(batches, work, 1 if judge.is_embedded else concurrency)
    _compare_conversations(store)


def _save(
    store: Store, batch: list[Transcript], results: list[list[Scored]], advance: Advance
) -> None:
    with store.db:
        for (position, _), scored in zip(batch, results, strict=True):
            Turns(store).save(position, scored)
        store.set("compared", False)
    advance(len(batch))


def _compare_conversations(store: Store) -> None:
    if not store.get("compared"):
        with store.db:
            Turns(store).compare_conversations()
            store.set("compared", True)


def _batches(transcripts: Iterable[Transcript], messages: int) -> Iterator[list[Transcript]]:
    batch: list[Transcript] = []
    size = 0
    for position, subject in transcripts:
        batch.append((position, subject))
        size += len(subject.conversation.messages)
        if size >= messages:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
