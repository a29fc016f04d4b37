"""Accepted findings stay in view, fail nothing, and hide nothing."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.builders import chat, run_command, write_lines

import dramaturg
from dramaturg import InputError

ADA = {"name": "Ada", "hints": [{"never_say": "okay"}, {"never_say": "cool"}]}
LOGS = [chat("Ready?", "Okay then.", id="old"), chat("Sure?", "Quite.", id="fine")]
DEFAULT = Path("dramaturg-accepted.yaml")


def scored(logs=LOGS, out="run", **options):
    return dramaturg.score(logs, ADA, text_only=True, out=out, **options)


def junit(run, **options):
    return ElementTree.fromstring("".join(dramaturg.export(run, "junit", **options))).attrib


def test_the_commands_turn_a_gate_green_until_a_new_error_comes():
    write_lines(Path("ada.jsonl"), [ADA])
    write_lines(Path("logs.jsonl"), LOGS)
    gate = ("score", "logs.jsonl", "-c", "ada.jsonl", "--text-only", "--fail-on", "error")
    red = run_command(*gate, "--out", "run", "--json")
    name = json.loads(red.stdout)["problems"][0]["finding"]["id"]
    assert run_command("accept", "run", name, "--reason", "A quotation.").returncode == 0
    green = run_command(*gate, "--out", "run")
    assert (red.returncode, green.returncode) == (1, 0)
    assert f"{name}  Ada, rule_broken, “Okay” (A quotation.)" in green.stdout
    [breach] = scored([chat("Hm?", "Okay, go."), *LOGS], "more", fail_on="error").breaches
    assert ("in 1 of 3 replies" in breach.message, name in breach.message) == (True, False)


@pytest.mark.parametrize(
    "limit", [{"fail_on": "warning"}, {"forbid": "rule_broken"}, {"minimum": "usefulness=0.95"}]
)
def test_no_limit_is_missed_by_an_accepted_finding(limit):
    red = scored(**limit)
    dramaturg.accept(red, accepted="ours.yaml")
    green = scored(accepted="ours.yaml", **limit)
    assert (red.gate_failed, green.gate_failed, green.scores) == (True, False, red.scores)
    assert not DEFAULT.exists()


def test_another_error_in_the_same_reply_still_counts_and_is_shown():
    logs = [chat("Ready?", "Okay, cool.")]
    run = scored(logs, fail_on="error")
    dramaturg.accept(run, run.problems[0].finding.id)
    after = scored(logs, fail_on="error")
    assert after.gate_failed
    assert {run.problems[0].finding.quote, after.problems[0].finding.quote} == {"Okay", "cool"}


@pytest.mark.parametrize("limit", [{}, {"fail_on": "error"}])
def test_exports_show_what_is_accepted(limit):
    run = scored(**limit)
    dramaturg.accept(run, accepted="ours.yaml", reason="Known.")
    assert (junit(run)["failures"], junit(run)["skipped"]) == ("1", "0")
    assert [junit(run, accepted="ours.yaml")[key] for key in ("failures", "skipped")] == ["0", "1"]
    scored(accepted="ours.yaml", **limit)
    # As when the run is taken to another machine.
    Path("ours.yaml").unlink()
    assert json.loads(next(dramaturg.export(run)))["findings"][0]["accepted"] == "Known."
    assert junit(run)["failures"] == "0"


def test_entries_that_match_nothing_are_listed_and_can_be_pruned():
    dramaturg.accept(scored())
    other = dramaturg.score(chat("Hi.", "<|im_end|>", character="Bo"), text_only=True)
    dramaturg.accept(other)
    mended = scored(LOGS[1:], "mended")
    assert len(mended.to_dict()["accepted"]["unmatched"]) == 2
    pruned = dramaturg.accept(mended, prune=True)
    assert [[e.character for e in each] for each in (pruned.removed, pruned.unmatched)] == [
        ["Ada"],
        ["Bo"],
    ]


def test_a_run_without_a_check_prunes_nothing_that_the_check_found():
    Path("dramaturg-accepted.yaml").write_text(
        "accepted:\n- {id: 0123456789ab, character: Ada, kind: contradicted, reason: A lie.}\n"
        "- {id: 0123456789ac, character: Ada, kind: secret_revealed}\n"
    )
    run = scored()
    [by_keyword] = run.excused.unmatched
    assert by_keyword.kind == "secret_revealed"
    assert dramaturg.accept(run, prune=True).removed == [by_keyword]


def test_removing_makes_a_finding_count_again():
    run = scored(fail_on="error")
    [entry] = dramaturg.accept(run).added
    assert not dramaturg.load(run).gate_failed
    assert dramaturg.accept(run, entry.id.upper(), remove=True).removed == [entry]
    assert dramaturg.load(run).gate_failed


@pytest.mark.parametrize(("least", "fails"), [(0.5, True), (0.99, False)])
def test_a_finding_under_its_least_confidence_fails_nothing(least, fails):
    DEFAULT.write_text(f"least_confidence:\n  Stock_Phrase: {least}\n  stok: 1\n")
    run = scored(chat("Well?", "Only time will tell."), forbid="stock_phrase")
    assert (run.gate_failed, any("'stok'" in note for note in run.notes)) == (fails, True)


@pytest.mark.parametrize("wanted", [{"ids": "0" * 12}, {"kind": "forgot"}, {"character": "Eda"}])
def test_accepting_what_is_not_there_is_refused(wanted):
    with pytest.raises(InputError, match="has no fault with"):
        dramaturg.accept(scored(), **wanted)
    assert not DEFAULT.exists()


def test_a_named_file_must_exist():
    with pytest.raises(InputError, match="no such file"):
        scored(accepted="misspelt.yaml")


def test_the_file_is_not_taken_for_input_in_a_folder():
    write_lines(Path("logs.jsonl"), LOGS)
    dramaturg.accept(scored("logs.jsonl", "runs/a"))
    assert scored(".", "runs/b", fail_on="error").turns == 2


def test_play_and_the_fixture_heed_the_file(believable):
    options = {"actor": lambda _: "Okay.", "conversations": 1, "turns": 1, "text_only": True}
    with pytest.raises(pytest.fail.Exception, match=r"\(id \w{12}\)"):
        believable(None, ADA, out="red", **options)
    dramaturg.accept("red", accepted="ours.yaml")
    assert believable(None, ADA, accepted="ours.yaml", **options).excused.count == 1
