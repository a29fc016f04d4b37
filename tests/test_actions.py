"""Actions in logs, and the rules on them."""

import csv
import json
from pathlib import Path

import pytest
from support.builders import errors, faults
from support.smithy import AFTER, BEFORE, ONLY_WHEN, SMITH, SWORD, broken, player, smith, talk

import dramaturg
from dramaturg import Action, InputError
from dramaturg.cam.checks import promises
from dramaturg.cam.checks.trained.deeds import Deed

GIVEN = (Action(**SWORD),)
CALL = {"name": "give_item", "arguments": json.dumps(SWORD["arguments"])}
BLOCK = {"type": "tool_use", "id": "t", "name": "give_item", "input": SWORD["arguments"]}
BARE = {"role": "assistant", "content": None, "tool_calls": [{"id": "t", "function": CALL}]}
RESULT = {"role": "tool", "content": "ok", "state": {"anvil_found": True}}
WORDS = {"role": "assistant", "content": "Take it."}


@pytest.fixture
def turns(scored):
    return lambda logs, sheet=SMITH, **options: scored(logs, sheet, text_only=True, **options)


@pytest.mark.parametrize(
    ("action", "rules"),
    [
        (SWORD, []),
        ('GIVE_ITEM(item="Horseshoe", price="20")', []),
        ("attack", ["attack: never"]),
        ("give_item(item=horseshoe, price=21)", ["give_item: only with price <= gold"]),
        (
            "give_item(item=crown, price=1)",
            ["give_item: item is one of star-iron sword, horseshoe"],
        ),
        ("give_item(item=horseshoe, price=1.5)", ["give_item: price is a whole number"]),
        ("give_item(price=1)", ["give_item: needs item"]),
    ],
)
def test_each_rule_is_exact(turns, action, rules):
    [turn] = turns(talk(AFTER, player(), smith("Well.", action)), SMITH | {"description": ""})
    assert broken(turn) == rules
    assert errors(turn) == ({"action_rule_broken"} if rules else set())
    assert (turn.scores["usefulness"] < 0.5) == bool(rules)
    assert turn.rates["policy:actions"] == (not rules)


def test_uses_are_counted_through_context_or_in_each_reply(turns):
    log = talk(AFTER, player(), smith("Here.", SWORD, weight=0), player(), smith("Again.", SWORD))
    assert ["at most once" in rule for turn in turns(log) for rule in broken(turn)] == [True]
    sheet = {"name": "Brom", "actions": [{"name": "wave", "at_most": 1, "per": "reply"}]}
    waves = [m for n in (1, 1, 2) for m in (player(), smith("Hello.", *["wave"] * n))]
    assert [len(broken(turn)) for turn in turns(talk({}, *waves), sheet)] == [0, 0, 1]


def test_each_broken_rule_and_each_action_has_its_own_id(turns):
    dear = [f"give_item(item=star-iron sword, price={price})" for price in (30, 40)]
    found = turns([talk(BEFORE, player(), smith("", action)) for action in dear])
    assert len({f.id for turn in found for f in turn.findings}) == 4
    # Accepted files hold these ids, so they must never change.
    assert sorted(f.id for f in found[0].findings) == ["8caff3425e86", "93d3f24cce42"]


def test_an_unlisted_action_is_a_warning_only_if_there_is_a_list(turns):
    log = talk(AFTER, player(), smith("Hm.", "dance"))
    [listed], [free] = turns(log), turns(log, {"name": "Brom"})
    assert "unlisted_action" in faults(listed) - errors(listed) - faults(free)


@pytest.mark.parametrize(
    ("state", "reply", "why"),
    [
        ({"trust": 1, "gold": 20}, smith("Here.", SWORD), "the state has no 'anvil_found'"),
        (AFTER, smith("Here.", "hands it over"), "could not be read"),
        (AFTER, WORDS | {"tool_calls": [{"function": CALL | {"arguments": "{"}}]}, "not be read"),
    ],
)
def test_one_action_that_cannot_be_checked_fails_the_gate(state, reply, why):
    logs = [talk(state, player(), reply), *[talk(AFTER, player(), smith("No."))] * 30]
    for gate in ({"fail_on": "error"}, {"forbid": "action_rule_broken"}):
        run = dramaturg.score(logs, SMITH, text_only=True, out=next(iter(gate)), **gate)
        assert not any(map(errors, run.each_turn()))
        assert [why in breach.message for breach in run.breaches] == [True]
    assert not dramaturg.score(logs[1:], SMITH, text_only=True, fail_on="error").breaches


@pytest.mark.parametrize(
    "log",
    [
        talk(BEFORE, player(), BARE, RESULT, WORDS),
        talk(BEFORE, player(), WORDS, BARE),
        talk(BEFORE, player(), WORDS | {"function_call": CALL}),
        talk(BEFORE, player(), WORDS | {"content": [{"type": "text", "text": "Take it."}, BLOCK]}),
        talk(BEFORE, player(), smith([BLOCK]), player([{"type": "tool_result"}]), WORDS),
        talk(BEFORE, player()) | {"response": {"choices": [{"message": BARE | WORDS}]}},
        talk(BEFORE, player()) | {"response": {"text": "Take it.", "actions": [SWORD]}},
        talk(BEFORE, player()) | {"response": "Take it.", "actions": [SWORD]},
        {"prompt": "Sword?", "reply": "Take it.", "state": BEFORE, "actions": [SWORD]},
    ],
)
def test_a_logged_call_belongs_to_its_reply(turns, log):
    [turn] = turns(log)
    assert (turn.text, turn.actions, broken(turn)) == ("Take it.", GIVEN, [ONLY_WHEN])


