"""A playtest as a run: resuming, the command, exports, pytest and the manual."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from support.builders import run_command
from support.merchants import (
    FIRM,
    REFUSES,
    only,
    smith,
    suite,
    verdicts,
)
from support.server import Raw
from test_docs import blocks
from test_guides import follow

import dramaturg
from dramaturg import IncompleteError, InputError
from dramaturg.cam.checks.criteria import Criterion
from dramaturg.formats.settings_file import read_records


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
