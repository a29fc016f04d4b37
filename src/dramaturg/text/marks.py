"""Quotation marks, brackets and asterisks that lack their other half."""

import re
from typing import NamedTuple

CLOSED_BY = {"(": ")", "[": "]", "（": "）", "「": "」", "“": "”", '"': '"', "*": "*"}
# A run of asterisks is one mark. A pattern that opens with a set is searched for far faster.
MARK = re.compile(r'[*()\[\]（）「」“”"](?:(?<=\*)\*+)?')
# A smiley, a numbered item, inches, a bullet, a sum and a censored word.
LONE = re.compile(r"""[:;=]['-]?[()\[\]]|\b\w\)|\d["”]|(?<!\S)\*+(?!\S)|\w\*+\w|\b\w\*{2,}""")


class Delimiter(NamedTuple):
    place: int
    character: str
    opens: bool


def unmatched(text: str) -> list[Delimiter]:
    """In order. A quotation that runs over paragraphs opens each, and closes only the last."""
    left_open: dict[str, Delimiter] = {}
    stray = []
    for found in MARK.finditer(text):
        place, character = found.start(), found[0][0]
        closer = '"' if character in '"“”' else CLOSED_BY.get(character, character)
        if closer in left_open and (character == closer or character == "”"):
            del left_open[closer]
            if character != '"' or not text.startswith("\n", place - 1):
                continue
        near = LONE.finditer(text, max(0, place - 2), found.end() + 1)
        if any(lone.start() <= place < lone.end() for lone in near):
            continue
        follows_word = place and text[place - 1] not in ' \n\t([—–:*"“'
        if character in CLOSED_BY and not (character in '"*' and follows_word):
            left_open[closer] = Delimiter(place, character, True)
        else:
            stray.append(Delimiter(place, character, False))
    return sorted([*stray, *left_open.values()])
