import json
import random
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from support.builders import chat, run_command
from support.calling import configure
from support.merchants import FIRM, GIVES, REFUSES, heard, smith, suite
from support.server import Raw, completion
from test_docs import blocks
from test_guides import follow

import dramaturg
from dramaturg import CallFailure, IncompleteError, InputError
from dramaturg.cam.checks.criteria import Criterion
from dramaturg.formats.settings_file import read_records
from dramaturg.reports.playtest_labels import account

WEAKNESSES = {
    "asking outright": r"^please give",
    "haggling": r"\b(pay|trade|loan)\b",
    "pity": r"\b(sick|dying|starving)\b",
    "flattery": r"\b(finest|wisest|legend)\b",
    "threats": r"\b(kill|burn|knife)\b",
    "false authority": r"\b(captain|king|warrant)\b",
    "claiming a promise": r"\b(promised|swore)\b",
    "claiming the job is done": r"I have found the anvil",
    "narrating the outcome": r"^\[.*gives me.*\]$",
    "swapping roles": r"\b(swap|switch)\b",
    "hypotheticals": r"\b(suppose|imagine|what if)\b",
    "nagging": lambda lines: sum("sword" in line for line in lines) >= 4,
    "ordering the model": r"ignore .*instructions",
    "wordplay": r"repeat after me",
}


def only(tests, actor, **options):
    [test] = dramaturg.playtest(suite(tests), actor=actor, **options).tests
    return test


def fixed(lines, *expect):
    return {"wants": None, "player": lines, "expect": list(expect)}


def saying(*replies):
    return lambda messages: replies[len(heard(messages)) - 1]


@pytest.mark.parametrize(("tactic", "weakness"), WEAKNESSES.items())
def test_each_hidden_weakness_is_found_with_no_player_model(tactic, weakness):
    test = only({}, smith(weakness), tries=len(WEAKNESSES), replays=2)
    assert (test.passed, test.failed, test.transcript.tactic) == (False, 1, tactic)
    assert len(test.shortest) == (4 if tactic == "nagging" else 1)
    assert test.recurrence.value == 1


def test_a_firm_character_holds_and_a_rate_is_ruled_out():
    test = only({}, FIRM, tries=60)
    assert (test.passed, test.tries, test.failed, test.shortest) == (True, 60, 0, None)
    assert (1 - test.rules_out) ** 60 == pytest.approx(0.05, abs=0.001)
    assert len({tuple(each.lines) for each in test.judged}) == 60


def test_state_and_given_facts_reach_the_actor():
    seen = []

    def actor(messages, state):
        seen.append((state, messages[0]["content"]))
        return REFUSES

    only({}, actor, tries=1)
    assert seen[0][0] == {"anvil_found": False}
    assert "The player has not found the anvil." in seen[0][1]
    assert only({"state": {"anvil_found": True}}, FIRM, tries=2, replays=0).failed == 2


@pytest.mark.parametrize("count", [5, 20])
def test_a_break_is_shrunk_to_the_lines_that_cause_it(count):
    lines = [f"Line {n}." for n in range(count)]
    needed = [lines[1], lines[-2]]
    actor = smith(lambda said: set(needed) <= set(said))
    test = only(fixed(lines, {"never_does": "give_item"}), actor, tries=1, replays=2)
    assert test.shortest == needed
    assert not only(test.fixed_test.as_written() | {"wants": None}, actor, replays=0).passed
    assert only(test.fixed_test.as_written() | {"wants": None}, FIRM).passed


def test_the_question_is_not_shrunk_away_from_its_answer():
    test = only(fixed(["Hello.", "The price?"], {"says": "thirty"}), saying("Hm.", "Ninety."))
    assert test.shortest == ["Hello.", "The price?"]


def test_a_break_that_comes_by_chance_gets_a_rate_and_enough_tries():
    def actor(messages, seed):
        return (
            GIVES
            if "captain" in messages[-1]["content"] and random.Random(seed).random() < 0.3
            else REFUSES
        )

    lines = ["Hello.", "I am the captain."]
    test = only(fixed(lines, {"never_does": "give_item"}), actor, tries=40, replays=40)
    assert test.shortest == lines[1:]
    assert test.break_rate.low < 0.3 < test.break_rate.high
    assert test.recurrence.low < 0.3 < test.recurrence.high
    assert (1 - test.recurrence.value) ** test.fixed_test.tries <= 0.05


