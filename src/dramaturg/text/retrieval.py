"""Finds passages by the words that they share with a query, rare words weighing most."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from dramaturg.text.words import topics


class WordIndex:
    def __init__(self, passages: Iterable[str]) -> None:
        self._places: dict[str, list[int]] = defaultdict(list)
        self._sizes: list[int] = []
        for place, passage in enumerate(passages):
            found = topics(passage)
            self._sizes.append(len(found))
            for topic in found:
                self._places[topic].append(place)

    def best(self, query: str, count: int, stop: int | None = None) -> list[int]:
        """The places of the best passages before `stop`, best first."""
        scores: Counter[int] = Counter()
        for topic in sorted(topics(query)) if self._places else ():
            places = self._places.get(topic, ())
            for place in places:
                if stop is None or place < stop:
                    rarity = math.log(1 + len(self._sizes) / len(places))
                    scores[place] += rarity / math.log(2 + self._sizes[place])  # type: ignore[assignment]
        return [place for place, _ in scores.most_common(count)]
