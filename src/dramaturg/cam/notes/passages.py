"""Cuts a reply into what the checker reads: passages of a few parts, each a sentence or two.

A long passage hides a fault, and a sentence alone loses who "she" is. So a passage is read
whole, and each note is held against one part of it.
"""

from collections.abc import Callable, Iterable, Sequence

from dramaturg.cam.notes.note import Source
from dramaturg.core.character import PLAYER
from dramaturg.text.utterance import Span, sentences, span_of
from dramaturg.text.words import length_in_words, words

# Sizes in words.
FRAGMENT = 5
PART = 24
PASSAGE = 64
PLAYER_LINE = 40
# A short answer means little without its question, which goes with these first parts.
ANSWERING_PARTS = 2
NO_QUOTES = str.maketrans('"“”', "   ")


def size(text: str) -> float:
    return length_in_words(words(text))


def _sentences(text: str) -> list[Span]:
    """Those inside quotation marks too, which the sentence splitter would keep as one."""
    spans = sentences(text.translate(NO_QUOTES))
    return [span_of(text, *_with_marks(text, span.start, span.end)) for span in spans]


def _with_marks(text: str, start: int, end: int) -> tuple[int, int]:
    opens, closes = text[max(0, start - 1) : start], text[end : end + 1]
    return start - (opens in ('"', "“")), end + (closes in ('"', "”"))


def parts_of(text: str) -> list[Span]:
    runs = _runs(_sentences(text), lambda held, more: held < FRAGMENT or held + more <= PART)
    return [span_of(text, run[0].start, run[-1].end) for run in runs]


def passages_of(parts: Iterable[Span]) -> list[list[Span]]:
    return _runs(parts, lambda held, more: held + more <= PASSAGE)


def _runs(spans: Iterable[Span], fits: Callable[[float, float], bool]) -> list[list[Span]]:
    runs: list[list[Span]] = []
    held = 0.0
    for span in spans:
        more = size(span.text)
        if not (runs and fits(held, more)):
            runs.append([])
            held = 0
        runs[-1].append(span)
        held += more
    return runs


def ending_of(line: str) -> str:
    """The last sentences of the player's line, which are what a reply answers."""
    runs = _runs(reversed(sentences(line)), lambda held, more: held + more <= PLAYER_LINE)
    return line[runs[0][-1].start :].strip() if runs else ""


def context_of(line: str, name: str, player: str = PLAYER) -> str:
    """What the checker reads before a passage."""
    label = "Player" if player == PLAYER else f"Player ({player})"
    return f"{label}: {ending_of(line)} {name}:"


def close_up(
    line: str, name: str, player: str, parts: Sequence[Span], place: int, source: Source
) -> str:
    """What a note is read against a second time: a short reply, or one part of a long one."""
    is_short = len(parts) <= PASSAGE and len(passages_of(parts)) == 1
    said = " ".join(part.text for part in parts) if is_short else parts[place].text
    heard = line if is_short or place < ANSWERING_PARTS or source == Source.PLAYER else ""
    return f"{context_of(heard, name, player)} {said}"


def remembered(message: str) -> list[str]:
    """A message as notes for later replies. A question by itself states nothing."""
    spans = _sentences(message)
    runs = [spans] if size(message) <= PART else _runs(spans, lambda held, _: held < FRAGMENT)
    return [
        message[run[0].start : run[-1].end]
        for run in runs
        if not all(span.is_question for span in run)
    ]