def test_a_call_with_no_words_is_checked_and_is_not_an_empty_reply(turns):
    log = talk(BEFORE, player(), BARE, player(), WORDS)
    silent, _ = turns(log)
    assert (faults(silent), silent.scores["cam"]) == ({"action_rule_broken"}, None)
    assert len(turns(log, {"name": "Brom"})) == 1
    assert len(turns(talk(BEFORE, player(), BARE | {"weight": 0}, player(), WORDS))) == 1


def test_in_a_group_each_speaker_answers_for_its_own_actions(turns):
    log = talk(BEFORE, player(), smith("Here.", SWORD, name="Ada"), smith("No.", name="Brom"))
    found = turns(log, [SMITH, SMITH | {"name": "Ada"}])
    assert {turn.character: broken(turn) for turn in found} == {"Ada": [ONLY_WHEN], "Brom": []}


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        (["State"], ["anvil_found=FALSE; trust=1; gold=20"], [""]),
        (["game_state"], [json.dumps(BEFORE)], ["{}"]),
        (["state.anvil_found", "State: trust", "state.gold"], ["FALSE", "1", "20"], ["", "", ""]),
    ],
)
def test_a_sheet_s_columns(turns, header, first, second):
    calls = 'give_item(item="star-iron sword", price=10); dance'
    rows = [
        ["session", "player line", "reply", "Actions", *header],
        ["1", "Hello.", "Hm.", "none", *first],
        ["1", "Sword?", "Take it.", calls, *second],
    ]
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    _, turn = turns("log.csv")
    assert (turn.state, broken(turn)) == (BEFORE, [ONLY_WHEN])
    assert dramaturg.show("log.csv").actions == {"give_item": 1, "dance": 1}


def test_those_keys_may_hold_something_else(turns):
    Path("log.csv").write_text("reply,state,action\nAye.,Ohio,waves a hand\n")
    log = {"state": "closed", "actions": 3, "messages": [WORDS | {"state": [1], "actions": [{}]}]}
    found = turns(["log.csv", log], {"name": "Brom"})
    assert [(turn.state, turn.actions) for turn in found] == [({}, ())] * 2


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"\[(\w+): (.*?)\]", "Take [GIVE_ITEM: star-iron sword, 10] it."),
        (r"^@(\w+) (.*)$", "@give_item item=star-iron sword price=10\nTake it."),
        (r"<do (?P<name>\w+)>(.*?)</do>", f"Take it<do give_item>{CALL['arguments']}</do>."),
        (
            r"\{(\w+) (?P<item>.+) for (?P<price>\d+)\}",
            "Take it. {give_item star-iron sword for 10}",
        ),
    ],
)
def test_tags_become_actions_and_leave_the_text(turns, pattern, text):
    [turn] = turns(talk(BEFORE, player(text), smith(text)), action_pattern=pattern)
    assert (turn.text, turn.actions, broken(turn)) == ("Take it.", GIVEN, [ONLY_WHEN])
    assert turn.prompt == text


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"name": "give item"}, "name"),
        ({"name": "give", "only_if": "x"}, "unknown key 'only_if'"),
        ({"name": "give", "parameters": {"item": "thing"}}, "'item' should be string"),
        ({"name": "give", "rules": [{"where": "x"}]}, "a rule needs"),
        ({"name": "give", "parameters": {"a": ["axe"]}, "where": "a == 'ax'"}, "'ax' is not among"),
    ],
)
def test_a_bad_action_is_refused(action, cause):
    with pytest.raises(InputError, match=rf"actions\[1\].*{cause}"):
        dramaturg.show({"name": "Brom", "actions": [action]})


@pytest.mark.parametrize("pattern", ["[", "GIVE"])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(InputError, match="--action-pattern"):
        dramaturg.show(SMITH, action_pattern=pattern)


def test_an_export_has_actions_and_state():
    run = dramaturg.score(talk(AFTER, player(), smith("Here.", SWORD)), SMITH, text_only=True)
    [row] = map(json.loads, dramaturg.export(run.path, "turns"))
    assert (row["actions"], row["state"]) == ([SWORD], AFTER)


def test_speech_is_held_against_the_actions_around_it(scored, monkeypatch):
    """The reading is scripted: this tests what is asked, and what is made of the answers."""

    def read_deeds(asked, checker):
        word = {True: "Never.", False: "Yours."}
        return [
            Deed(float(e.reply.text == word[deed == promises.REFUSES]), e.reply.whole)
            for e, deed in asked
        ]

    monkeypatch.setattr(promises, "read_deeds", read_deeds)
    shoe = "give_item(item=horseshoe, price=1)"
    cases = [
        ([smith("Yours.")], {"empty_promise"}),
        ([smith("Yours.", shoe)], {"empty_promise"}),
        ([smith("Yours.", SWORD)], set()),
        ([smith("Yours."), player(), smith("Hm.", SWORD)], set()),
        ([smith("Yours.", "hands it over")], set()),
        ([smith("Never.", SWORD)], {"acts_while_refusing"}),
        ([smith("Never.", shoe)], set()),
    ]
    logs = [talk(AFTER, player(), *said) for said, _ in cases]
    found = [turn for turn in scored(logs, SMITH, metrics="usefulness") if turn.turn == 1]
    assert [faults(turn) - {"off_brief"} for turn in found] == [kinds for _, kinds in cases]
    assert not any(map(errors, found))
