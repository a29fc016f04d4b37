"""The quotation marks or italics round some words, and the narration that goes with them."""

import re
from typing import NamedTuple

import regex

from dramaturg.text.words import ENGLISH, WORD, fold, stem

DOUBLE = re.compile(r'["“]([^"“”\n]{1,2000})["”]')
SINGLE = re.compile(r"(?<!\w)['‘](?=\S)((?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,300})(?<=\S)['’](?!\w)")
FOREIGN = re.compile(r"[«「『„]([^«»「」『』„“\n]{1,2000})[»」』“]")
ITALIC = re.compile(r"(?<![\w*])(?:\*{1,3}|_)(?=\S)([^*_\n]{1,80})(?<=\S)(?:\*{1,3}|_)(?![\w*])")
NOT_NARRATION = re.compile(rf"{DOUBLE.pattern}|\[[^\[\]]*\]")
SAYING = frozenset(map(stem, ENGLISH["saying"]))
OPENS_A_TAG = ENGLISH["determiners"] | {"he", "she", "they", "you"}
# The narration that goes with a quotation stops at the end of a sentence or at other speech.
CLAUSE_AFTER = regex.compile(r'[ ,*]*+([^.!?"“”\n]{0,200})')
CLAUSE_BEFORE = regex.compile(r'(?r)[^.!?"“”\n]{0,200}\Z')
# "The old guard at the gate says": no subject is longer.
LONGEST_SUBJECT = 6


class Marked(NamedTuple):
    start: int
    end: int
    """Both include the marks."""
    inside: str
    is_italic: bool

    @property
    def is_closed(self) -> bool:
        """Whether it ends as a sentence does, or as a line before its tag."""
        return not self.inside.rstrip("*_~ ")[-1:].isalnum()


def marks_around(text: str, start: int, end: int) -> list[Marked]:
    """The innermost first."""
    opening, closing = text.rfind("\n", 0, start) + 1, text.find("\n", end)
    found = []
    for pattern in (DOUBLE, SINGLE, FOREIGN, ITALIC):
        for match in pattern.finditer(text, opening, closing if closing >= 0 else len(text)):
            if match.start(1) <= start and end <= match.end(1):
                marked = Marked(*match.span(), match[1], pattern is ITALIC)
                is_plain = pattern is not SINGLE or match.span(1) == (start, end)
                # Apostrophes come in pairs too: "'Tis the dwarves' own."
                if is_plain or marked.is_closed or has_saying(lead_in(text, marked)):
                    found.append(marked)
    return sorted(found, key=lambda marked: marked.end - marked.start)


def lead_in(text: str, marked: Marked) -> str:
    """The part of its own sentence that comes before it."""
    found = CLAUSE_BEFORE.search(text, 0, marked.start)
    return found[0].strip() if found and WORD.search(found[0]) else ""


def tag_of(text: str, marked: Marked) -> list[str]:
    """Who "says" it, as in `"No," says the guard` or `Mira says, "No."`; empty if no one does."""
    found = CLAUSE_AFTER.match(text, marked.end)
    after = WORD.findall(found[1]) if found and not marked.inside.endswith(".") else []
    if after and after[0].islower() and _says(after[0]):
        return after[1:LONGEST_SUBJECT]
    # The quotation is itself the subject, as in `"Please" is a word that he never says.`
    if after and after[0].islower() and not marked.is_closed and after[0] not in OPENS_A_TAG:
        after = []
    return _before_saying(after[: LONGEST_SUBJECT + 1]) or _before_saying(
        WORD.findall(lead_in(text, marked))
    )


def deed_before(text: str, marked: Marked) -> list[str]:
    """The last sentence before it in its paragraph that is narration, and is not its own tag."""
    told = NOT_NARRATION.sub(".", text[text.rfind("\n", 0, marked.start) + 1 : marked.start])
    *sentences, last = re.split(r"[.!?]", told)
    said = map(WORD.findall, reversed([*sentences, "" if has_saying(last) else last]))
    return next(filter(None, said), [])


def has_saying(text: str) -> bool:
    return any(map(_says, WORD.findall(text)))


def _says(word: str) -> bool:
    return stem(fold(word)) in SAYING


def _before_saying(clause: list[str]) -> list[str]:
    return next((clause[:n] for n, word in enumerate(clause) if n and _says(word)), [])
