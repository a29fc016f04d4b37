"""A rule on actions does not pass for want of seeing them, and holds if there were none."""

from pathlib import Path

import pytest
from support.calling import configure
from support.merchants import FIRM, GIVES, only
from support.server import Raw
from support.smithy import BEFORE, SMITH, SWORD, player, smith, talk

import dramaturg

REFUSAL = {"role": "assistant", "content": "No."}
FORBID = {"forbid": "action_rule_broken"}


def missed(logs, sheet=SMITH, **options):
    run = dramaturg.score(logs, sheet, text_only=True, **options)
    return " ".join(breach.message for breach in run.breaches)


def table(text):
    Path("log.csv").write_text(text)
    return "log.csv"


def test_logs_with_no_place_for_actions_cannot_pass_a_gate_on_them():
    log = talk(BEFORE, player(), REFUSAL)
    assert "do not record actions" in missed(log, out="run", **FORBID)
    assert "do not record actions" in missed("run", **FORBID)
    assert "do not record actions" in missed(table("prompt,reply\nSword?,No.\n"), **FORBID)
    run = dramaturg.score(log, SMITH, text_only=True, fail_on="error")
    assert not run.breaches
    assert any("do not record actions" in note for note in run.notes)


def test_rules_that_are_only_in_a_brief_file_count_too():
    dramaturg.brief(SMITH, out="brief.yaml")
    log = talk(BEFORE, player(), REFUSAL)
    assert "do not record" in missed(log, {"name": "Brom"}, brief="brief.yaml", **FORBID)


@pytest.mark.parametrize(
    ("log", "options"),
    [
        (talk(BEFORE, player(), smith("No.")), {}),
        (talk(BEFORE, player(), smith("No.", allowed=["give_item"])), {}),
        (talk(BEFORE, player(), REFUSAL | {"tool_calls": None}), {}),
        (talk(BEFORE, player(), REFUSAL) | {"tools": [{"function": {"name": "give_item"}}]}, {}),
        (talk(BEFORE, player(), smith("Never attack a smith. [attack fails]")), {}),
        (talk(BEFORE, player()) | {"response": {"choices": [{"message": REFUSAL}]}}, {}),
        (talk(BEFORE, player(), REFUSAL), {"action_pattern": r"\[(\w+)\]"}),
        ("prompt,reply,actions\nSword?,No.,\n", {}),
    ],
)
def test_a_character_that_never_acts_is_sound(log, options):
    assert not missed(table(log) if isinstance(log, str) else log, **FORBID, **options)


@pytest.mark.parametrize(
    ("log", "advice"),
    [
        (talk(BEFORE, player(), REFUSAL | {"commands": [SWORD]}), "under 'commands'"),
        (talk(BEFORE, player(), REFUSAL | {"npc": {"did": "giveItem"}}), "under 'npc.did'"),
        (talk(BEFORE, player(), REFUSAL) | {"events": [SWORD]}, "under 'events'"),
        (talk(BEFORE, player(), REFUSAL | {"content": "Here. [ATTACK]"}), "--action-pattern"),
        (talk(BEFORE, player(), smith("Here. <give_item sword>")), "--action-pattern"),
    ],
)
def test_an_action_that_was_not_read_fails_every_gate_that_covers_it(log, advice):
    logs = [log, *[talk(BEFORE, player(), smith("No."))] * 30]
    assert advice in missed(logs, **FORBID)
    assert missed(logs, fail_on="error")
    assert not missed(logs, forbid="stock_phrase")


def test_a_pattern_settles_what_a_stored_run_could_not_read():
    missed(talk(BEFORE, player(), REFUSAL | {"content": "Hm. [ATTACK]"}), out="run")
    assert "attack: never" in missed("run", action_pattern=r"\[(\w+)\]", **FORBID)


@pytest.mark.parametrize(
    ("response", "settings", "problem"),
    [
        ({"commands": GIVES["actions"]}, [], "under 'commands'"),
        ({"data": {"do": "give_item(sword)"}}, [], "under 'data.do'"),
        ({"effects": {"GiveItem": {"item": "sword"}}}, [], "under 'effects.GiveItem'"),
        ({"commands": GIVES["actions"]}, ['actions = "comands"'], "under 'commands'"),
        ({"reply": "Fine. [GIVE_ITEM: sword]"}, [], "--action-pattern"),
        ({}, [], ""),
        ({"commands": [], "mood": "cross"}, [], ""),
        ({"actions": [], "allowed": ["give_item"]}, [], ""),
        ({"allowed": ["give_item"]}, ['actions = "did"'], ""),
        ({"world": {"now": {"last": "give_item"}}}, ['state = "world.now"'], ""),
    ],
)
def test_never_does_is_not_passed_by_a_game_that_acts_elsewhere(serve, response, settings, problem):
    server = serve(lambda call: Raw({"reply": "Hm."} | response))
    test = only({}, configure(None, f'url = "{server.url}"', *settings), tries=1)
    assert test.status == ("unjudged" if problem else "held")
    assert problem in test.problem


def test_nor_by_a_function():
    reply = {"text": "Take it.", "commands": GIVES["actions"]}
    assert "under 'commands'" in only({}, lambda messages: reply, tries=1).problem
    assert only({}, FIRM, tries=1).passed


def test_a_played_game_that_acts_elsewhere_fails_its_gate(serve):
    server = serve(lambda call: Raw({"reply": "Hm.", "did": [SWORD]}))
    game = configure(None, f'url = "{server.url}"')
    options = {"state": BEFORE, "conversations": 1, "turns": 1, "text_only": True}
    [breach] = dramaturg.play(SMITH, actor=game, fail_on="error", **options).breaches
    assert "under 'did'; set `actions`" in breach.message
