"""Cuts what a writer wrote into notes that can each be read alone."""

import re
from collections.abc import Iterator

from dramaturg.cam.notes.passages import PART, size
from dramaturg.text.utterance import sentences
from dramaturg.text.words import FUNCTION_WORDS, words

LEANS_BACK = re.compile(r"\W*(?:he|she|they|it|his|her|their|its|this|these|however|but)\b", re.I)
# In words. A longer note is slow to read, and the search cannot tell what it is about.
LONGEST = 60


def statements_of(text: str, name: str) -> Iterator[str]:
    """Its sentences. One that says "she" of someone else stays with the one that names her."""
    spans = sentences(text)
    own = set(words(name)) - FUNCTION_WORDS
    own |= {f"{word}'s" for word in own}
    start, is_own = 0, True
    for place, span in enumerate(spans):
        run = text[start : span.end]
        is_continued = place and "\n" not in run and LEANS_BACK.match(span.text)
        if not (is_continued and size(run) <= (PART if is_own else LONGEST)):
            if place:
                yield text[start : spans[place - 1].end]
            start = span.start
            is_own = bool(LEANS_BACK.match(span.text) or own.intersection(words(span.text)[:2]))
    if spans:
        yield text[start : spans[-1].end]
