"""What a report shows beyond the summary, gathered in one pass and in bounded memory."""

import heapq
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from dramaturg.cam.scoring.summary import mean_values, standing
from dramaturg.core.results import SCORES, Estimate, Turn
from dramaturg.stats.intervals import Mean

WORST_OF_EACH = 300
PHRASE_SAMPLE = 5000
BINS = 10


class Survey:
    def __init__(self) -> None:
        self.bins: dict[str, list[int]] = defaultdict(_empty_bins)
        self.worst: dict[str, list[tuple[float, str]]] = defaultdict(list)
        self.sample: list[tuple[int, str, str]] = []
        self._by_stage: dict[str, dict[int, Mean]] = {name: defaultdict(Mean) for name in SCORES}

    def watching(self, conversations: Iterable[list[Turn]]) -> Iterator[list[Turn]]:
        """Passes the conversations on, so that one reading of a run serves for its summary too."""
        for turns in conversations:
            self._add(turns)
            yield turns

    def _add(self, turns: list[Turn]) -> None:
        rank = standing(mean_values(turn.scores for turn in turns).values())
        _keep(self.worst[turns[0].character], (-rank, turns[0].conversation), WORST_OF_EACH)
        by_stage = defaultdict(list)
        for turn in turns:
            lot = zlib.crc32(f"{turn.conversation}{turn.text}".encode())
            _keep(self.sample, (lot, turn.character, turn.text), PHRASE_SAMPLE)
            stage = _stage(turn.turn)
            for name, score in turn.scores.items():
                if score is not None:
                    self.bins[name][min(BINS - 1, int(score * BINS))] += 1
                    by_stage[name, stage].append(score)
        for (name, stage), scores in by_stage.items():
            if name in self._by_stage:
                self._by_stage[name][stage].add(sum(scores) / len(scores))

    def drift(self) -> dict[str, dict[int, Estimate]]:
        series = {
            name: {stage: e for stage in sorted(means) if (e := means[stage].estimate())}
            for name, means in self._by_stage.items()
        }
        return {name: points for name, points in series.items() if len(points) > 1}


def _empty_bins() -> list[int]:
    return [0] * BINS


def _stage(number: int) -> int:
    """Later replies are grouped, since few conversations get that far."""
    step = 1 if number <= 10 else 5 if number <= 50 else 10 ** (len(str(number - 1)) - 1)
    return -(-number // step) * step


def _keep(heap: list[Any], entry: Any, size: int) -> None:
    """Keeps the `size` largest entries."""
    (heapq.heappush if len(heap) < size else heapq.heappushpop)(heap, entry)
