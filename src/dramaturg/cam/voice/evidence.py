"""How often some of the cast use a wording, and how sure that is."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from dramaturg.cam.voice.corpus import Corpus, Flags, Numbers
from dramaturg.cam.voice.results import Share
from dramaturg.cam.voice.wordings import Wordings

# Every rate is taken at the low end of its interval, this many standard errors down. It is strict,
# since thousands of wordings are tried.
CAUTION = 2.3
# One speaker stands out from another at this many times the rate, even at that low end.
CONTRAST = 2
FEWEST_REPLIES = 12


def surely(occasions: Numbers | int) -> Numbers:
    """The share of a rate that is left at the low end, by the root of a Poisson count."""
    return np.asarray(np.maximum(0, 1 - CAUTION / 2 / np.sqrt(np.maximum(1, occasions))) ** 2)


class WordingRate(NamedTuple):
    share: Share
    uses: int
    exposure: int
    """The words, or for an opener the replies, in which it could have come."""


class Counts:
    def __init__(self, corpus: Corpus, wordings: Wordings) -> None:
        self.corpus, self.wordings = corpus, wordings
        self.replies = np.bincount(corpus.part_of)
        self.words = np.maximum(1, np.bincount(corpus.part_of, corpus.lengths))
        self.characters, self.character_of = np.unique(
            [part.character for part in corpus.parts], return_inverse=True
        )
        self.models, self.model_of = np.unique(
            [part.model for part in corpus.parts], return_inverse=True
        )

    def group(self, character: str = "", model: str = "") -> Flags:
        """A flag for each part, which is set if it has these. "" stands for any."""
        is_character = (self.characters == character) | (not character)
        is_model = (self.models == model) | (not model)
        return np.asarray(is_character[self.character_of] & is_model[self.model_of])

    def same_characters(self, parts: Flags) -> Flags:
        return np.asarray(np.bincount(self.character_of, parts)[self.character_of] > 0)

    def same_models(self, parts: Flags) -> Flags:
        return np.asarray(np.bincount(self.model_of, parts)[self.model_of] > 0)


class WordingUsage:
    """Of one wording. A group of speakers is a flag for each of the corpus's parts."""

    def __init__(self, counts: Counts, wording: int) -> None:
        self.counts, self.wording, wordings = counts, wording, counts.wordings
        self.rows = wordings.rows_of(wording)
        self._part = counts.corpus.part_of[wordings.reply[self.rows]]
        self.exposure = counts.replies if wordings.is_per_reply[wording] else counts.words
        self.usual = float(wordings.usual[wording])

    @cached_property
    def replies(self) -> Numbers:
        return np.bincount(self._part, minlength=len(self.exposure))

    @cached_property
    def uses(self) -> Numbers:
        return np.bincount(self._part, self.counts.wordings.uses[self.rows], len(self.exposure))

    def rows_in(self, group: Flags) -> Numbers:
        """The group's uses that nothing excuses."""
        return self.rows.compress(group[self._part] & self.counts.wordings.is_own[self.rows])

    def rate(self, group: Flags) -> WordingRate:
        share = Share(int(self.replies @ group), int(self.counts.replies @ group))
        return WordingRate(share, int(self.uses @ group), int(self.exposure @ group))

    def occasions(self, rows: Numbers) -> int:
        """Replies to one question, or in one stretch of talk, are one piece of evidence."""
        corpus, replies = self.counts.corpus, self.counts.wordings.reply[rows]
        return min(len(set(key[replies].tolist())) for key in (corpus.stretch, corpus.question))

    def stands_out(self, group: Flags, others: Flags) -> bool:
        """Whether a group surely uses it more than others, who have said enough to tell."""
        own, theirs = self.rate(group), self.rate(others)
        if theirs.share.of < FEWEST_REPLIES:
            return False
        low = own.uses * float(surely(self.occasions(self.rows_in(group))))
        return low * theirs.exposure >= CONTRAST * (theirs.uses + 1) * own.exposure
