import pytest
from hypothesis import given
from hypothesis import strategies as st

from dramaturg.text.language import is_english
from dramaturg.personality.person import swap_person
from dramaturg.text.utterance import Utterance
from dramaturg.text.words import words


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Brom has one daughter, Ilse.", "I have one daughter, Ilse."),
        ("Brom's forge is old.", "My forge is old."),
        ("He hates elves and loves ale.", "I hate elves and love ale."),
        ("A gruff smith in Karsk.", "I am a gruff smith in Karsk."),
        ("Never drinks wine.", "I never drink wine."),
        ("Age: 40", "My age is 40"),
        ("The king trusts Brom.", "The king trusts me."),
        ("Ilse loves her doll.", "Ilse loves her doll."),
        ("A sword costs ten silver.", "A sword costs ten silver."),
    ],
)
def test_a_profile_is_put_in_the_first_person(sentence, said):
    assert Speaker(["Brom"], "Brom is a smith. He is old.").say(sentence) == said


def test_a_profile_addressed_to_the_character_is_too():
    speaker = Speaker(["Ada"], "You are Ada. Your cat is grey.")
    assert speaker.say("You are proud of your cat.") == "I am proud of my cat."


def test_a_pronoun_for_someone_else_becomes_their_name():
    speaker = Speaker(["Brom"], "Brom is a smith. He is old.")
    assert speaker.clarify("She is nine.", "Ilse lives upstairs.") == "Ilse is nine."
    assert speaker.clarify("He is tired.", "Ilse lives upstairs.") == "He is tired."


def test_person_changes():
    assert swap_person("Are you sure that I paid you?") == "Am I sure that you paid me?"
    assert as_observed("I greet my guests.") == "The speaker greets their guests."
    assert clauses("I am sixty and live alone.") == ["I am sixty.", "I live alone."]
    assert clauses("I sell fish and chips.") == ["I sell fish and chips."]


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("Do you have any children?", "No.", "I do not have any children."),
        ("Are you married?", "Aye, I am.", "I am married."),
        ("What's your daughter's name?", "Greta.", "My daughter's name is Greta."),
        ("Is your wife alive?", "No one knows.", None),
    ],
)
def test_a_short_answer_is_restated(question, answer, statement):
    assert restate(question, answer) == statement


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
