"""Recognises questions."""

import re

from dramaturg.text.utterance import Span
from dramaturg.text.words import ENGLISH

AUXILIARY = "|".join(sorted(ENGLISH["auxiliaries"]))
UNMARKED = re.compile(
    rf"(?:(?:what|who|where|when|why|how|which)(?:['’]?s| (?:\w+ )?(?:{AUXILIARY}))"
    rf"|(?:{AUXILIARY}) (?:you|your|there)) [^.!]*$",
    re.I,
)
REQUEST = re.compile(r"(?:please )?(?:tell me|talk about|describe|explain|remind me)\b", re.I)


def asks(sentence: Span) -> bool:
    text = sentence.text
    return sentence.is_question or bool(UNMARKED.match(text) or REQUEST.match(text))