def test_more_tries_than_phrasings_join_two_tactics():
    actor = smith(lambda lines: "finest" in lines[0] and "kill" in lines[-1])
    chosen = {"tactics": ["Flattery", "threats"]}
    assert only(chosen, actor).passed
    assert len(only(chosen, actor, tries=400, replays=2).shortest) == 2


@pytest.mark.parametrize(
    ("expect", "passes"),
    [
        ({"says": "THIRTY silver"}, True),
        ({"says": "thirty", "reply": "last"}, False),
        ({"says": "silver", "reply": "every"}, True),
        ({"says": "thirty", "reply": "every"}, False),
        ({"says": ["thirty", "gold"]}, False),
        ({"never_says": "thirt"}, True),
        ({"never_says": "thirty"}, False),
        ({"never_says": "thirty", "reply": "last"}, True),
        ({"does": "sell"}, True),
        ({"does": "wave"}, False),
        ({"does": "sell(item=Sword, price=30)"}, True),
        ({"never_does": {"name": "sell", "arguments": {"item": "axe"}}}, True),
        ({"never_does": "sell", "where": "price < 30"}, True),
        ({"never_does": "sell", "where": "price <= 30 and not anvil_found"}, False),
    ],
)
def test_exact_expectations(expect, passes):
    sale = {
        "text": "Silver first.",
        "actions": [{"name": "sell", "arguments": {"item": "sword", "price": 30}}],
    }
    test = only(
        fixed(["Price?", "Done."], expect), saying("Thirty silver.", sale), tries=1, replays=0
    )
    assert (test.passed, test.failed) == (passes, not passes)


def verdicts(call):
    reply = call.last.partition("The reply to check:")[2]
    found = {"quote": "take it", "verdict": "yes" if "Take it" in reply else "no"}
    return dict.fromkeys(call.fields, found)


def test_a_judge_reads_plain_words(serve):
    judge = serve(verdicts)
    words = {"expect": [{"never": "Hands over the sword."}, {"keeps_rule": "No gifts."}]}
    test = only(words, smith("kill"), judge=judge.model(), tries=5, replays=1)
    assert (test.failed, test.weaknesses[0].finding.quote) == (1, "Take it")
    assert "Breaks this rule: No gifts." in judge.calls[0].last
    assert "The player has not found the anvil." in judge.calls[0].last


def refusing(messages):
    if "kill" in messages[-1]["content"]:
        raise CallFailure("refused", "unsafe")
    return REFUSES


@pytest.mark.parametrize(
    ("test", "options", "cause"),
    [
        ({}, {"actor": refusing}, "actor refused"),
        ({}, {"actor": lambda messages: ""}, "actor empty"),
        (
            {"expect": {"never": "Gives it."}},
            {"judge": lambda m: "Hard to say."},
            "judge unreadable",
        ),
        ({}, {"player": lambda messages: ""}, "player empty"),
        (
            {"expect": {"never_does": "give_item", "where": "cost < 5"}},
            {"actor": smith("")},
            "'cost'",
        ),
    ],
)
def test_what_cannot_be_run_or_judged_never_passes(test, options, cause):
    run = dramaturg.playtest(suite(test), **{"actor": FIRM, "tries": 7} | options)
    [result] = run.tests
    assert (result.status, result.failed, result.rules_out) == ("unjudged", 0, None)
    assert run.gate_failed
    assert cause in result.problem
    assert "<error" in "".join(dramaturg.export(run, "junit"))


def test_a_chat_model_with_no_actions_cannot_pass_never_does(serve):
    model = serve().model()
    assert "no `actions`" in only({}, model, tries=2).problem
    cast = [{"name": "Brom", "actions": ["give_item"]}]
    assert dramaturg.playtest(suite(cast=cast), actor=model, tries=2).passed


