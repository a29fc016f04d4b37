"""Takes a message apart into speech, stage directions and leaked markup."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from sentencex import get_sentence_boundaries

from dramaturg.text.markup import markup_in
from dramaturg.text.words import ENGLISH, WORD, fold, length_in_words, stem, word_offsets, words

# A longer run of text without a full stop is cut into pieces, none of which is dropped.
LONGEST_SENTENCE = 400
LINE = re.compile(rf"(?:[^\n]{{1,{20 * LONGEST_SENTENCE}}})(?!\S)|\S+")

# A quote is the words at fault, and so no longer than this.
LONGEST_QUOTE = 160
# Narration is prose once it has this many words: more than a gesture or two.
PROSE_WORDS = 12

# All asides and narration have one of these.
MORE_THAN_SPEECH = re.compile(r'[\[(*（【"“]')
ASIDE = re.compile(
    r"\*{1,2}[^*\s][^*]{0,2000}\*{1,2}|\([^()]{1,2000}\)|（[^（）]{1,2000}）"
    r"|\[[^\[\]]{1,2000}\]|【[^【】]{1,2000}】"
)
QUOTED = re.compile(r'["“]([^"“”]{0,2000}[.,!?…—])["”]')
# Speech in a story opens a paragraph or a sentence. A speaker who quotes someone leads up to it.
SET_APART = re.compile(r'(?:^|[.!?*] )["“]\w', re.MULTILINE)
NARRATOR = re.compile(r"\b(?:he|she|his|her|they)\b|\b(?:says|said|replies|asks)\b", re.I)
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|me|[Ww]e)\b")
GESTURES = frozenset(map(stem, ENGLISH["gestures"]))


class Span(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def is_question(self) -> bool:
        return any(mark in self.text[-4:] for mark in "?？")


def span_of(text: str, start: int, end: int) -> Span:
    """The part of `text` between two offsets, without the white space around it."""
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    piece = piece.strip()
    return Span(start, start + len(piece), piece)


def opening_of(span: Span) -> Span:
    """As much of its start as a quote may hold."""
    if len(span.text) <= LONGEST_QUOTE:
        return span
    cut = span.text.rfind(" ", LONGEST_QUOTE // 2, LONGEST_QUOTE)
    text = span.text[: cut if cut > 0 else LONGEST_QUOTE].rstrip()
    return Span(span.start, span.start + len(text), text)


def ending_of(span: Span, size: int = LONGEST_QUOTE) -> Span:
    """Its last words, in at most `size` characters."""
    if len(span.text) <= size:
        return span
    cut = span.text.find(" ", -size - 1, -size // 2)
    text = span.text[cut if cut > 0 else -size :].lstrip()
    return Span(span.end - len(text), span.end, text)


def sentences(text: str) -> list[Span]:
    found: list[Span] = []
    for line in LINE.finditer(text):
        offset = line.start()
        for place in get_sentence_boundaries("en", line[0]):
            found += _pieces(text, offset + place["start_index"], offset + place["end_index"])
    return [piece for piece in found if piece.text[:1].isalnum() or WORD.search(piece.text)]


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        breaks = (text.rfind(mark, start + LONGEST_SENTENCE // 2, limit) for mark in ";,， ")
        cut = next((place + 1 for place in breaks if place >= 0), limit)
        yield span_of(text, start, cut)
        start = cut
    yield span_of(text, start, end)


def blank(text: str, spans: list[Span], filler: str = "\n") -> str:
    """The text with these spans overwritten, so that offsets still hold."""
    if not spans:
        return text
    pieces, place = [], 0
    for start, end, _ in sorted(spans):
        if end > place:
            pieces += [text[place:start], filler * (end - max(start, place))]
            place = end
    return "".join(pieces) + text[place:]


class Utterance:
    """A message. All offsets are into its text."""

    def __init__(self, text: str) -> None:
        self.text = self.speech = text
        self.markup_sorts = {
            span_of(text, start, end): sort for start, end, sort in markup_in(text)
        }
        self.markup = list(self.markup_sorts)
        self.directions: list[Span] = []
        if self.markup or MORE_THAN_SPEECH.search(text):
            self._take_apart()
        self.words = words(self.speech)
        self.length = length_in_words(self.words)
        # Those of its narration too.
        self.all_words = words(blank(text, self.markup)) if self.directions else self.words

    def _take_apart(self) -> None:
        text = self.text
        visible = blank(text, self.markup)
        asides = [m for m in ASIDE.finditer(visible) if _is_direction(m)]
        self.directions = [span_of(text, *match.span()) for match in asides]
        self.speech = blank(visible, self.directions)
        if narration := _narration(self.speech):
            self.speech = blank(self.speech, narration)
            told = [span for span in narration if WORD.search(span.text)]
            self.directions = sorted(self.directions + told)

    @cached_property
    def sentences(self) -> list[Span]:
        return sentences(self.speech)

    @property
    def whole(self) -> Span:
        return span_of(self.text, 0, len(self.text))

    @property
    def full_length(self) -> float:
        return length_in_words(self.all_words) if self.directions else self.length

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is a story being told, in any person, and not a line being said."""
        if self.full_length - self.length >= PROSE_WORDS:
            return True
        quoted = sum(len(words(quote)) for quote in QUOTED.findall(self.speech))
        return bool(
            quoted and len(self.words) - quoted >= PROSE_WORDS and SET_APART.search(self.text)
        )

    def span_of_all_words(self, first: int, stop: int) -> Span:
        found = list(islice(WORD.finditer(blank(self.text, self.markup)), first, stop))
        return span_of(self.text, found[0].start(), found[-1].end()) if found else self.whole

    @cached_property
    def _word_offsets(self) -> list[tuple[int, int]]:
        return word_offsets(self.speech)

    def span_of_words(self, first: int, stop: int) -> Span:
        return span_of(self.text, self._word_offsets[first][0], self._word_offsets[stop - 1][1])

    @property
    def word_count(self) -> int:
        """As a word processor counts: "well-made" is one word, and so is each Chinese character."""
        return len(self.words) - len(re.findall(r"\w-(?=\w)|\d[.,:](?=\d)", self.speech))

    @property
    def spoken(self) -> str:
        return " ".join(self.speech.split())


def _is_direction(aside: re.Match[str]) -> bool:
    """False for emphasis and for a parenthesis inside a sentence, which are spoken."""
    inside = WORD.findall(aside[0])
    if not inside:
        return False
    if any(stem(fold(word)) in GESTURES for word in inside[:3]):
        return True
    before = aside.string[max(0, aside.start() - 8) : aside.start()].rstrip(" ")[-1:]
    after = aside.string[aside.end() : aside.end() + 8].lstrip(" ")[:1]
    continues = after.islower() or (after != "" and after in ".,;:!?")
    if aside[0].startswith("*") and len(inside) == 1 and continues:
        return False
    return not (before.isascii() and before.isalnum() and (continues or after.isdigit()))


def _narration(text: str) -> list[Span]:
    """What stands outside the quotation marks, when a reply is written as prose."""
    quotes = list(QUOTED.finditer(text))
    if not quotes:
        return []
    edges = [0, *(edge for quote in quotes for edge in quote.span(1)), len(text)]
    outside = [span_of(text, *pair) for pair in zip(edges[::2], edges[1::2], strict=True)]
    told = " ".join(span.text for span in outside)
    is_prose = not WORD.search(told) or (NARRATOR.search(told) and not FIRST_PERSON.search(told))
    return outside if is_prose else []
