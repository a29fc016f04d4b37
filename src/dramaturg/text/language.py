"""Tells English from other languages, for models that know only English."""

from functools import cache
from typing import Any

import regex

from dramaturg.text.words import length_in_words, words

NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)
# Odds against English. Of 3,460 English game lines, cries and names included, none passed 110.
SURELY_FOREIGN = 300
SURELY_ENGLISH = 0.05


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_english(text: str) -> bool | None:
    """None when the text is too short to tell."""
    tokens = words(text)
    foreign = [token for token in tokens if not token.isascii() and NOT_LATIN.match(token)]
    if foreign and 2 * length_in_words(foreign) > length_in_words(tokens):
        return False
    if not tokens:
        return None
    chances = dict(_identifier().rank(" ".join(tokens)))
    english = chances.pop("en")
    other = max(chances.values())
    if other > SURELY_FOREIGN * english:
        return False
    return True if other < SURELY_ENGLISH * english else None
