"""Finds listed phrases in a text, whatever their letter case and punctuation."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dramaturg.text.words import words

CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


class Hit(NamedTuple):
    first: int
    stop: int
    phrase: str


def spell_out(pattern: str) -> Iterator[str]:
    """Every phrase that "a (tale|story) for (another|some other) day" stands for."""
    parts = CHOICE.split(pattern)
    choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    return ("".join(phrase) for phrase in itertools.product(*choices))


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        tokenized = ((words(phrase), phrase) for phrase in phrases)
        for tokens, phrase in sorted(tokenized, key=lambda entry: -len(entry[0])):
            if tokens:
                self._by_first_word.setdefault(tokens[0], []).append((tokens, phrase))

    def find(self, tokens: Sequence[str]) -> list[Hit]:
        """The longest phrase at each place, without overlaps."""
        hits: list[Hit] = []
        for first, token in enumerate(tokens):
            candidates = self._by_first_word.get(token)
            if not candidates or (hits and first < hits[-1].stop):
                continue
            for wanted, phrase in candidates:
                if tokens[first : first + len(wanted)] == wanted:
                    hits.append(Hit(first, first + len(wanted), phrase))
                    break
        return hits


def contains(tokens: Sequence[str], phrase: str) -> bool:
    return bool(Phrases([phrase]).find(tokens))
