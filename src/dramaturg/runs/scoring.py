"""Scores the conversations that a run has not scored yet, storing each batch as it ends."""

from collections.abc import Iterable, Iterator

from dramaturg.cam.scorer import Scorer
from dramaturg.runs.progress import progress
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcript, Transcripts
from dramaturg.runs.turns import Turns

# Large enough to fill the models' batches, and small enough that an interruption loses seconds.
BATCH_MESSAGES = 200


def score_pending(store: Store, scorer: Scorer) -> None:
    transcripts, turns = Transcripts(store), Turns(store)
    with progress("Scoring conversations", transcripts.count(unscored=True)) as advance:
        for batch in _batches(transcripts.all(unscored=True)):
            results = scorer.score([(t.conversation, t.character) for t in batch])
            with store.db:
                for transcript, scored in zip(batch, results, strict=True):
                    turns.save(transcript.position, scored)
                store.set("compared", False)
            advance(len(batch))
    if not store.get("compared"):
        with store.db:
            turns.compare_conversations()
            store.set("compared", True)


def _batches(transcripts: Iterable[Transcript]) -> Iterator[list[Transcript]]:
    batch: list[Transcript] = []
    size = 0
    for transcript in transcripts:
        batch.append(transcript)
        size += len(transcript.conversation.messages)
        if size >= BATCH_MESSAGES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
