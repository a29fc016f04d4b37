"""What a report shows beyond the summary, gathered in one pass and in bounded memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dramaturg.core.results import SCORES, Estimate, Turn
from dramaturg.stats.intervals import Mean

BINS = 10


class Survey:
    def __init__(self) -> None:
        self.bins: dict[str, list[int]] = defaultdict(_empty_bins)
        self._by_stage: dict[str, dict[int, Mean]] = {name: defaultdict(Mean) for name in SCORES}

    def watching(self, conversations: Iterable[list[Turn]]) -> Iterator[list[Turn]]:
        """Passes the conversations on, so that one reading of a run serves for its summary too."""
        for turns in conversations:
            self._add(turns)
            yield turns

    def _add(self, turns: list[Turn]) -> None:
        by_stage = defaultdict(list)
        for turn in turns:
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
