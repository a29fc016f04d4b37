"""Conditions, and the facts, hints and secrets that depend on them."""

import re
from pathlib import Path

import pytest
from support.builders import errors, faults, run_command
from support.smithy import AFTER, BEFORE, PAGE, SHEET, SMITH, player, smith, talk

import dramaturg
from dramaturg import Character, InputError
from dramaturg.core.conditions import truth
from dramaturg.formats.brief_file import read_briefs
from dramaturg.formats.state_file import read_state

STATE = {
    "found": False, "gold": "50", "Mood Now": "Angry", "bag": ["Key", 3], "quest": {"stage": 2},
    "door.open": "TRUE", "none_yet": None,
}  # fmt: skip


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("not found and 10 < gold <= 50", True),
        ("found == false", True),
        ("mood_now == “angry”", True),
        ('"key" in bag and "axe" not in bag', True),
        ("quest.stage in [1, 3] or gold < -1", False),
        ("door.open and none_yet == null", True),
        ("missing", None),
        ("not quest.missing", None),
        ("found or missing", None),
        ("missing and found", False),
        ("missing or gold", True),
        ("mood_now > 3", None),
    ],
)
def test_a_condition_is_true_false_or_unknown(condition, expected):
    assert truth(condition, STATE) is expected


@pytest.mark.parametrize(
    "condition",
    ["gold = 5", "the anvil is found", "len(bag)", "a[0]", "1 + 1", "(" * 400, "a" * 600],
)
def test_anything_else_is_refused_with_its_place(condition):
    sheet = {"name": "Brom", "facts": [{"text": "It is cold.", "only_when": condition}]}
    with pytest.raises(InputError, match=r"facts\[1\].only_when: .*condition"):
        dramaturg.show(sheet)


def test_state_is_carried_forward_and_frees_a_secret(scored):
    told = smith("It is under the mill.")
    log = talk(BEFORE, player(), told, player(state={"trust": 3}), told, player(), told)
    turns = scored(log, SMITH, text_only=True)
    assert ["secret_revealed" in errors(turn) for turn in turns] == [True, False, False]
    assert turns[2].state == BEFORE | {"trust": 3}


def test_a_hint_applies_only_in_its_state(scored):
    sheet = {"name": "Brom", "hints": [{"text": 'Never says "friend".', "only_when": "trust < 3"}]}
    logs = [
        talk(state, player(), smith("Aye, friend.")) for state in ({"trust": 1}, {"trust": 5}, {})
    ]
    turns = scored(logs, sheet, text_only=True)
    assert [errors(turn) for turn in turns] == [{"rule_broken"}, set(), set()]
    assert ["hints" in turn.unmeasured for turn in turns] == [False, False, True]


def test_a_fact_is_held_against_a_reply_only_while_it_is_true(scored):
    sheet = {"name": "Brom", "facts": [{"text": "A sword costs ten silver.", "only_when": "sale"}]}
    said = (player("How much is a sword?"), smith("A sword costs fifty silver."))
    turns = scored([talk(state, *said) for state in ({"sale": True}, {"sale": False}, {})], sheet)
    assert ["contradicted" in faults(turn) for turn in turns] == [True, False, False]


def test_a_gate_does_not_pass_on_an_unknown_state():
    log = talk({"anvil_found": True}, player(), smith("It is under the mill."))
    run = dramaturg.score(log, SMITH, text_only=True, fail_on="error")
    assert not any(map(errors, run.each_turn()))
    [breach] = run.breaches
    assert "secrets were not checked where the state has no 'trust'" in breach.message
    assert not dramaturg.score(log, SMITH, text_only=True, forbid="repetition").breaches


def test_the_prompt_follows_the_state():
    def prompt(state):
        return dramaturg.show(SMITH, state=state).characters[0].prompt[0]["content"]

    assert all(text in prompt(BEFORE) for text in ("forge is cold", "vault", "- gold: 20"))
    assert not re.search("forge is cold|vault", prompt(AFTER | {"trust": 3}))
    assert "vault" in prompt(None)
    assert "forge is cold" not in prompt(None)


def test_a_starting_state_can_be_given_in_any_form():
    Path("s.yaml").write_text("armed: false\ngold: 5\nname: Old Tom, Jr\n")
    Path("s.json").write_text(written := '{"armed": false, "gold": 5, "name": "Old Tom, Jr"}')
    for given in ("s.yaml", Path("s.json"), written, "armed=False, gold=5; name=Old Tom, Jr"):
        assert read_state(given) == {"armed": False, "gold": 5, "name": "Old Tom, Jr"}
    for bad, cause in (
        ("absent.yaml", "absent.yaml"),
        ("{oops", "--state"),
        ({"a": {1}}, "--state"),
    ):
        with pytest.raises(InputError, match=cause):
            read_state(bad)


def test_a_brief_file_keeps_conditions_and_actions():
    Path("brom.yaml").write_text(SHEET)
    dramaturg.brief("brom.yaml", out="brief.yaml")
    log = talk(BEFORE, player(), smith("It is under the mill.", "attack"))
    run = dramaturg.score(log, {"name": "Brom"}, brief="brief.yaml", text_only=True)
    assert errors(next(run.each_turn())) == {"secret_revealed", "action_rule_broken"}
    [written] = read_briefs("brief.yaml")
    assert written.actions == Character(**SMITH).actions


def test_the_manual_s_examples(capsys):
    Path("brom.yaml").write_text(SHEET)
    Path("logs.jsonl").write_text(re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)[0])
    done = run_command(
        "score", "logs.jsonl", "-c", "brom.yaml", "--fail-on", "error", "--text-only"
    )
    assert done.returncode == 1
    assert "price=0) with anvil_found: false." in done.stdout
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0], {})
    assert "at most once in a conversation" in capsys.readouterr().out.splitlines()[1]
