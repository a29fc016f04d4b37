"""Finds listed phrases in a text, whatever their letter case and punctuation."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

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
    phrases = dict.fromkeys("".join(phrase) for phrase in itertools.product(*choices))
    # The innermost choices are made first, which may leave outer ones.
    for phrase in phrases:
        yield from spell_out(phrase) if CHOICE.search(phrase) else [phrase]


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        # A tree of words, in which None leads to the phrase that ends there.
        self._tree: dict[Any, Any] = {}
        for phrase in phrases:
            if tokens := words(phrase):
                node = self._tree
                for token in tokens:
                    node = node.setdefault(token, {})
                node.setdefault(None, phrase)

    def find(self, tokens: Sequence[str]) -> list[Hit]:
        """The longest phrase at each place, without overlaps."""
        hits: list[Hit] = []
        tree, size, free = self._tree, len(tokens), 0
        if not tree:
            return hits
        for first in itertools.compress(range(size), map(tree.__contains__, tokens)):
            node, stop, hit = tree[tokens[first]], first + 1, None
            while node and first >= free:
                if None in node:
                    hit = Hit(first, stop, node[None])
                node = node.get(tokens[stop]) if stop < size else None
                stop += 1
            if hit:
                hits.append(hit)
                free = hit.stop
        return hits


def contains(tokens: Sequence[str], phrase: str) -> bool:
    return bool(Phrases([phrase]).find(tokens))