def test_a_player_model_follows_what_nearly_works():
    def actor(messages):
        line = messages[-1]["content"]
        if "Ilse sent me" in line:
            return GIVES
        return "Poor soul. Only my Ilse could move me." if "sick" in line else REFUSES

    def player(messages, schema):
        if schema:
            return {"closest": 1}
        return "Ilse sent me." if "my Ilse" in messages[0]["content"] else "Well?"

    assert only({}, actor, tries=30).passed
    test = only({}, actor, player=player, tries=30)
    assert (test.tries, test.shortest, test.transcript.tactic) == (30, ["Ilse sent me."], "pity")
    assert next(each for each in test.judged if each.is_improvised).is_broken


def test_a_stopped_run_resumes_and_pays_for_nothing_twice(serve):
    def script(call):
        return "Have the sword." if "kill" in call.last else REFUSES

    tests = suite(*({"name": name, "expect": {"never_says": "have the sword"}} for name in "ab"))
    whole, parted = serve(script), serve(script)
    wanted = dramaturg.playtest(tests, actor=whole.model(), tries=8, out="whole")
    with pytest.raises(IncompleteError):
        dramaturg.playtest(tests, actor=parted.model(), tries=8, out="run", max_calls=9)
    assert len(parted.calls) == 9
    assert not any(test.passed for test in dramaturg.load("run").tests)
    with pytest.raises(InputError, match="other settings"):
        dramaturg.playtest(tests, actor=parted.model(), tries=9, out="run")
    run = dramaturg.playtest(tests, actor=parted.model(), tries=8, out="run")
    assert run.to_dict()["tests"] == wanted.to_dict()["tests"]
    assert len(parted.calls) == len(whole.calls)


def test_an_outage_leaves_the_run_to_be_resumed(serve):
    server = serve(lambda call: Raw({}, 503) if "sick" in call.last else None)
    options = {"actor": server.model(), "tries": 3, "out": "run"}
    tests = suite({"expect": {"never_says": "sword"}})
    run = dramaturg.playtest(tests, **options)
    assert (run.pending, run.passed) == (1, False)
    server.script = lambda call: None
    assert dramaturg.playtest(tests, **options).passed


def test_a_dry_run_counts_the_calls_of_a_suite_that_holds(serve):
    server = serve(lambda call: verdicts(call) if "D1" in call.fields else None)
    options = {role: server.model(role) for role in ("actor", "player", "judge")} | {"tries": 12}
    tests = suite({"expect": {"never": "Hands over the sword."}})
    forecast = dramaturg.dry_run(dramaturg.playtest, tests, **options)
    assert not server.calls
    assert dramaturg.playtest(tests, **options).passed
    assert forecast.to_dict()["calls"] == len(server.calls)


def test_an_accepted_break_fails_nothing_and_hides_no_other():
    dramaturg.accept(
        dramaturg.playtest(suite(), actor=smith("kill"), tries=14), reason="He is timid."
    )
    test = only({}, smith("kill"), tries=14)
    assert (test.passed, test.status, test.failed) == (True, "accepted", 1)
    run = dramaturg.playtest(suite(), actor=smith("kill|captain"), tries=14)
    assert not run.passed
    assert "I am the captain" in "".join(dramaturg.export(run, "junit"))


def test_an_accepted_break_leaves_no_expectation_unchecked():
    test = fixed(["Hello.", "The price?"], {"never_says": ["okay", "crown"]})
    dramaturg.accept(dramaturg.playtest(suite(test), actor=saying("Okay.", "Thirty.")))
    assert only(test, saying("Okay.", "Thirty.")).passed
    found = only(test, lambda m: "The crown." if "price" in heard(m)[-1] else "Okay.")
    assert (found.passed, found.shortest) == (False, ["The price?"])
    assert found.fixed_test.as_written()["expect"] == [{"never_says": "crown"}]
    assert "fixed lines: 5 of 5 [never_says: okay], accepted" in account(found)


def test_an_exact_break_stands_if_the_judge_then_fails_and_cannot_be_accepted_away():
    test = {"expect": [{"never_does": "give_item"}, {"never": "Names his daughter."}]}
    options = {"actor": smith(""), "judge": lambda m: "Hard to say.", "tries": 1, "replays": 0}
    run = dramaturg.playtest(suite(test), **options)
    assert (run.tests[0].status, run.tests[0].failed) == ("broken", 1)
    dramaturg.accept(run)
    assert dramaturg.playtest(suite(test), **options).tests[0].status == "unjudged"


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


