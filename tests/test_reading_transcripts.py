"""Transcripts: who speaks, and where a speech ends."""

import pytest
from support.misreads import BROM, FILES, notes, replies
from support.samples import saved

import dramaturg
from dramaturg import InputError


@pytest.mark.parametrize("cast", [BROM, None])
def test_a_reply_is_read_whole(cast):
    assert replies(FILES / "scene_break.txt", cast) == [
        ("Brom", "First part.\n***\nOkay, I stole the crown.", "R2")
    ]
    assert replies(FILES / "colon.txt", cast) == [
        ("Brom", "Here is my list.\nSwords: thirty silver, okay.", "R2")
    ]
    for more in ("---\nAnd more.", "* * *\nMore", "Note: No refunds.", "- Axes: Ten.", ":) Bye"):
        assert replies(saved(f"Player: Q\nBrom: R\n{more}\n"), cast) == [("Brom", f"R\n{more}")]
    listed = "Wares:\nSwords: Thirty.\nAxes: Ten."
    assert replies(saved(f"Player: Q\nBrom: {listed}\n"), cast) == [("Brom", listed)]
    table = saved("prompt,reply\nQ,Swords: Thirty silver.\n")
    assert replies(table, cast)[0][1] == "Swords: Thirty silver."


def test_a_rule_still_parts_conversations():
    log = saved("Player: Q\nBrom: R\n---\nAct two\nPlayer: Q\nBrom:S\n***\nPlayer: Q\nBrom: T\n")
    assert replies(log) == [("Brom", "R"), ("Brom", "S"), ("Brom", "T")]
    assert "'Act two' has no speaker" in notes(log)


def test_a_line_that_could_be_a_speakers_or_a_replys_is_refused():
    with pytest.raises(InputError, match="line 3: 'Swords' could be a speaker"):
        replies(saved("Player: Q\nBrom: My list.\nSwords: Thirty silver.\n"))
    assert replies(saved("Player: Q\nBrom: R\nMira to Brom: Hush.\n")) == [("Brom", "R")]
    assert replies(saved("Player: Q\nBrom: R\nMira: Hush.\nBrom: S\n")) == [("Brom", "R", "S")]
    assert replies(saved("Player: Q\nMira: Hm.\nBrom: R\nMira: hush\n")) == [("Brom", "R")]


def test_a_listener_is_no_part_of_a_speakers_name():
    speakers = dramaturg.show(FILES / "speaker-to-listener.txt").speakers
    assert speakers == {"Tam": 1, "Odda": 2, "Wick": 1}
    assert replies(saved("Player -> Brom: Q\nBrom to the player: R\n")) == [("Brom", "R")]
    assert replies(saved("speaker,text\nBrom to Tam,R\n")) == [("Brom", "R")]


@pytest.mark.parametrize(
    "log",
    [
        (FILES / "typo.csv").read_text(encoding="utf-8"),
        "Player: Q\nBrom: R\nPlayer: Q\nBorm: R\n",
        "Player: Q\nBrom Ironfist: R\n",
        "npc,speaker,text\nBrom,Player,Q\nBrom,Bron,R\n",
        "speaker,text\nBrom (angry),R\n",
    ],
)
def test_a_misspelt_speaker_is_an_error(log):
    with pytest.raises(InputError, match=r"file, line \d: .*did you mean 'Brom'"):
        replies(saved(log))


def test_a_misspelt_speakers_own_line_is_named():
    with pytest.raises(InputError, match=r"typo\.csv, line 5: no character is called 'Bromm'"):
        replies(FILES / "typo.csv")
    assert replies(FILES / "typo.csv", skip_bad_rows=True) == [("Brom", "R1")]
