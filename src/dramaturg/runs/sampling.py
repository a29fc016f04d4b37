"""Scores a run's conversations in an order that makes any beginning of it a fair sample.

Each conversation draws a lot from its id. The characters take turns, each with its lowest lot.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dramaturg.core.record import digest
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Stored, Transcripts

SEED = "sample_seed"
# In characters of stored text. The time is looked at only between batches.
BATCH_AGAINST_THE_CLOCK = 2000


class Ticket(NamedTuple):
    lot: str
    position: int
    is_tried: bool
    is_done: bool


@dataclass(frozen=True)
class Sampling:
    size: int | None = None
    """The most conversations of each character."""
    seconds: float | None = None
    seed: int = 0
    started: float = field(default_factory=time.monotonic)

    def __bool__(self) -> bool:
        return self.size is not None or self.seconds is not None

    def begin(self, store: Store) -> Iterator[Stored] | None:
        """Leaves out what is beyond the sample, and gives the rest for as long as there is time."""
        transcripts = Transcripts(store)
        with store.db:
            transcripts.take_all()
            if not self:
                store.set(SEED, None)
                return None
            self._check_fair(store)
            store.set(SEED, self.seed)
            queues = self._queues(store)
            sizes = [max(self.size or len(queue), _reached(queue)) for queue in queues]
            taken = list(zip(queues, sizes, strict=True))
            transcripts.leave_out(t.position for queue, size in taken for t in queue[size:])
        order = sorted((n, t) for queue, size in taken for n, t in enumerate(queue[:size]))
        return self._in_time(transcripts, [t.position for _, t in order if not t.is_done])

    def end(self, store: Store) -> None:
        """What the time did not reach is left out. A character with nothing scored still waits."""
        if self.seconds is not None:
            with store.db:
                Transcripts(store).leave_out(
                    t.position
                    for queue in self._queues(store)
                    for t in queue[_reached(queue) or 1 :]
                )

    def _in_time(self, transcripts: Transcripts, positions: list[int]) -> Iterator[Stored]:
        """The first is always given, so that every start gets further than the last."""
        deadline = self.started + (self.seconds or math.inf)
        for position in positions:
            yield transcripts.at(position)
            if time.monotonic() > deadline:
                return

    def _check_fair(self, store: Store) -> None:
        untried = Transcripts(store).untried()
        if 0 < untried < Transcripts(store).count() and store.get(SEED) != self.seed:
            raise store.refusal(
                "conversations that were scored in another order, so a sample of it would not be "
                "fair. Finish it without --sample or --max-time, or start again"
            )

    def _queues(self, store: Store) -> list[list[Ticket]]:
        queues = defaultdict(list)
        for character, name, position, is_tried, is_done in Transcripts(store).progress():
            queues[character].append(Ticket(digest([self.seed, name]), position, is_tried, is_done))
        return [sorted(queue) for queue in queues.values()]


def _reached(queue: list[Ticket]) -> int:
    """Logs that were added since must be scored as far as the earlier ones, to have their share."""
    return max((place for place, ticket in enumerate(queue, 1) if ticket.is_tried), default=0)
