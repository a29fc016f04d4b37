"""Tells a word from a piece of another that is spelt out or stammered: "del-i-cate", "I-it's"."""

import re

import regex

from dramaturg.text.words import FUNCTION_WORDS, fold, words

JOINT = "[-‐‑·•]"
PIECE = r"[\p{L}'’]++"
JOINED = regex.compile(rf"{PIECE}(?:{JOINT}{PIECE})+")
# "A.I.", or "S, P, I, N".
LETTERS = regex.compile(
    r"(?<![\p{L}'’])(?:\p{L}(?:\.\p{L})++|\p{Lu}(?:[,.]? \p{Lu}\b){2,}"
    r"|\p{Ll}(?:[,.]? \p{Ll}\b){2,})(?![\p{L}'’])"
)
OF_SPELLING = re.compile(r"\b(?:syllable|spell|spelt|pronounc|enunciat)", re.I)
# No word that is spelt out is longer.
REACH = 80
# A word this short is also a syllable of many others.
SHORT = 2
NO, PERHAPS, YES = 0.0, 0.5, 1.0


def is_a_word(text: str, start: int, end: int, heard: str = "") -> float:
    """How surely this part of `text` is a word of its own. `heard` is what the text answers."""
    word, low, high = fold(text[start:end]), max(0, start - REACH), end + REACH
    for run in LETTERS.finditer(text, low, high) if len(word) == 1 else ():
        if run.start() <= start < run.end() and len(set(words(run[0]))) > 1:
            return NO
    for run in JOINED.finditer(text, low, high):
        if run.start() <= start and end <= run.end() and word in (pieces := words(run[0])):
            return _among(word, pieces, f"{heard} {text[low:high]}")
    return YES


def _among(word: str, pieces: list[str], context: str) -> float:
    last, others = pieces[-1], [piece for piece in pieces if piece != word]
    if all(last.startswith(piece) for piece in pieces):
        return YES if last.partition("'")[0] == word or last == word else NO
    if "".join(pieces) in words(context) or all(len(piece) == 1 for piece in pieces):
        return NO
    if len(word) <= SHORT:
        # A hyphen may stand for a dash, as in "Wait-I can".
        return PERHAPS if len(pieces) == 2 or FUNCTION_WORDS.issuperset(others) else NO
    # "Half-elf" does say "elf".
    return PERHAPS if len(pieces) > 2 or OF_SPELLING.search(context) else YES
