"""Replies as arrays of word numbers, so that every wording can be counted at once."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.text.markup import markup_in
from dramaturg.text.utterance import ASIDE, Span, blank
from dramaturg.text.words import FUNCTION_WORDS, fold, stem

Numbers = NDArray[Any]
Flags = NDArray[np.bool_]
# A word, or a mark that ends a phrase. A hyphen inside a word is neither.
TOKEN = re.compile(r"\w+(?:['’]\w+)*|[^\w\s-]|\n|-(?![\w-])")
OPENING_ASIDE = re.compile(rf"\s*(?:{ASIDE.pattern})?[^\w\0]*")
END = "\0"
MARK = 0
# Neighbouring replies share a subject, so this many in a row are one piece of evidence.
STRETCH = 4


class Spoken(NamedTuple):
    character: str
    model: str
    conversation: str
    turn: int
    prompt: str
    text: str


class Portrayal(NamedTuple):
    """One model as one character, and where its replies are."""

    character: str
    model: str
    replies: slice


def heard(text: str) -> str:
    """The text with its markup blanked, and a last mark that no phrase runs past."""
    markup = [Span(start, end, "") for start, end, _ in markup_in(text)]
    return f"{blank(text, markup)}\n{END}"


class Tokens:
    """Some texts, one after another. Each array has an entry for each word or mark."""

    def __init__(self, texts: Sequence[str]) -> None:
        numbered: dict[str, int] = defaultdict(count().__next__)
        forms, starts = array("i"), [0]
        for text in texts:
            forms.extend(map(numbered.__getitem__, TOKEN.findall(text)))
            starts.append(len(forms))
        self._form, self.forms, self.starts = np.asarray(forms), list(numbered), np.array(starts)
        self.text_of = np.repeat(np.arange(len(texts)), np.diff(self.starts))

    def by_form(self, values: Sequence[Any]) -> Numbers:
        """Spreads a value for each of `forms` over the tokens."""
        return np.array(values).take(self._form)


class Corpus:
    def __init__(self, spoken: Sequence[Spoken]) -> None:
        self.spoken = sorted(spoken, key=lambda reply: (reply.character, reply.model))
        self.texts = [heard(reply.text) for reply in self.spoken]
        self.tokens = tokens = Tokens(self.texts)
        self._numbers: dict[str, int] = defaultdict(count(1).__next__, {"": MARK})
        self.word = self._words_in(tokens)
        prompts = Tokens([reply.prompt + END for reply in self.spoken])
        self.prompt_word, self.prompt_of = self._words_in(prompts), prompts.text_of
        self.prompt_starts = prompts.starts
        self.words = list(self._numbers)
        self.is_content = np.array([bool(w) and w not in FUNCTION_WORDS for w in self.words])
        self.stems: dict[str, int] = {}
        self.stem = np.array([self.stems.setdefault(stem(w), len(self.stems)) for w in self.words])
        self.is_comma = tokens.by_form([form == "," for form in tokens.forms])
        self.lengths = np.add.reduceat(self.word != MARK, tokens.starts[:-1], dtype=np.int64)
        self.parts = _parts(self.spoken)
        sizes = [part.replies.stop - part.replies.start for part in self.parts]
        self.part_of = np.repeat(np.arange(len(sizes)), sizes)
        self.stretch = _numbered(
            [(r.model, r.conversation, (r.turn - 1) // STRETCH) for r in self.spoken]
        )
        self.question = _numbered([r.prompt or r.text for r in self.spoken])

    def _words_in(self, tokens: Tokens) -> Numbers:
        words = (fold(form) if form[0].isalpha() else "" for form in tokens.forms)
        return tokens.by_form([self._numbers[word] for word in words])

    def among(self, words: frozenset[str]) -> Flags:
        """For each word number, whether it is one of these."""
        return np.array([word in words for word in self.words])

    def tokens_of(self, replies: slice) -> slice:
        return slice(self.tokens.starts[replies.start], self.tokens.starts[replies.stop])

    @cached_property
    def openings(self) -> Numbers:
        """The first token of each reply, past any stage direction."""
        leads = (OPENING_ASIDE.match(text) for text in self.texts)
        skipped = [len(TOKEN.findall(lead[0])) if lead else 0 for lead in leads]
        return np.asarray(self.tokens.starts[:-1] + skipped)

    def offsets(self, first: int, stop: int) -> tuple[int, int]:
        """Where some tokens stand in their reply's text."""
        reply = self.tokens.text_of[first]
        places = range(self.tokens.starts[reply], stop)
        found = [match for _, match in zip(places, TOKEN.finditer(self.texts[reply]), strict=False)]
        return found[first - stop].start(), found[-1].end()


def _numbered(keys: Sequence[object]) -> Numbers:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _parts(spoken: Sequence[Spoken]) -> list[Portrayal]:
    firsts: dict[tuple[str, str], int] = {}
    for number, reply in enumerate(spoken):
        firsts.setdefault((reply.character, reply.model), number)
    stops = [*firsts.values(), len(spoken)][1:]
    return [
        Portrayal(*key, slice(firsts[key], stop)) for key, stop in zip(firsts, stops, strict=True)
    ]
