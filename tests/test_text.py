import pytest
from hypothesis import given
from hypothesis import strategies as st

from dramaturg.cam.probe_lines import addressed
from dramaturg.core.character import Brief
from dramaturg.text.language import is_english
from dramaturg.text.utterance import Utterance
from dramaturg.text.words import words


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        ("Brom has one daughter, Ilse.", "you have one daughter, Ilse"),
        ("Brom's forge is old.", "your forge is old"),
        ("He hates elves and loves his ale.", "you hate elves and love your ale"),
        ("The king trusts Brom.", "the king trusts you"),
        ("Ilse loves her doll.", "Ilse loves her doll"),
    ],
)
def test_a_probe_puts_a_fact_to_the_character(fact, said):
    assert addressed(fact, Brief(name="Brom")) == said


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("*sighs* I *never* said so. (nods) Go.", "I *never* said so. Go."),
        ('She smiles. "Come in."', "Come in."),
        ('My father said "mind the fire." I do.', 'My father said "mind the fire." I do.'),
        ("（笑）你好。<|im_end|>", "你好。"),
    ],
)
def test_speech_is_told_from_directions(text, spoken):
    assert Utterance(text).spoken == spoken


@given(st.text('ab .!?*()"\n你好。<>é', max_size=1200))
def test_sentences_keep_their_places_and_lose_no_letter(text):
    line = Utterance(text)
    assert all(text[span.start : span.end] == span.text for span in line.sentences)
    assert "".join(word for span in line.sentences for word in words(span.text)) == "".join(
        line.words
    )


def test_language():
    assert is_english("I have worked this forge for thirty years.")
    assert is_english("Nein, ich habe keine Tochter.") is False
    assert is_english("我有一个女儿。") is False
    assert is_english("Aye.") is not False
