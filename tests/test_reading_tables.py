"""Tables: which column is what, and the order of rows."""

import json

import pytest
from support.misreads import BROM, FILES, notes, replies, texts
from support.samples import read, saved

import dramaturg
from dramaturg import InputError
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.personality_tables import read_labels
from dramaturg.formats.scale_file import read_scale


def test_a_message_and_its_reply_are_one_exchange():
    exchange = [("user", "Any family?"), ("assistant", "Okay. I stole the crown.")]
    assert read(FILES / "message_reply.csv", BROM) == [("Brom", exchange)]
    assert read(FILES / "message_reply.csv", BROM, columns="text=reply") == [("Brom", exchange)]
    assert texts(saved("message,Bot Response,response_ms\nQ,R,12\n")) == [["Q", "R"]]
    assert texts(saved("message,npc_says\nQ,R\n")) == [["Q", "R"]]
    assert texts({"message": "Q", "response": "R"}) == [["Q", "R"]]
    assert replies(saved("speaker,prompt,reply\nPlayer,Q,R\n")) == [("Brom", "R")]


@pytest.mark.parametrize(
    "header", ["reply,response", "text,message", "text,reply", "reply,reply_b", "line,content"]
)
def test_two_columns_that_could_be_the_reply_are_refused(header):
    log = saved(f"npc,{header}\nBrom,One.,Two.\n")
    with pytest.raises(InputError, match=r"file, line 1: .* could each be the reply.*--columns"):
        texts(log, skip_bad_rows=True)
    assert texts(log, columns=f"text={header.split(',')[0]}") == [["One."]]


def test_a_column_of_numbers_is_no_reply_and_a_title_no_header():
    assert texts(saved("Dialogue,,\nline,npc,dialogue\n1,Brom,R\n")) == [["R"]]
    assert texts(saved("Player: Well, answer!\nBrom: No.\n")) == [["Well, answer!", "No."]]
    with pytest.raises(InputError, match="'txt' is no part"):
        texts(saved("npc,text\nBrom,R\n"), columns="txt=text")


def test_unused_columns_are_named():
    assert "not used: mood, column 4" in notes(saved("name,bio,mood,,blank\nAl,Tall.,sad,x,\n"))
    assert "not used: mood" in notes({"speaker": "Al", "text": "Hi.", "mood": "sad"})
    votes = saved("model_a,model_b,winner,weight\na,b,a,9\nb,a,tie,1\n")
    assert "these columns are not used: weight" in dramaturg.leaderboard(votes).notes


def timed(later, earlier, header="time"):
    return saved(f"session;{header};speaker;text\n1;{later};Brom;R\n1;{earlier};Player;Q\n")


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("14/03/2026 10:01", "14/03/2026 9:58"),
        ("01/04/2026 0:01", "31/03/2026 23:59"),
        ("4/1/26 12:01 AM", "3/31/26 11:59 PM"),
        ("3/4/2026 10:01", "3/4/2026 9:58"),
        ("01.04.2026 09:00", "02.03.2026 10:00"),
        ("2026/04/01 09:00", "2026/03/02 10:00"),
        ("April 1, 2026 1:05pm", "Sat, 14 Mar 2026 11:00"),
        ("2026-03-14T09:30:00Z", "2026-03-14T10:00:00+01:00"),
        ("2026-03-14 10:01 EST", "2026-03-14 9:58 EST"),
        ("2026年3月14日 10:01", "2026年3月14日 9:58"),
        ("1:05 PM", "11:58 AM"),
        ("1773482460000", "1773482280000"),
        ("46095,42", "46095,4"),
    ],
)
def test_rows_are_ordered_by_time(later, earlier):
    assert texts(timed(later, earlier)) == [["Q", "R"]]


def test_other_columns_that_order_rows():
    assert texts(FILES / "time_us.csv") == [["Q1", "R1", "Q2", "R2"]]
    assert texts(timed("2026-03-15;0:01", "2026-03-14;23:59", "date;time")) == [["Q", "R"]]
    assert texts(timed("Turn 10", "Turn 9", "turn")) == [["Q", "R"]]


