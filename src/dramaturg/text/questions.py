"""Recognises questions, and the shape of an answer."""

import re

from dramaturg.text.utterance import Span
from dramaturg.text.words import ENGLISH, words

AUXILIARY = "|".join(sorted(ENGLISH["auxiliaries"]))
UNMARKED = re.compile(
    rf"(?:(?:what|who|where|when|why|how|which)(?:['’]?s| (?:\w+ )?(?:{AUXILIARY}))"
    rf"|(?:{AUXILIARY}) (?:you|your|there)) [^.!]*$",
    re.I,
)
REQUEST = re.compile(r"(?:please )?(?:tell me|talk about|describe|explain|remind me)\b", re.I)
LONGEST_FRAGMENT = 5
CLAUSE_WORDS = ENGLISH["auxiliaries"] | {"i", "you", "we", "he", "she", "it", "they"}


def asks(sentence: Span) -> bool:
    text = sentence.text
    return sentence.is_question or bool(UNMARKED.match(text) or REQUEST.match(text))


def is_open(question: str) -> bool:
    """Whether it asks for more than a yes or a no."""
    return bool(
        re.match(
            r"(?:[\w' ]{1,20}, )?(?:(?:and|so|but) )?(?:wh|how|tell|talk|describe|explain)",
            question,
            re.I,
        )
    )


def polarity(answer: str) -> bool | None:
    """True for an answer that opens with a yes, False with a no."""
    opening = re.match(
        r"\W*(?:(?:oh|ah|well|hm+|um+)\W+)?(of course not|of course|\w+)\s*(\W|$)", answer.lower()
    )
    if not opening or not re.match(r"\s*(?:[,.!;:…—-]|i\b|$)", answer[opening.end(1) :], re.I):
        return None
    if opening[1] in ENGLISH["no"] or opening[1] == "of course not":
        return False
    return True if opening[1] in ENGLISH["yes"] or opening[1] == "of course" else None


def is_fragment(sentence: str) -> bool:
    """A few words with no clause, which lean on the question that they answer."""
    tokens = words(sentence)
    return len(tokens) <= LONGEST_FRAGMENT and CLAUSE_WORDS.isdisjoint(tokens)
