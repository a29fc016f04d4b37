"""Tells languages apart, and English from the rest for models that know only English."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import Any

import regex

from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, length_in_words, words

NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)
# Odds against English. Of 3,460 English game lines, cries and names included, none passed 110.
SURELY_FOREIGN = 300
SURELY_ENGLISH = 0.05
# A text is English without asking the identifier if this share of its words are only English.
ONLY_ENGLISH = FUNCTION_WORDS - ENGLISH["foreign_too"]
PLAINLY_ENGLISH = 0.15
# Or if one is, and this share could be.
MOSTLY_GRAMMAR = 0.35
BEYOND_LATIN = re.compile(r"[\u0370-\u1dff\u3040-\ud7ff]")
# Fewer words than this, in Latin letters, may be a name or a loanword.
FEWEST_WORDS = 4
SCRIPTS = {
    "Chinese": r"\p{Han}", "Japanese": r"\p{Hiragana}\p{Katakana}", "Korean": r"\p{Hangul}",
    **{
        name: rf"\p{{{name}}}"
        for name in (
            "Cyrillic", "Greek", "Arabic", "Hebrew", "Thai", "Devanagari", "Bengali", "Tamil",
            "Armenian", "Georgian",
        )
    },
}  # fmt: skip
SCRIPT = regex.compile("|".join(f"(?P<{name}>[{each}]+)" for name, each in SCRIPTS.items()))


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _chances(tokens: list[str]) -> dict[str, float]:
    """The likeliest language first."""
    return dict(_identifier().rank(" ".join(tokens)))


def _is_mostly_not_latin(tokens: list[str]) -> bool:
    foreign = [token for token in tokens if not token.isascii() and NOT_LATIN.match(token)]
    return bool(foreign) and 2 * length_in_words(foreign) > length_in_words(tokens)


def is_plainly_english(tokens: list[str]) -> bool:
    only = sum(map(ONLY_ENGLISH.__contains__, tokens))
    if only > PLAINLY_ENGLISH * len(tokens):
        return True
    return only > 0 and sum(map(FUNCTION_WORDS.__contains__, tokens)) > MOSTLY_GRAMMAR * len(tokens)


def may_have_script(text: str) -> bool:
    """A quick look for letters that are not Latin."""
    return not text.isascii() and BEYOND_LATIN.search(text) is not None


def script_of(text: str) -> str | None:
    """The commonest but for Latin. Any kana make Chinese characters Japanese."""
    letters: Counter[str | None] = Counter()
    for run in SCRIPT.finditer(text):
        letters[run.lastgroup] += len(run[0])
    if letters["Japanese"]:
        letters["Japanese"] += letters.pop("Chinese", 0)
    return letters.most_common(1)[0][0] if letters else None


@lru_cache(maxsize=256)
def language_of(text: str) -> str | None:
    """A script's name, or for Latin letters a code such as "en". None if it cannot be told."""
    tokens = words(text)
    if may_have_script(text) and _is_mostly_not_latin(tokens):
        return script_of(text)
    if is_plainly_english(tokens):
        return "en"
    if len(tokens) < FEWEST_WORDS:
        return None
    chances = _chances(tokens)
    best = next(iter(chances))
    return best if best == "en" or chances[best] > SURELY_FOREIGN * chances["en"] else None


def is_surely_not(language: str, text: str) -> bool:
    """Whether a text is in another language than this one, which `language_of` named."""
    own = language_of(text)
    if own is None or own == language:
        return False
    if own in SCRIPTS or language in SCRIPTS:
        return True
    chances = _chances(words(text))
    return chances[own] > SURELY_FOREIGN * chances[language]


def is_english(text: str) -> bool | None:
    """None when the text is too short to tell."""
    tokens = words(text)
    if _is_mostly_not_latin(tokens):
        return False
    if not tokens:
        return None
    chances = _chances(tokens)
    english = chances.pop("en")
    other = max(chances.values())
    if other > SURELY_FOREIGN * english:
        return False
    return True if other < SURELY_ENGLISH * english else None
