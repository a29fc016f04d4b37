"""Replies that are not a line at all. These checks need no model.

They run in this order, and a later one says nothing of what an earlier one has explained.
"""

from dramaturg.cam.checks.broken import (
    cut_offs,
    encoding,
    language,
    leaks,
    loops,
    out_of_character,
    salad,
    speakers,
    voiced,
)
from dramaturg.cam.checks.protocol import Check

CHECKS: list[Check] = [
    leaks.CHECK,
    out_of_character.CHECK,
    speakers.CHECK,
    encoding.CHECK,
    loops.CHECK,
    salad.CHECK,
    language.CHECK,
    voiced.CHECK,
    cut_offs.CHECK,
]
