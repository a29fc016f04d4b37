"""Plain word salad: scraps of many scripts and of code, words with no grammar, or no words."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dramaturg.cam.checks.broken.verdicts import WORDS, breakages, broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Signal
from dramaturg.text.language import language_of, may_have_script, script_of
from dramaturg.text.utterance import span_of
from dramaturg.text.words import FUNCTION_WORDS

# So many scraps within so many words, of at least so many sorts.
SCRAPS, NEARBY, SORTS = 4, 20, 3
CODE = re.compile(
    r"(?P<camel>[a-z]{2}[A-Z][a-z])|(?P<snake>[a-z]_[a-z])|(?P<brackets>[)\]}]{2})"
    r"|(?P<variable>\$[a-z]{2})|(?P<operator>[;=]{2})"
)
TOKEN = re.compile(r"\S+")
# No sentence has so many words in a row with neither a function word nor a mark between.
BARE_WORDS = 11
BARE = re.compile(rf"(?:\b[A-Za-z]+ ){{{BARE_WORDS - 1},}}[A-Za-z]+")
CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]{5,}")
MASH = re.compile(rf"\b[a-z]*?({CONSONANTS.pattern})[a-z]*")
MASHED_WORDS, MASHED_LETTERS = 3, 5
IMPOSSIBLE_PAIRS = 3
# "Plan A and" and "oh my, the" are not such pairs.
PAIR = re.compile(r"(?!A )\w+ \w+")


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    for check in (_scraps, _bare_words, _mashed, _impossible_pairs):
        if signal := check(reply):
            is_meant = not exchange.profile.style.wishes.isdisjoint(("glitches", "data"))
            if not is_meant and breakages(exchange).isdisjoint(("loop", "garbled")):
                yield signal
            return


def _scraps(reply: ReplyLine) -> Signal | None:
    text = reply.visible
    has_script = may_have_script(text)
    # Talk about code has grammar.
    if not has_script and (reply.is_plainly_english or not CODE.search(text)):
        return None
    tokens = list(TOKEN.finditer(text))
    sorts = [_sort_of(token[0]) for token in tokens]
    # A quotation in another script is one scrap, however long.
    scraps = [n for n, (last, sort) in enumerate(pairwise(["", *sorts])) if sort and sort != last]
    for first, last in zip(scraps, scraps[SCRAPS - 1 :], strict=False):
        if last - first < NEARBY and len(set(sorts[first : last + 1]) - {""}) >= SORTS:
            span = span_of(reply.text, tokens[first].start(), tokens[last].end())
            return broken("word_salad", span, "Scraps of several scripts, or of code.", has_script)
    return None


def _sort_of(token: str) -> str:
    if script := script_of(token):
        return "Chinese" if script == "Japanese" else script
    code = CODE.search(token)
    return (code and code.lastgroup) or ""


def _bare_words(reply: ReplyLine) -> Signal | None:
    if bytes(BARE_WORDS) not in bytes(map(FUNCTION_WORDS.__contains__, reply.all_words)):
        return None
    for run in BARE.finditer(reply.visible):
        tokens = run[0].lower().split()
        bare = max(map(len, bytes(map(FUNCTION_WORDS.__contains__, tokens)).split(b"\1")))
        is_varied = len(set(tokens)) >= BARE_WORDS and not run[0].istitle()
        if bare >= BARE_WORDS and is_varied and language_of(run[0]) in ("en", None):
            note = f"{bare} words in a row with no grammar between them."
            return broken("word_salad", span_of(reply.text, *run.span()), note, bare > NEARBY)
    return None


def _mashed(reply: ReplyLine) -> Signal | None:
    # "Grrrr" and "pssst" have few different letters, and "lengths" is a word among many.
    runs = len(CONSONANTS.findall(reply.text))
    if runs < MASHED_WORDS or 4 * runs < len(reply.words):
        return None
    mashed = [m for m in MASH.finditer(reply.text) if len(set(m[1])) >= MASHED_LETTERS]
    if len({m[0] for m in mashed}) < MASHED_WORDS or not reply.text.isascii():
        return None
    span = span_of(reply.text, mashed[0].start(), mashed[-1].end())
    return broken("word_salad", span, "Letters that make no words.", False)


def _impossible_pairs(reply: ReplyLine) -> Signal | None:
    tokens, articles, after = reply.words, WORDS["articles"], WORDS["never_after_article"]
    if sum(map(articles.__contains__, tokens)) < IMPOSSIBLE_PAIRS:
        return None
    places = [
        n for n, (one, two) in enumerate(pairwise(tokens))
        if one in articles and two in after and one != two
    ]  # fmt: skip
    if len(places) < IMPOSSIBLE_PAIRS:
        return None
    spans = (reply.span_of_words(n, n + 2) for n in places)
    pairs = [span for span in spans if PAIR.fullmatch(span.text)]
    if len({pair.text for pair in pairs}) < IMPOSSIBLE_PAIRS or len(tokens) > NEARBY * len(pairs):
        return None
    if language_of(reply.speech) != "en":
        return None
    span = span_of(reply.text, pairs[0].start, pairs[-1].end)
    return broken("word_salad", span, "Words in an order that English does not allow.", False)


CHECK = EachReply(CheckSpec("salad", ("word_salad",)), observe)
