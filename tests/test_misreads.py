"""Each cell and line is read for what it is, or named as unused, or refused with the cause."""

import json
from pathlib import Path

import pytest
from support.builders import chat
from support.samples import as_json, read, saved

import dramaturg
from dramaturg import InputError
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.personality_tables import read_labels
from dramaturg.formats.reading import Reading
from dramaturg.formats.scale_file import read_scale

FILES = Path(__file__).parent / "misreads"
BROM = FILES / "brom.yaml"


def character(given):
    [found] = Reading().cast(sources_of(given)).characters
    return found


def notes(given, **options):
    return "\n".join(dramaturg.show(given, **options).notes)


def replies(logs, cast=BROM, **options):
    """The scored replies of each conversation, after its character's label."""
    reading = Reading(**options)
    found = reading.conversations(sources_of(logs), reading.cast(sources_of(cast)))
    return [
        (who.label, *(m.content for m in talk.messages if m.role == "assistant" and m.weight))
        for talk, who in found
    ]


def texts(logs, **options):
    return [[text for _, text in messages] for _, messages in read(logs, BROM, **options)]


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


def test_singular_and_numbered_columns_of_a_roster():
    brom = character(FILES / "roster_singular.csv")
    assert [fact.text for fact in brom.facts] == ["Brom has one daughter.", "Brom is old."]
    assert (brom.secrets[0].text, brom.hints[0].text) == (
        "Brom stole the crown.",
        'Never says "okay".',
    )
    al = character(saved("name,bio,backstory,Alias #1,Alias #2\nAl,Tall.,Poor.,A,B\n"))
    assert (al.description, al.aliases) == ("Tall.\nPoor.", ("A", "B"))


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


def test_tool_calls_and_the_system_prompt():
    [(_, messages)] = read(FILES / "anthropic_tools.jsonl", BROM)
    assert [role for role, _ in messages] == ["system", "user", "assistant", "tool", "assistant"]
    assert replies(FILES / "anthropic_tools.jsonl") == [("Brom", "R1")]
    run = dramaturg.score(FILES / "anthropic_system.jsonl", text_only=True)
    assert [turn.character for turn in run.each_turn()] == ["Brom"]
    blocks = chat("Q", "R", system=[{"type": "text", "text": "You are Ada."}])
    blocks["messages"].insert(1, {"role": "assistant", "content": None, "function_call": {"a": 1}})
    assert replies(blocks, None) == [("Ada", "R")]


@pytest.mark.parametrize(
    "response",
    [
        {"response": "R"},
        {"completion": {"choices": [{"text": "R"}]}},
        {"response": {"body": {"choices": [{"message": {"content": "R"}}]}}},
        {"response": {"role": "assistant", "content": [{"type": "text", "text": "R"}]}},
        {"response": {"message": {"role": "assistant", "content": "R"}}},
        {"response": {"candidates": [{"content": {"parts": [{"text": "R"}]}}]}},
        {"output": [{"type": "message", "content": [{"type": "output_text", "text": "R"}]}]},
    ],
)
def test_a_response_beside_the_messages_is_the_reply(response):
    assert replies(chat("Q") | response) == [("Brom", "R")]


def test_each_response_is_scored_once_and_never_guessed():
    assert replies(FILES / "request_response.jsonl") == [("Brom", "R1", "R2 okay")]
    calls = [chat("Q1", response="R1"), chat("Q1", "R1", "Q2", response="R2")]
    assert replies(calls) == [("Brom", "R1", "R2")]
    with pytest.raises(InputError, match="could each be the reply"):
        replies(chat("Q", response="A", output="B"))
    with pytest.raises(InputError, match="'response' should be text"):
        replies(chat("Q", response={"id": 1}))


def test_agnai_speakers_and_forks():
    assert replies(FILES / "agnai-names.json", None, user_name="Tam") == [
        ("Odda", "Two coppers."),
        ("Wick", "And one for the book."),
    ]
    tree = [("Hi.", None), ("Q", "0"), ("R", "1"), ("Q2", "2"), ("Left.", "3"), ("Right.", "3")]
    messages = [
        {"_id": str(n), "msg": text, "parent": parent, "userId": "u" if text[0] == "Q" else None}
        for n, (text, parent) in enumerate(tree)
    ]
    assert replies({"messages": messages, "treeLeafId": "5"}) == [
        ("Brom", "R", "Right."),
        ("Brom", "Left."),
    ]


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


