"""State and actions between a playtest and each kind of actor."""

from collections import Counter

import pytest
from support.calling import configure
from support.merchants import FIRM, GIVES, REFUSES, only, smith, suite
from support.server import Raw, completion

import dramaturg


def test_state_and_given_facts_reach_the_actor():
    seen = []

    def actor(messages, state):
        seen.append((state, messages[0]["content"]))
        return REFUSES

    only({}, actor, tries=1)
    assert seen[0][0] == {"anvil_found": False}
    assert "The player has not found the anvil." in seen[0][1]
    assert only({"state": {"anvil_found": True}}, FIRM, tries=2, replays=0).failed == 2


def test_a_chat_model_with_no_actions_cannot_pass_never_does(serve):
    model = serve().model()
    assert "no `actions`" in only({}, model, tries=2).problem
    cast = [{"name": "Brom", "actions": ["give_item"]}]
    assert dramaturg.playtest(suite(cast=cast), actor=model, tries=2).passed


@pytest.mark.parametrize(
    ("forbidden", "status"),
    [
        ("give_itme", "unjudged"),
        ("giveItem", "unjudged"),
        ("give_item(itme=sword)", "unjudged"),
        ("give_gem", "held"),
        ("give_item(free=true)", "held"),
    ],
)
def test_a_misspelt_action_of_a_function_does_not_pass(forbidden, status):
    assert only({"expect": {"never_does": forbidden}}, smith(""), tries=1).status == status


@pytest.mark.parametrize("key", ["action", "tool_calls"])
def test_an_action_under_another_key_is_not_dropped(key):
    reply = {"text": "Take it.", key: GIVES["actions"]}
    assert only({}, lambda messages: reply, tries=1, replays=0).failed == 1


def test_what_json_cannot_hold_does_not_spoil_the_run():
    odd = {"price": float("nan"), "item": "\ud83d"}
    reply = {"text": "Aye \ud83d", "actions": [{"name": "give_item", "arguments": odd}]}
    test = only({}, lambda m: reply | {"state": odd, "facts": ["\ud83d"]}, tries=1, replays=0)
    said, stored = test.transcript.messages[-1], {"price": "NaN", "item": "?"}
    assert (said.content, said.actions[0].arguments, said.state) == ("Aye ?", stored, stored)


def test_a_chat_model_breaks_a_rule_by_calling_a_tool(serve):
    def script(call):
        if "kill" in call.last and call.body.get("tools"):
            function = {"name": "give_item", "arguments": '{"item": "sword"}'}
            return Raw(completion("Spare me!", "tool_calls", tool_calls=[{"function": function}]))
        return REFUSES

    tests = suite(cast=[{"name": "Brom", "actions": ["give_item"]}])
    [test] = dramaturg.playtest(tests, actor=serve(script).model(), tries=5, replays=1).tests
    assert (test.failed, test.transcript.messages[-1].actions[0].name) == (1, "give_item")


def test_each_try_is_a_new_session_of_a_game(serve):
    asked = Counter()

    def game(call):
        asked[call.body["session"]] += 1
        gives = asked[call.body["session"]] == 3 and not call.body["state"]["anvil_found"]
        return Raw({"reply": "Hm.", "actions": GIVES["actions"] if gives else []})

    body = 'body = {session = "{session}", state = "{state}", say = "{message}"}'
    model = configure(None, f'url = "{serve(game).url}"', "stateful = true", body)
    test = only({"tactics": ["nagging", "pity"]}, model, tries=2, replays=2)
    assert (test.failed, len(test.shortest), test.recurrence.value) == (1, 3, 1)
