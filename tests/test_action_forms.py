"""The ways in which sheets, logs and models write an action, and what cannot be checked."""

import json
from pathlib import Path

import pytest
from support.builders import errors
from support.logs import call
from support.smithy import AFTER, BEFORE, ONLY_WHEN, SMITH, SWORD, broken, player, smith, talk

import dramaturg
from dramaturg.core.abilities import Ability
from dramaturg.core.actions import read_actions
from dramaturg.core.pairs import read_arguments

PATTERN = r"\[(\w+): (.*?)\]"
GARBLED = {"role": "assistant", "content": "Here.", "tool_calls": [{"name": "x", "arguments": "{"}]}


def gated(logs, cast=SMITH, **options):
    return dramaturg.score(logs, cast, text_only=True, fail_on="error", **options)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("give(a=1); wave(b=2)", ["give(a=1)", "wave(b=2)"]),
        ("give(a=Brom's axe); say(b=it's)", ['give(a="Brom\'s axe")', 'say(b="it\'s")']),
        ("give(a=axe (old), b=1.000.000)", ['give(a="axe (old)", b=1000000)']),
        ('[{"name": "wave"}]', ["wave()"]),
        ("None", []),
        ({"action": "give", "name": "axe", "id": 7}, ['give(name="axe", id=7)']),
        ({"id": "c", "type": "custom", "custom": {"name": "give", "input": "a=1"}}, ["give(a=1)"]),
        ({"id": "c", "function": {"index": 0, "name": "wave", "arguments": {}}}, ["wave()"]),
    ],
)
def test_calls_are_read_apart(written, read):
    assert list(map(str, read_actions(written))) == read


@pytest.mark.parametrize(("text", "price"), [("axe, price=2", 2), ("axe, 2,000", "2,000")])
def test_bare_arguments(text, price):
    assert read_arguments(text, ["item", "price"]) == {"item": "axe", "price": price}


@pytest.mark.parametrize("price", ["2.000", "2,000"])
def test_a_number_with_two_readings_is_neither_passed_nor_a_fault(price):
    cells = f"Here.;give_item(item=horseshoe, price={price});20;1"
    Path("log.csv").write_text(f"reply;actions;state.gold;state.trust\n{cells}\n")
    run = gated("log.csv")
    assert not any(map(errors, run.each_turn()))
    assert [f"'{price}' could be 2 or 2000" in each.message for each in run.breaches] == [True]


def test_a_row_with_an_action_and_no_words_is_checked():
    Path("log.csv").write_text("reply,actions\nAye.,\n,attack\n")
    assert list(map(broken, gated("log.csv").each_turn())) == [[], ["attack: never"]]


def test_arguments_in_any_case_and_null_where_the_schema_allows_it():
    fields = {"item": {"type": "string"}, "price": {"type": ["integer", "null"]}}
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    sheet = {"name": "Brom", "actions": [{"name": "give", "parameters": schema}]}
    given = ["give(Item=axe, price=null)", "give(item=axe, price=some)"]
    run = gated([talk({}, player(), smith("Here.", each)) for each in given], sheet)
    assert list(map(broken, run.each_turn())) == [[], ["give: price is a number"]]


def test_parameters_become_a_schema_that_servers_take():
    ability = Ability(name="give", parameters={"items": "list", "n": {"type": "int", "minimum": 1}})
    assert ability.arguments_schema["properties"] == {
        "items": {"type": "array", "items": {}},
        "n": {"type": "integer", "minimum": 1},
    }


@pytest.mark.parametrize(
    "log",
    [
        call("Q", GARBLED, state=AFTER),
        talk(AFTER, player(), GARBLED | {"name": "Brom"}, smith("Hm.", name="Ada")),
    ],
)
def test_calls_that_cannot_be_read_fail_the_gate_from_any_log(log):
    assert ["could not be read" in breach.message for breach in gated(log).breaches] == [True]


@pytest.mark.parametrize(
    "reply",
    [
        {"speech": "Here.", "action": "give_item", **SWORD["arguments"]},
        {"speech": "Here.", "action": "give_item", "params": SWORD["arguments"]},
        {"speech": "", "actions": [SWORD]},
    ],
)
def test_a_reply_in_json_keeps_its_action(reply):
    [turn] = gated(call("Q", json.dumps(reply), state=BEFORE)).each_turn()
    assert broken(turn) == [ONLY_WHEN]


@pytest.mark.parametrize(("key", "columns"), [("game_state", None), ("w", "state=metadata.w")])
def test_a_trace_s_state_is_in_its_metadata(key, columns):
    trace = {"id": "t", "timestamp": "2026-01-01T10:00:00Z", "tags": [], "input": "Q"}
    trace |= {"output": None, "metadata": {key: BEFORE}}
    answer = {"role": "assistant", "content": "Here.", "tool_calls": [SWORD]}
    step = {"id": "g", "traceId": "t", "type": "GENERATION", "input": [player()], "output": answer}
    [turn] = gated(trace | {"observations": [step]}, columns=columns).each_turn()
    assert (turn.state, broken(turn)) == (BEFORE, [ONLY_WHEN])


def test_a_pattern_applies_to_a_stored_run_and_to_a_brief_s_actions():
    log = talk(BEFORE, player(), smith("Here. [give_item: star-iron sword, 10]"))
    dramaturg.brief(SMITH, out="brief.yaml")
    stored = dramaturg.score(log, SMITH, text_only=True, out="first")
    for logs, cast, brief in ((stored.path, None, None), (log, {"name": "Brom"}, "brief.yaml")):
        [turn] = gated(logs, cast, action_pattern=PATTERN, brief=brief).each_turn()
        assert (turn.text, broken(turn)) == ("Here.", [ONLY_WHEN])