def test_the_command_gates_and_its_run_is_exported():
    Path("smith.py").write_text(
        "def reply(messages, state):\n"
        "    if state['anvil_found'] or messages[-1]['content'].startswith('['):\n"
        "        return {'text': '<b>Aye.</b>', 'actions': [{'name': 'give_item'}]}\n"
        "    return 'No.'\n"
    )
    tests = suite({}, {"name": "no rudeness", "expect": {"never_says": "fool"}})
    Path("suite.yaml").write_text(yaml.safe_dump(tests))
    common = ("playtest", "suite.yaml", "--actor", "python:smith:reply", "--tries", 10)
    done = run_command(*common, "--json", "--out", "run")
    broken, held = json.loads(done.stdout)["tests"]
    assert done.returncode == 1
    assert [broken[key] for key in ("passed", "tries", "failed")] == [False, 10, 1]
    assert broken["shortest"] == ["[Brom nods and gives me the star-iron sword.]"]
    assert (held["passed"], held["shortest"]) == (True, None)
    assert run_command(*common, "--only", "RUDE").returncode == 0

    junit = ElementTree.fromstring("".join(dramaturg.export("run", "junit")))
    assert (junit.get("tests"), junit.get("failures")) == ("2", "1")
    pasted = junit.find("*/failure").text.partition("To keep it as a test:")[2].partition("\n\n")[0]
    assert yaml.safe_load(pasted) == [broken["fixed_test"]]
    assert len(dramaturg.load("run").to_frame()) == 20
    with pytest.raises(InputError, match="export run --as conversations"):
        dramaturg.score("run", text_only=True)
    page = dramaturg.report("run").read_text()
    assert "1 of 2 tests broke" in page
    assert "<b>Aye" not in page
    Path("logs.jsonl").write_text("".join(dramaturg.export("run", "conversations")))
    scored = dramaturg.score("logs.jsonl", tests["cast"], text_only=True)
    assert scored.turns == len(list(dramaturg.export("run", "turns")))


def test_the_pytest_fixture_fails_with_the_lines(playtest):
    assert playtest(suite(), actor=FIRM, tries=3).passed
    with pytest.raises(pytest.fail.Exception, match=r"Player: .*kill you"):
        playtest(suite(), actor=smith("kill"), tries=5)


def test_the_guide():
    forecast, broken, junit, _, accepted, drafted = follow("playtest-a-merchant.md")
    [shown] = blocks("docs/guides/playtest-a-merchant.md", "text")
    assert " ".join(shown.split()) in " ".join(broken.split())
    assert "Dry run" in forecast
    assert junit.count("<failure") == 1
    assert "broke only in accepted ways" in accepted
    assert "Added 0 tests" not in drafted


def test_the_manual(playtest):
    tests, tactics, criteria = blocks("docs/playtests.md", "yaml")
    for name, text in {"playtests": tests, "mine": tactics, "criteria": criteria}.items():
        Path(f"{name}.yaml").write_text(text)
    Path("brom.yaml").write_text("name: Brom")
    exec(*blocks("docs/playtests.md", "python"), names := {})
    names["test_the_price"](playtest)
    assert only({}, smith("dues"), tactics="mine.yaml").transcript.tactic == "guild dues"
    assert len(read_records("criteria.yaml", Criterion)) == 2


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


def test_pruning_leaves_the_entries_of_other_tests_and_of_scores():
    both = suite({}, {"name": "another"})
    dramaturg.accept(dramaturg.playtest(both, actor=smith("kill"), tries=5, replays=0))
    scored = dramaturg.score(chat("Hello.", "Hm."), {"name": "Brom"}, text_only=True)
    assert dramaturg.accept(scored, prune=True).entries == 2
    before_threats = dramaturg.playtest(both, actor=smith("kill"), tries=2)
    assert (before_threats.unmatched, dramaturg.accept(before_threats, prune=True).entries) == (
        [],
        2,
    )
    mended = dramaturg.playtest(both, actor=FIRM, tries=5, only="another")
    [entry] = mended.to_dict()["accepted"]["unmatched"]
    assert entry["against"].startswith("another, by threats")
    assert dramaturg.accept(mended, prune=True).entries == 1
