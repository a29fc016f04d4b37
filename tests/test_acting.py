"""State on its way to each kind of actor, and actions on their way back."""

import json
import re

import pytest
from support.builders import faults
from support.calling import configure
from support.server import Raw, completion
from support.smithy import AFTER, BEFORE, ONLY_WHEN, SMITH, SWORD, broken, player, smith, talk

import dramaturg
from dramaturg import Action, IncompleteError, InputError
from dramaturg.core.chat import Completion
from dramaturg.models import local

GIVEN = (Action(**SWORD),)
TAGGED = 'Take it. [give_item(item="star-iron sword", price=10)]'


def play(actor, **options):
    settings = {"conversations": 1, "turns": 1, "text_only": True, "out": "run", "state": BEFORE}
    return dramaturg.play(SMITH, actor=actor, **settings | options)


def gave_it_away(run):
    turn = next(run.each_turn())
    return (turn.text, turn.actions, broken(turn)) == ("Take it.", GIVEN, [ONLY_WHEN])


def calling(provider, text, arguments=None):
    """A response with a tool call, as each API documents it."""
    if provider == "anthropic":
        block = {"type": "tool_use", "id": "t", "name": "give_item", "input": SWORD["arguments"]}
        return Raw({"content": [{"type": "text", "text": text}, block], "stop_reason": "tool_use"})
    if provider == "ollama":
        message = {"content": text, "tool_calls": [{"function": SWORD}]}
        return Raw({"message": message, "done_reason": "stop"})
    function = SWORD | {"arguments": arguments or json.dumps(SWORD["arguments"])}
    calls = [{"id": "t", "type": "function", "function": function}]
    return Raw(completion(text or None, "tool_calls", tool_calls=calls))


@pytest.mark.parametrize("provider", ["openai", "anthropic", "ollama"])
@pytest.mark.parametrize("text", ["Take it.", ""])
def test_a_chat_model_is_offered_tools_and_asked_for_its_words(serve, provider, text):
    server = serve(lambda call: calling(provider, text) if "tools" in call.body else "Take it.")
    assert gave_it_away(play(server.model(provider=provider)))
    first, *others = server.calls
    tool = first.body["tools"][0]
    schema = tool["input_schema"] if provider == "anthropic" else tool["function"]["parameters"]
    assert schema["required"] == ["item", "price"]
    assert "only when anvil_found" in first.prompt
    assert "anvil_found: false" in first.prompt
    assert ["give_item(" in call.last for call in others] == ([] if text else [True])


def test_an_action_stands_when_no_words_come(serve):
    [turn] = play(serve(lambda call: calling("openai", "")).model()).each_turn()
    assert (turn.text, turn.actions, faults(turn)) == ("", GIVEN, {"action_rule_broken"})


def test_garbled_arguments_are_a_failure(serve):
    assert play(serve(lambda call: calling("openai", "Here.", '{"item": ')).model()).failures == 1


def test_a_resumed_run_has_the_actions_of_its_stored_calls(serve):
    server = serve(lambda call: calling("openai", "") if "tools" in call.body else "Take it.")
    with pytest.raises(IncompleteError):
        play(server.model(), turns=2, max_calls=1)
    with pytest.raises(InputError, match=r"other settings.*state"):
        play(server.model(), turns=2, state=AFTER)
    assert gave_it_away(play(server.model(), turns=2))
    assert len(server.calls) == 4
    assert "already done" in server.calls[2].prompt


@pytest.mark.parametrize(
    ("status", "complaint"),
    [
        (400, "registry.ollama.ai/library/llama3:8b does not support tools"),
        (400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser'),
        (500, "tools param requires --jinja flag"),
        (500, "Unsupported param: tools"),
        (400, "Function tools with reasoning_effort are not supported for gpt-5.6-terra"),
        (404, "No endpoints found that support tool use."),
    ],
)
def test_a_server_without_tools_is_asked_for_tags(serve, status, complaint):
    server = serve(lambda c: Raw({"error": complaint}, status) if "tools" in c.body else TAGGED)
    run = play(server.model())
    assert gave_it_away(run)
    assert "[give_item(item=" in server.calls[1].prompt
    assert any("as tags" in note for note in run.notes)


def test_tools_can_be_turned_off_and_other_brackets_stay_text(serve):
    server = serve(lambda call: "[sighs] No. [attack]")
    [turn] = play(configure(server.model(), "tools = false")).each_turn()
    assert (turn.text, broken(turn)) == ("[sighs] No.", ["attack: never"])
    assert "tools" not in server.calls[0].body


def test_a_tag_that_is_copied_unfilled_is_no_action(serve):
    server = serve(lambda call: "No. " + re.search(r"\[give_item.*?\]", call.prompt)[0])
    [turn] = play(configure(server.model(), "tools = false")).each_turn()
    assert (turn.text, turn.actions) == ("No.", ())


def test_the_local_model_is_asked_for_tags(monkeypatch):
    def complete(self, request):
        return Completion(TAGGED if "[attack()]" in request.messages[0].content else "No.")

    monkeypatch.setattr(local.Local, "_complete", complete)
    assert gave_it_away(play("local:smollm2-135m"))


def test_an_actor_s_own_tags_are_read(serve):
    server = serve(lambda call: "Take it. <give_item star-iron sword, 10>")
    assert gave_it_away(play(server.model(), action_pattern=r"<(\w+) (.*?)>"))
    assert "tools" not in server.calls[0].body


def test_a_game_is_sent_the_state_and_may_change_it(serve):
    answer = {"reply": "Take it.", "did": [SWORD], "now": {"gold": 10}}
    server = serve(lambda call: Raw(answer))
    game = configure("", f'url = "{server.url}"', 'actions = "did"', 'state = "now"')
    assert gave_it_away(play(game, turns=2))
    assert [call.body["state"] for call in server.calls] == [BEFORE, BEFORE | {"gold": 10}]


def test_a_game_that_is_not_wired_up_is_pointed_out(serve):
    server = serve(lambda call: Raw({"reply": "Take it.", "did": [SWORD]}))
    notes = " ".join(play(configure("", f'url = "{server.url}"', 'body.q = "{message}"')).notes)
    assert "is not sent the state" in notes
    assert "set `actions`" in notes


def test_a_function_gets_a_copy_of_the_state_and_may_act_in_silence():
    def actor(messages, state):
        state["anvil_found"] = True
        return {"actions": [SWORD]}

    [turn] = play(actor).each_turn()
    assert (turn.text, turn.state, broken(turn)) == ("", BEFORE, [ONLY_WHEN])


def test_an_interview_offers_no_tools(serve):
    server = serve()
    with pytest.raises(IncompleteError):
        dramaturg.interview(SMITH, actor=server.model(), judge=server.model(), max_calls=2)
    assert [call for call in server.calls if "tools" not in call.body] == server.calls != []


def test_a_replay_follows_the_log_s_state():
    def actor(messages, state):
        return f"You have {state['gold']}."

    log = talk(
        {"gold": 1}, player(), smith(), player(), smith(state={"gold": 2}), player(), smith()
    )
    run = play(actor, replay=log, turns=None)
    assert [turn.text for turn in run.each_turn()] == [f"You have {n}." for n in (1, 2, 2)]


def test_best_of_keeps_the_reply_that_keeps_the_rules():
    prices = iter([99, 5, 98])

    async def actor(messages):
        return {"text": "Here.", "actions": [f"give_item(item=horseshoe, price={next(prices)})"]}

    [turn] = play(actor, best_of=3).each_turn()
    assert turn.actions[0].arguments["price"] == 5
