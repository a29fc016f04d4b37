"""Calls are joined into conversations, in which each reply is scored once."""

import json
import random

import pytest
from support.logs import call, found_in, talks

import dramaturg
from dramaturg.core.errors import InputError

CAST = [{"name": "Odda"}, {"name": "Wick"}]


def marked(texts):
    return [f"> {text}" if n % 2 else text for n, text in enumerate(texts)]


@pytest.mark.parametrize("has_sessions", [False, True])
@pytest.mark.parametrize("window", [3, 4, 7, 99])
def test_interleaved_players_with_a_window_retries_and_a_changing_prompt(window, has_sessions):
    chance = random.Random(window)
    players = [["Hello.", "Mind the rope."] for _ in range(12)]
    for p, texts in enumerate(players):
        for n in range(6):
            texts += [f"Line {n} of {p}.", chance.choice(["Aye.", f"Reply {n} to {p}."])]
    turns = [p for p in range(12) for _ in range(7)]
    chance.shuffle(turns)
    log, ends = [], [0] * 12
    for n, p in enumerate(turns):
        ends[p] += 2
        *asked, reply = players[p][: ends[p]][-window - 1 :]
        own = {"prompt": f"It is {n} o'clock."} | ({"session_id": p} if has_sessions else {})
        if ends[p] > 2 and chance.random() < 0.3:
            # With the same past, a second answer could as well be to another player.
            dropped = ["Dropped."] * (has_sessions or ends[p] > 4)
            log.append(call(*asked, chance.choice([*dropped, {"error": "busy"}]), **own))
        log.append(call(*asked, reply, **own))
    assert sorted(talks(log)) == sorted(map(marked, players))


def test_a_retry_is_an_alternative_and_a_failure_is_counted():
    log = [call("Q", "A", session="s"), call("Q", "B", session="s")]
    log += [call("Q", "A", "Q2", {"error": "busy"}, session="s")]
    log += [call("Q", "A", "Q2", "Q3", "C", session="s")]
    log[-1]["request"]["messages"] = [
        {"role": "assistant" if text == "A" else "user", "content": text}
        for text in ("Q", "A", "Q2", "Q3")
    ]
    assert talks(log) == [["Q", "> A", "Q2", "> unavailable", "Q3", "> C"]]
    [(talk, _)] = found_in(log)
    assert [other.text for other in talk.messages[1].dramaturg.alternatives] == ["B"]


def test_what_forks_share_is_scored_once():
    log = [call("Q", "A"), call("Q", "A", "Left?", "L"), call("Q", "A", "Right?", "R")]
    assert talks(log) == [["Q", "> A", "Left?", "> L"], ["Q", "A", "Right?", "> R"]]


def test_a_history_that_the_program_has_changed():
    long = "The river is high today, and the rope is wet."
    trimmed = [call("Q", f"{long} And th"), call("Q", f"Odda: {long}", "Q2", "B")]
    assert talks(trimmed) == [["Q", f"> {long} And th", "Q2", "> B"]]
    with_notes = [call("Notes: x. Q", long), call("Q", long, "Notes: y. Q2", "B")]
    assert talks(with_notes) == [["Notes: x. Q", f"> {long}", "Notes: y. Q2", "> B"]]
    reworded = [
        call("Q", "A"),
        call("Q", "A", "Q2", "B"),
        call("Q", "A", "Q2", "(B?!x)", "Q3", "C"),
    ]
    assert talks(reworded) == [marked(["Q", "A", "Q2", "B", "Q3", "C"])]


def test_an_example_in_every_prompt_is_scored_once():
    log = [call("Eg", "Example.", "Q", "A"), call("Eg", "Example.", "Q2", "B")]
    assert talks(log) == [["Eg", "> Example.", "Q", "> A"], ["Eg", "Example.", "Q2", "> B"]]
    assert talks([each | {"session": "s"} for each in log]) == [
        marked(["Eg", "Example.", "Q", "A", "Q2", "B"])
    ]


def test_sessions_that_say_the_same_stay_apart_and_made_up_ones_do_not():
    log = [call("Q", "A"), call("Q", "A", "Q2", "B")]
    twice = [each | {"session_id": name} for each in log for name in "xy"]
    assert [talk.id for talk, _ in found_in(twice)] == ["x", "y"]
    assert len(talks([each | {"session_id": n} for n, each in enumerate(log)])) == 1


def test_each_conversation_finds_its_character():
    log = [
        call("Q", "A", prompt="You are Odda. Wick is your brother.", session="s"),
        call("Q", "B", prompt="Speak as Wick.", session="s"),
        call("Q", "C", prompt="You are Hale, who knows Odda.", session="s"),
        call("Q", "D", prompt="Sum up the talk.", session="s"),
        call("Q2", "E", prompt="You are Odda.", session="s"),
    ]
    assert [(c.name, len(talk.messages)) for talk, c in found_in(log, CAST)] == [
        ("Odda", 5),
        ("Wick", 3),
    ]
    named = call("Q", "A", who={"tag": "Wick"})
    with pytest.raises(InputError, match="--columns character=PATH"):
        found_in(named, CAST)
    assert found_in(named, CAST, columns="character=who.tag")[0][1].name == "Wick"
    assert found_in(call("Q", "A", metadata={"npc": "Wick"}), CAST)[0][1].name == "Wick"


def test_a_reply_in_json_gives_its_speech_and_actions():
    reply = json.dumps({"speech": "Here.", "action": {"name": "give"}})
    log = [call("Q", reply), call("Q", reply, "Q2", '```json\n{"speech": "Go."}\n```')]
    assert talks(log) == [["Q", "> Here.give()", "Q2", "> Go."]]
    odd = call("Q", '{"mood": "dry", "bark": "Off!"}')
    with pytest.raises(InputError, match=r"no speech among mood, bark.*--columns text=KEY"):
        talks(odd)
    assert talks(odd, columns="text=bark") == [["Q", "> Off!"]]


def test_a_long_conversation_needs_no_recursion():
    texts = [f"Line {n}." for n in range(4000)]
    log = [call(*texts[max(0, n - 4) : n]) for n in range(2, len(texts) + 1, 2)]
    assert talks(log) == [marked(texts)]


def test_a_joined_log_is_scored():
    log = [call("Q", "Aye.", state={"gold": 1}), call("Q", "Aye.", "Q2", "No.", state={"gold": 2})]
    [(talk, _)] = found_in(log)
    assert [talk.state_at(n) for n in (1, 3)] == [{"gold": 1}, {"gold": 2}]
    assert dramaturg.score(log, CAST[0], text_only=True, out="run").to_dict()["turns"] == 2


def test_where_no_history_is_sent_a_like_request_is_another_turn():
    log = [call("Hello.", reply, session="s") for reply in ("Hm.", "Go away.")]
    assert talks(log) == [["Hello.", "> Hm.", "Hello.", "> Go away."]]


def test_any_model_s_thinking_is_taken_out_of_a_logged_call():
    log = [call("Q", "[THINK]Be curt.[/THINK]No."), call("Q", "No.", "Q2", "Plan.</think>Go.")]
    assert talks(log) == [["Q", "> No.", "Q2", "> Go."]]
