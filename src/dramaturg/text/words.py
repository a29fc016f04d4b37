"""Words. Scripts written without spaces count each character as one."""

import re
from collections.abc import Iterable
from functools import lru_cache

import regex
import Stemmer

from dramaturg.core.resources import resource

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー"
_LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+"
WORD = regex.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*|[[{UNSPACED}]--\p{{P}}]", regex.V1)
# What WORD finds in plain text, several times as fast.
_PLAIN_WORD = re.compile(r"[A-Za-z0-9]+(?:['’][A-Za-z0-9]+)*")
_LOOSE_APOSTROPHE = re.compile(r"'(?:(?![a-z0-9])|(?<![a-z0-9]'))")
_MARKS_TO_SPACES = bytes(c if chr(c).isalnum() or chr(c) == "'" else ord(" ") for c in range(256))
_NOT_PLAIN = re.compile(r"[^\x00-\x7f\u2010-\u2027]")
_UNSPACED = regex.compile(f"[{UNSPACED}]")
# About how many characters of Chinese or Japanese say as much as an English word.
CHARACTERS_PER_WORD = 1.6

ENGLISH: dict[str, frozenset[str]] = {
    name: frozenset(entries.split()) for name, entries in resource("text/english")["words"].items()
}
FUNCTION_WORDS = ENGLISH["function"]
LISTENER = frozenset(["you", "your", "yours", "you're", "you'll", "you've", "you'd", "你", "您"])
_stemmer = Stemmer.Stemmer("english", 0)


def fold(word: str) -> str:
    return word.casefold().replace("’", "'")


def is_plain(text: str) -> bool:
    """Whether it is ASCII, but for dashes, curly quotation marks and the like."""
    return text.isascii() or not _NOT_PLAIN.search(text)


def words(text: str) -> list[str]:
    folded = fold(text)
    if not is_plain(folded):
        return WORD.findall(folded)
    # Splitting is quicker still than the plain pattern.
    letters = _LOOSE_APOSTROPHE.sub(" ", folded) if "'" in folded else folded
    return letters.encode("ascii", "replace").translate(_MARKS_TO_SPACES).decode().split()


def word_offsets(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in (_PLAIN_WORD if is_plain(text) else WORD).finditer(text)]


def is_adverb(word: str) -> bool:
    return word in ENGLISH["adverbs"] or (word.endswith("ly") and word not in ENGLISH["verbs"])


def is_unspaced(text: str) -> bool:
    return not text.isascii() and _UNSPACED.search(text) is not None


def length_in_words(tokens: list[str]) -> float:
    joined = "".join(tokens)
    if joined.isascii():
        return len(tokens)
    characters = len(_UNSPACED.findall(joined))
    return len(tokens) - characters + characters / CHARACTERS_PER_WORD


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def content_stems(tokens: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, set(tokens) - FUNCTION_WORDS))


def topics(text: str) -> frozenset[str]:
    """The stems of a text's content words."""
    return content_stems(words(text))
