"""Characters' files are read as their writers meant them."""

import pytest
from support.builders import chat
from support.misreads import BROM, FILES, character, notes
from support.samples import saved

import dramaturg
from dramaturg import InputError


def test_commas_part_phrases_and_not_sentences():
    assert character(FILES / "flow.yaml").hints[0].never_say == ("okay", "cool", "Mr.")
    pasted = character(saved("name:\xa0Al\nhints:\n\xa0 -\xa0never_say:\xa0[okay]"))
    assert pasted.hints[0].never_say == ("okay",)
    found = character(saved("name: Al\naliases: [Big Al, Al Jr.]\nexamples: [Run, you fool!]"))
    assert (found.aliases, found.examples) == (("Big Al", "Al Jr."), ("Run, you fool!",))


@pytest.mark.parametrize(
    ("fact", "cause"),
    [("{text: Al has a son, Bo.}", "a comma cuts off 'Bo.'"), ("!loud voice", "opens with !")],
)
def test_text_that_yaml_would_cut_is_refused(fact, cause):
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        character(saved(f"name: Al\nfacts:\n  - {fact}\n"))


def test_a_comment_that_cuts_a_sentence_is_named():
    assert "line 3: '#4 of the inn.' is a comment" in notes(FILES / "hash.yaml")
    assert "'#1 smith' is a comment" in notes(saved("name: Al\nfacts:\n  - #1 smith\n"))
    assert not notes(saved("# Cast\nname: Al # short\nfacts:\n  - Al is old. # check\n"))
    brief = saved("name: Brom\nfacts:\n  - Brom has room #4.\n", "brief.yaml")
    run = dramaturg.score(chat("a", "b"), BROM, brief=brief, text_only=True)
    assert any("'#4.' is a comment" in note for note in run.notes)


def test_singular_and_numbered_columns_of_a_roster():
    brom = character(FILES / "roster_singular.csv")
    assert [fact.text for fact in brom.facts] == ["Brom has one daughter.", "Brom is old."]
    assert (brom.secrets[0].text, brom.hints[0].text) == (
        "Brom stole the crown.",
        'Never says "okay".',
    )
    al = character(saved("name,bio,backstory,Alias #1,Alias #2\nAl,Tall.,Poor.,A,B\n"))
    assert (al.description, al.aliases) == ("Tall.\nPoor.", ("A", "B"))


def test_agnais_own_character():
    odda = character(
        {
            "name": "Odda",
            "description": "PRIVATE",
            "persona": {"kind": "wpp", "attributes": {"mind": ["dry", "fair"]}},
            "scenario": "A ferry.",
            "sampleChat": "{{char}}: Sit.",
            "systemPrompt": "Be brief.",
        }
    )
    assert (odda.description, odda.example_dialogue, odda.system_prompt) == (
        "mind: dry, fair",
        "Odda: Sit.",
        "Be brief.",
    )
    assert "PRIVATE" not in odda.model_dump_json()
