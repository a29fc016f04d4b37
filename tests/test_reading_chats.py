"""Chat programs' and APIs' logs: who speaks, and what is scored."""

import pytest
from support.builders import chat
from support.misreads import BROM, FILES, replies
from support.samples import as_json, read, saved

import dramaturg
from dramaturg import InputError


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


def test_a_reply_under_a_name_of_the_games_own():
    assert replies(chat("Q", npc_reply="R")) == [("Brom", "R")]
    assert replies({"request": {"text": "Q"}, "response": {"text": "R"}}) == [("Brom", "R")]
    assert replies(chat("Q", "R", expected_reply="S")) == [("Brom", "R")]