def test_namesakes_are_told_apart_by_their_avatars():
    log = FILES / "tavern-namesakes.jsonl"
    expected = [
        ("Guard (Guard.png)", "I have one son."),
        ("Guard (Guard1.png)", "I have no children."),
    ]
    assert replies(log, None) == expected
    cards = [
        saved(as_json({"name": "Guard", "first_mes": name}), name)
        for name in ("Guard1.png", "Guard.png")
    ]
    assert replies(log, cards) == expected
    assert replies(log, cards[0]) == [("Guard", "I have no children.")]
    with pytest.raises(InputError, match="2 speakers are called 'Guard'"):
        replies(log, {"name": "Guard"})


def test_yarn_is_read_by_node_with_options_as_the_players():
    assert replies(FILES / "ferry.yarn", None) == [("Odda", "Climb in.", "Two coppers.")]
    assert replies(FILES / "yarn-strings.csv", None) == [
        ("Odda", "Two coppers."),
        ("Wick", "I do."),
    ]
    node = "title: A\n---\n// no\nRain.\n-> Pay <<if $x>>\n  Al: [b]Room[/b] \\#4. #line:1\n===\n"
    assert read(saved(node), None) == [
        ("Al", [("system", "Rain."), ("user", "Pay"), ("assistant", "Room #4.")])
    ]


def prompt(book, said):
    shown = dramaturg.show([saved(as_json(book)), {"name": "Al", "greeting": "Hi."}], say=said)
    return [message["content"] for message in shown.characters[0].prompt]


def v3(*entries, **fields):
    return {"spec": "lorebook_v3", "data": {"entries": list(entries), **fields}}


@pytest.mark.parametrize(
    ("decorators", "said", "is_shown"),
    [
        ("@@dont_activate", "cat", False),
        ("@@activate\n@@dont_activate", "dog", True),
        ("@@probability 0", "cat", False),
        ("@@probability 100\n@@probability 0", "cat", True),
        ("@@exclude_keys dog, rat", "cat rat", False),
        ("@@additional_keys dog", "cat", False),
        ("@@additional_keys dog", "cat dog", True),
        ("@@activate_only_after 2", "cat", False),
        ("@@activate_only_every 2", "cat", False),
        ("@@match_partial_word", "catalogue", True),
        ("@@unknown\n@@@dont_activate", "cat", False),
        ("@@role system\n@@@dont_activate", "cat", True),
    ],
)
def test_decorators_decide_whether_lore_is_shown(decorators, said, is_shown):
    system, *_ = prompt(v3({"keys": ["cat"], "content": f"{decorators}\nLORE"}), said)
    assert ("LORE" in system, "@@" in system) == (is_shown, False)


def test_a_decorator_places_lore_or_is_named():
    book = v3({"keys": ["cat"], "content": "@@depth 0\n@@is_greeting 1\nLORE"})
    assert prompt(book, "cat")[-1] == "cat\n\nLORE"
    assert "@@is_greeting, which is not applied" in notes("file")


def test_keys_match_as_in_the_program_that_wrote_them():
    risu = {"type": "risu", "data": [{"key": "drag, wyrm", "content": "LORE"}]}
    agnai = {"kind": "memory", "entries": [{"keywords": ["drag*", "c?t"], "entry": "LORE"}]}
    assert "LORE" in prompt(risu, "Snapdragons!")[0]
    found = ["LORE" in prompt(agnai, said)[0] for said in ("Dragons!", "cut", "Snapdragons!")]
    assert found == [True, True, False]


def test_show_names_the_lore_that_the_budget_drops():
    book = v3(
        {"keys": ["cat"], "content": "Cats purr. " * 5, "priority": 1, "insertion_order": 9},
        {"keys": ["cat"], "content": "Cats hunt. " * 5, "priority": 2, "insertion_order": 1},
        token_budget=20,
    )
    system = prompt(book, "cat")[0]
    assert ("hunt" in system, "purr" in system) == (True, False)
    assert "drops the entry 'Cats purr." in notes(["file", {"name": "Al"}], say="cat")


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
