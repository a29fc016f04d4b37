"""The quick way of finding words gives what the full one does."""

import pytest

from dramaturg.text.words import WORD, fold, word_offsets, words


@pytest.mark.parametrize("frame", ["Don{0}t {0}a_1{0}", "{0}{0}It’s O'{0}x"])
def test_words_are_the_same_beside_any_mark(frame):
    for code in (*range(0x100), *range(0x2000, 0x2070)):
        text = frame.format(chr(code))
        assert words(text) == WORD.findall(fold(text))
        assert word_offsets(text) == [match.span() for match in WORD.finditer(text)]
