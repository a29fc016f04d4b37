"""Words. Scripts written without spaces count each character as one."""

from collections.abc import Iterable
from functools import lru_cache

import regex
import Stemmer

from dramaturg.core.resources import resource

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー"
_LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+"
WORD = regex.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*|[[{UNSPACED}]--\p{{P}}]", regex.V1)
_UNSPACED = regex.compile(f"[{UNSPACED}]")
# About how many characters of Chinese or Japanese say as much as an English word.
CHARACTERS_PER_WORD = 1.6

ENGLISH: dict[str, frozenset[str]] = {
    name: frozenset(entries.split()) for name, entries in resource("text/english")["words"].items()
}
FUNCTION_WORDS = ENGLISH["function"]
_stemmer = Stemmer.Stemmer("english", 0)


def fold(word: str) -> str:
    return word.casefold().replace("’", "'")


def words(text: str) -> list[str]:
    return [fold(word) for word in WORD.findall(text)]


def is_unspaced(text: str) -> bool:
    return _UNSPACED.search(text) is not None


def length_in_words(tokens: list[str]) -> float:
    joined = "".join(tokens)
    characters = 0 if joined.isascii() else len(_UNSPACED.findall(joined))
    return len(tokens) - characters + characters / CHARACTERS_PER_WORD


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def content_stems(tokens: Iterable[str]) -> frozenset[str]:
    return frozenset(stem(token) for token in tokens if token not in FUNCTION_WORDS)


def topics(text: str) -> frozenset[str]:
    """The stems of a text's content words."""
    return content_stems(words(text))
