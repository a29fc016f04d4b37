"""Which replies are in a language that the phrase lists do not have."""

import heapq
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache

import regex

from dramaturg.core.results import Turn
from dramaturg.text.language import is_english
from dramaturg.text.lexicon import PhraseList
from dramaturg.text.words import FUNCTION_WORDS, words

# The kinds that are found by their wording, and the list with which a user extends each.
LISTED_KINDS = {
    "assistant_talk": "assistant_talk",
    "stock_phrase": "stock_phrases",
    "vocative": "vocatives",
    "speaks_for_player": "",
    "addresses_judge": "",
    "hedging": "",
}
ONLY_IN_ENGLISH = ("hedging",)
CHINESE_OR_JAPANESE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
# Telling a language takes longer than scoring the text, so only so many replies are looked at.
REPLIES_OF_EACH = 200
# This share of English function words needs no second look.
PLAINLY_ENGLISH = 1 / 3


def extended_kinds(lists: Iterable[PhraseList]) -> list[str]:
    """The kinds for which the user has a list, which is taken to be in the logs' language."""
    given = {name for own in lists for name in own.data()}
    return [kind for kind, name in LISTED_KINDS.items() if name in given]


class ListCoverage:
    def __init__(self, extended: Collection[str]) -> None:
        self._extended = extended
        self._samples: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self._foreign = cache(self._foreign_replies)

    def add(self, turn: Turn) -> None:
        if not turn.failure:
            sample = self._samples[turn.character]
            lot = zlib.crc32(f"{turn.turn}/{turn.conversation}".encode(errors="replace"))
            keep = heapq.heappush if len(sample) < REPLIES_OF_EACH else heapq.heappushpop
            keep(sample, (lot, turn.text))

    def unlisted(self, kind: str, character: str) -> tuple[int, int]:
        """How many replies the lists could not read for this kind, and how many were looked at."""
        if kind not in LISTED_KINDS or kind in self._extended:
            return 0, 0
        foreign = self._foreign(character)
        if kind not in ONLY_IN_ENGLISH:
            foreign = [text for text in foreign if not CHINESE_OR_JAPANESE.search(text)]
        return len(foreign), len(self._samples[character])

    def _foreign_replies(self, character: str) -> list[str]:
        return [text for _, text in self._samples[character] if _is_foreign(text)]


def _is_foreign(text: str) -> bool:
    tokens = words(text)
    if sum(token in FUNCTION_WORDS for token in tokens) >= PLAINLY_ENGLISH * len(tokens):
        return False
    return is_english(text) is False