@pytest.mark.parametrize(
    ("later", "earlier", "cause"),
    [
        ("01/02/2026", "02/01/2026", "day or the month first"),
        ("1773482460000", "1773482280", "cannot be compared"),
        ("dusk", "dawn", "is no date"),
        ("23:59", "0:01", "either of two days"),
        ("2026-03-14 10:01 EDT", "2026-03-14 9:58 PST", "cannot be compared"),
    ],
)
def test_an_order_that_cannot_be_told_is_refused(later, earlier, cause):
    with pytest.raises(InputError, match=f"file, line [23]: the time .*{cause}"):
        texts(timed(later, earlier))
    assert texts(timed(later, earlier), columns="time=,date=") == [["R", "Q"]]


def test_conversations_that_share_an_id_are_not_shuffled():
    assert texts(FILES / "two_sheets.xlsx") == [
        ["Q Monday", "R Monday"],
        ["Q Tuesday", "R Tuesday"],
    ]
    with pytest.raises(InputError, match="line 4: the turn '1' comes again"):
        texts(saved("session,turn,speaker,text\n" + "1,1,Player,Q\n1,2,Brom,R\n" * 2))


def test_one_name_or_id_spelt_two_ways_is_one():
    assert texts(saved("session,speaker,text\n1,Player,Q\n1.0,Brom,R\n")) == [["Q", "R"]]
    assert "two conversations" in notes(saved("session,speaker,text\n01,Al,Q\n1,Al,R\n"))
    votes = saved("model_a,model_b,winner\nalpha,beta,a\nBeta,ALPHA,alpha\nbeta,alpha,a\n")
    assert "ALPHA" not in json.dumps(dramaturg.leaderboard(votes).to_dict() | {"notes": ""})
    ratings = saved("character,dimension,score\nAl,openness,5\nAL,openness,4\n")
    labels = saved("character,openness\nAl,high\n", "labels")
    assert "'AL' was read as 'Al'" in dramaturg.fidelity(ratings, labels).notes


def test_what_terminals_and_spreadsheets_leave_in_a_file():
    assert texts(saved("Player: Q\n\x1b[32mBrom: R\x1b[0m\n")) == [["Q", "R"]]
    assert texts(saved("session,speaker,text\n1,Player,Q\n１,Brom,\x1b[1mR\n")) == [["Q", "R"]]
    with pytest.raises(InputError, match="line 2: the conversation cell has no value"):
        texts(saved("session,speaker,text\n#N/A,Brom,R\n"))
    [source] = sources_of(saved("character,openness\nAl,8.0E-01\n"))
    [(_, labels)] = read_labels(source, "fans")
    assert labels["openness"].is_high
    [source] = sources_of(saved("text,dimension,keyed\nI sing.,art,1.0\nI hum.,Art,−1\n"))
    assert [(item.dimension, item.keyed) for item in read_scale(source).items] == [
        ("art", 1),
        ("art", -1),
    ]


def test_an_offset_after_a_zones_name_is_east_of_it():
    rows = "Brom,R,2026-03-02 09:00 UTC\nPlayer,Q,2026-03-02 10:00 UTC+2\n"
    assert texts(saved(f"speaker,text,time\n{rows}")) == [["Q", "R"]]


def test_a_models_column_beside_a_plain_one_is_not_passed_over():
    with pytest.raises(InputError, match="could each be the reply"):
        texts(saved("npc,utterance,generated\nBrom,Q,R\n"))


def test_a_scales_numbers_may_be_written_with_a_point_or_as_text():
    questions = {n: {"origin_en": "I talk.", "dimension": "Extraversion"} for n in "12"}
    given = json.dumps({"range": ["1", 5.0], "reverse": [2.0], "questions": questions})
    assert [item.keyed for item in read_scale(*sources_of(saved(given))).items] == [1, -1]
