"""Every wording that recurs in a corpus, with the replies that have it."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from dramaturg.cam.voice import english
from dramaturg.cam.voice.corpus import Corpus, Flags, Numbers
from dramaturg.cam.voice.excuses import Excuses, Sheet
from dramaturg.cam.voice.results import Kind

KINDS: tuple[Kind, ...] = ("word", "phrase", "opener", "construction")
FEWEST_USES = 4
LONGEST_PHRASE, LONGEST_OPENER = 8, 4
# With this share of its uses at the start of a reply, a wording is left to be found as an opener.
MOSTLY_AN_OPENER = 0.9


class Family(NamedTuple):
    """Some wordings of one kind, numbered from 0, and their uses."""

    kind: Kind
    usual: Numbers
    is_per_reply: bool
    """Whether `usual` is for each reply, and not for each word."""
    wording: Numbers
    reply: Numbers
    first: Numbers
    stop: Numbers
    """Of tokens; for a construction, of characters."""


class Wordings:
    """`kind`, `usual` and `is_per_reply` are by wording.

    The other arrays have a row for each wording in each reply.
    """

    def __init__(self, corpus: Corpus, sheets: Mapping[str, Sheet]) -> None:
        self.word_rates = rates = np.array([english.frequency(word) for word in corpus.words])
        self.excuses = excuses = Excuses(corpus, sheets, rates)
        families = [
            *_constructions(corpus, sheets),
            *_phrases(corpus, excuses, rates),
            *_openers(corpus, excuses, rates),
        ]
        sizes = [len(family.usual) for family in families]
        self.kind = np.repeat([KINDS.index(family.kind) for family in families], sizes)
        self.is_per_reply = np.repeat([family.is_per_reply for family in families], sizes)
        self.usual = np.concatenate([family.usual for family in families])
        uses = _joined(families)
        # These are the largest arrays of all.
        del families
        self._index(corpus, *uses)

    def _index(
        self, corpus: Corpus, wording: Numbers, reply: Numbers, first: Numbers, stop: Numbers
    ) -> None:
        is_own = np.ones(len(wording), bool)
        of_tokens = (self.kind != KINDS.index("construction"))[wording]
        is_own[of_tokens] = ~self.excuses.cover(first[of_tokens], stop[of_tokens])
        keys = wording.astype(np.int64) * len(corpus.spoken) + reply
        _, rows, self.uses = np.unique(keys, return_index=True, return_counts=True)
        # A use that is excused is no evidence of a habit, but still counts as said.
        self.is_own = is_own[rows]
        self.wording, self.reply, self.first, self.stop = (
            column[rows] for column in (wording, reply, first, stop)
        )
        self._starts = np.searchsorted(self.wording, np.arange(len(self.usual) + 1))
        own = np.flatnonzero(self.is_own)
        part = corpus.part_of[self.reply[own]]
        ends = np.cumsum(np.bincount(part, minlength=len(corpus.parts)))
        self.own_by_part = np.split(own[np.argsort(part, kind="stable")], ends[:-1])

    def rows_of(self, wording: int) -> Numbers:
        return np.arange(self._starts[wording], self._starts[wording + 1])


def _joined(families: list[Family]) -> list[Numbers]:
    """The columns of all uses, with the wordings numbered on from one family to the next."""
    bases = accumulate((len(family.usual) for family in families), initial=0)
    uses = [
        (f.wording + base, f.reply, f.first, f.stop)
        for f, base in zip(families, bases, strict=False)
    ]
    return [np.concatenate(column, dtype=np.int32) for column in zip(*uses, strict=True)]


def _recurring(keys: Numbers) -> tuple[Flags, Numbers, Numbers]:
    """Which keys recur; a number from 0 for each of those; and a place of each number."""
    _, number, uses = np.unique(keys, return_inverse=True, return_counts=True)
    recurs = uses >= FEWEST_USES
    is_kept = recurs[number]
    number = (np.cumsum(recurs) - 1)[number[is_kept]]
    example = np.zeros(np.count_nonzero(recurs), np.int64)
    example[number] = np.arange(len(number))
    return is_kept, number, example


def _grown(
    corpus: Corpus, is_barred: Flags, path: Numbers, starts: Numbers, longest: int
) -> Iterator[tuple[Numbers, Numbers, Numbers, Numbers]]:
    """Recurring runs along `path`, a word longer each time: number, first, stop, and the words."""
    number = np.zeros(len(starts), np.int64)
    for length in range(longest):
        is_free = ~is_barred[path[starts + length]]
        starts, number = starts[is_free], number[is_free]
        keys = number * len(corpus.words) + corpus.word[path[starts + length]]
        is_kept, number, example = _recurring(keys)
        starts = starts[is_kept]
        said = corpus.word[path[starts[example, None] + np.arange(length + 1)]]
        yield number, path[starts], path[starts + length] + 1, said


def _phrases(corpus: Corpus, excuses: Excuses, rates: Numbers) -> Iterator[Family]:
    path = np.arange(len(corpus.word))
    is_opening = np.isin(path, corpus.openings)
    for number, first, stop, said in _grown(corpus, excuses.is_barred, path, path, LONGEST_PHRASE):
        kind: Kind = "word" if said.shape[1] == 1 else "phrase"
        usual = english.phrase_rates(rates[said])
        is_dull = usual >= english.TOO_COMMON
        if said.shape[1] == 2:
            is_dull |= corpus.among(english.SLIGHT_WORDS)[said].any(axis=1)
        if said.shape[1] <= LONGEST_OPENER:
            opens = np.bincount(number, is_opening[first]) / np.bincount(number)
            is_dull |= opens >= MOSTLY_AN_OPENER
        is_kept = ~is_dull[number]
        uses = (
            column[is_kept].astype(np.int32)
            for column in (number, corpus.tokens.text_of[first], first, stop)
        )
        yield Family(kind, usual, False, *uses)


def _openers(corpus: Corpus, excuses: Excuses, rates: Numbers) -> Iterator[Family]:
    path = np.flatnonzero(~corpus.is_comma)
    starts = np.searchsorted(path, corpus.openings)
    runs = _grown(corpus, excuses.is_barred, path, starts, LONGEST_OPENER)
    for number, first, stop, said in runs:
        usual = english.opener_rates(rates[said])
        yield Family("opener", usual, True, number, corpus.tokens.text_of[first], first, stop)


def _constructions(corpus: Corpus, sheets: Mapping[str, Sheet]) -> Iterator[Family]:
    whole = "".join(corpus.texts)
    starts = np.cumsum([0, *map(len, corpus.texts)])
    for construction in english.constructions():
        found = list(construction.pattern.finditer(whole))
        spans = np.array([match.span() for match in found], np.int64).reshape(-1, 2)
        reply = np.searchsorted(starts, spans[:, 0], "right") - 1
        is_own = [
            not sheets[corpus.spoken[number].character].has_authored(match[0])
            for number, match in zip(reply.tolist(), found, strict=True)
        ]
        reply, spans = reply[is_own], spans[is_own]
        usual, offsets = np.array([construction.usual]), (spans - starts[reply, None]).T
        yield Family("construction", usual, construction.is_per_reply, 0 * reply, reply, *offsets)
