"""Picks a group of speakers' habits from all the wordings that they repeat."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from dramaturg.cam.voice import owners
from dramaturg.cam.voice.corpus import MARK, Flags, Numbers
from dramaturg.cam.voice.evidence import FEWEST_REPLIES, Counts, WordingUsage, surely
from dramaturg.cam.voice.quoting import instances, wording_of
from dramaturg.cam.voice.results import Habit, Kind
from dramaturg.cam.voice.wordings import KINDS

FEWEST_OCCASIONS = 4
# The least share of replies: a habit that is spread over a cast is heard from all sides.
LEAST_SHARE, LEAST_SHARE_OF_A_CAST = 0.05, 0.025
# The least multiple of the ordinary rate. Half will do in one who stands out from the cast.
LEAST_TIMES: dict[Kind, float] = {"word": 20, "phrase": 30, "opener": 3, "construction": 2}
# Habits rank by their share of replies times this plus the log of their excess. An opener is the
# first thing heard, and says more than the same words as a phrase.
PROMINENCE: dict[Kind, float] = {"word": 1, "phrase": 2, "opener": 3, "construction": 3}
MOST_HABITS, MOST_OF_A_KIND, MOST_TRIED = 10, 5, 120
# A noun that is this many times as common as in English is what the talk is about.
SUBJECT = 10
# A phrase of this many words is a formula, whatever it names.
FORMULA = 5


class Listener:
    """Hears one group: a flag for each of the corpus's parts.

    With `unlike`, another group, it hears only the habits that set the two apart.
    """

    def __init__(self, counts: Counts, group: Flags, unlike: Flags | None = None) -> None:
        self._unlike = unlike
        self._counts, self._group, self._wordings = counts, group, counts.wordings
        self.replies, self._words = int(counts.replies @ group), int(counts.words @ group)
        self._is_one = len(np.unique(counts.character_of[group])) == 1
        self._least_share = LEAST_SHARE if self._is_one else LEAST_SHARE_OF_A_CAST
        self._rest = counts.same_models(group) & ~counts.same_characters(group)
        self._rivals = counts.same_characters(group) & ~counts.same_models(group)
        # The tokens of the habits found so far.
        self._in_phrases: set[int] = set()
        self._in_openers: set[int] = set()

    def habits(self) -> list[Habit] | None:
        return None if self.replies < FEWEST_REPLIES else [*map(self.described, self.usages())]

    def usages(self) -> Iterator[WordingUsage]:
        """The strongest first. Each must hold without the words that a stronger one has taken."""
        found: Counter[Kind] = Counter()
        for wording in self._candidates() if self.replies >= FEWEST_REPLIES else ():
            kind = KINDS[self._wordings.kind[wording]]
            if found[kind] < MOST_OF_A_KIND and self._takes(
                usage := WordingUsage(self._counts, wording)
            ):
                found[kind] += 1
                yield usage
            if found.total() == MOST_HABITS:
                return

    def _candidates(self) -> list[int]:
        """Those that could pass if each reply were an occasion of its own."""
        wordings = self._wordings
        rows = np.concatenate([wordings.own_by_part[n] for n in np.flatnonzero(self._group)])
        replies = np.bincount(wordings.wording[rows])
        each = np.flatnonzero(replies >= max(FEWEST_OCCASIONS, self._least_share * self.replies))
        uses, replies = (
            np.bincount(wordings.wording[rows], wordings.uses[rows])[each],
            replies[each],
        )
        exposure = np.where(wordings.is_per_reply[each], self.replies, self._words)
        least = np.array([LEAST_TIMES[kind] for kind in KINDS])[wordings.kind[each]]
        excess = surely(replies) * uses / (exposure * wordings.usual[each] * least)
        share = surely(replies) * replies / self.replies
        strength = share * (
            np.log(excess) + np.array([PROMINENCE[kind] for kind in KINDS])[wordings.kind[each]]
        )
        passes = np.flatnonzero((excess >= 1 / 2) & (share >= self._least_share))
        ranked = each[passes[np.argsort(-strength[passes], kind="stable")]]
        return list(ranked[:MOST_TRIED].tolist())

    def _takes(self, usage: WordingUsage) -> bool:
        wordings, rows = self._wordings, usage.rows_in(self._group)
        kind = KINDS[wordings.kind[usage.wording]]
        if kind == "construction":
            return self._is_habit(usage, rows, kind)
        runs = list(map(range, wordings.first[rows].tolist(), wordings.stop[rows].tolist()))
        # "My dear sir" says more than the opener "Ah, my dear", though the two overlap.
        is_taken = (
            self._in_openers.issuperset if kind != "opener" else self._in_openers.intersection
        )
        free = rows[[self._in_phrases.isdisjoint(run) and not is_taken(run) for run in runs]]
        if 2 * len(free) < len(rows) or not self._is_habit(usage, free, kind):
            return False
        if kind != "opener" and self._names_a_subject(usage, rows):
            return False
        (self._in_openers if kind == "opener" else self._in_phrases).update(*runs)
        return True

    def _is_habit(self, usage: WordingUsage, rows: Numbers, kind: Kind) -> bool:
        occasions = usage.occasions(rows)
        sure, exposure = float(surely(occasions)), usage.exposure @ self._group
        if occasions < FEWEST_OCCASIONS or sure * len(rows) < self._least_share * self.replies:
            return False
        excess = sure * self._wordings.uses[rows].sum() / exposure / usage.usual / LEAST_TIMES[kind]
        if excess < 1 and not (2 * excess >= 1 and usage.stands_out(self._group, self._rest)):
            return False
        if self._unlike is not None and not usage.stands_out(self._group, self._unlike):
            return False
        return self._is_one or owners.is_widespread(usage, self._group)

    @cached_property
    def _word_uses(self) -> Numbers:
        corpus = self._counts.corpus
        own = (corpus.tokens_of(corpus.parts[n].replies) for n in np.flatnonzero(self._group))
        return np.bincount(np.concatenate([corpus.word[tokens] for tokens in own]))

    def _names_a_subject(self, usage: WordingUsage, rows: Numbers) -> bool:
        """Whether it is what is talked of, and not a way of talking."""
        wordings, word = self._wordings, self._counts.corpus.word
        first, stop = wordings.first[rows], wordings.stop[rows]
        said = word[first[0] : stop[0]]
        nouns = said[wordings.excuses.is_noun[said]]
        is_interjected = np.mean((word[first - 1] == MARK) & (word[stop] == MARK)) >= 1 / 2
        if not len(nouns) or is_interjected:
            return False
        if len(said) <= 2:
            # It is a model's pet word if others in the same parts do without it.
            return self._is_one or not usage.stands_out(self._group, self._rivals)
        if self._is_one and said[-1] == nouns[-1] and len(said) < FORMULA:
            return True
        inside = usage.rate(self._group).uses
        ordinary = SUBJECT * wordings.word_rates[nouns] * self._words
        return bool((self._word_uses[nouns] - inside > np.maximum(inside, ordinary)).any())

    def described(self, usage: WordingUsage) -> Habit:
        counts, rate = self._counts, usage.rate(self._group)
        lines = instances(counts, usage.rows_in(self._group))
        return Habit(
            KINDS[self._wordings.kind[usage.wording]],
            wording_of(counts, usage.wording, lines),
            rate.share,
            float(f"{rate.uses / rate.exposure / usage.usual:.2g}"),
            *owners.ownership(usage, self._group, self._is_one),
            owners.speakers(usage, self._group),
            lines,
        )
