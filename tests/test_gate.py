import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.builders import BROM, chat, run_command, write_lines

import dramaturg
from dramaturg import InputError

CAST = [{"name": name, "hints": [{"never_say": "okay"}]} for name in ("Ada", "Bo")]


def build(out, bad=(), cast=CAST, conversations=12, **options):
    logs = [
        chat(
            f"Question {n}?",
            f"<b>Okay</b> `{n}`." if member["name"] in bad else f"Answer {n}.",
            id=f"{member['name']}{n}",
            character=member["name"],
        )
        for member in cast
        for n in range(conversations)
    ]
    return dramaturg.score(logs, cast, out=out, text_only=True, **options)


def test_worse_names_the_character_and_shows_the_lines():
    done = run_command(
        "compare", build("a").path, build("b", ["Bo"]).path, "--json", "--out", "out"
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["verdict"]) == (1, "worse")
    assert {(w["character"], w["metric"]) for w in found["worse"]} == {
        ("Bo", "usefulness"),
        ("Bo", "naturalness"),
    }
    assert found["worse"][0]["lines"][0]["before"]["text"].startswith("Answer")
    failed = ElementTree.parse("out/comparison.xml").findall("testcase[failure]")
    assert {case.get("classname") for case in failed} == {"Bo", "The cast"}
    assert "- `After: <b>Okay</b> '" in Path("out/comparison.md").read_text(encoding="utf-8")
    assert "Worse: 1 character" in run_command("compare", "a", "b").stdout


def test_better_same_and_inconclusive():
    good, bad = build("good"), build("bad", ["Ada", "Bo"])
    assert (dramaturg.compare(bad, good).verdict, dramaturg.compare(good, good).verdict) == (
        "better",
        "same",
    )
    unsure = dramaturg.compare(
        build("one", conversations=1), build("other", ["Bo"], conversations=1)
    )
    assert (unsure.verdict, unsure.more_conversations > 0, unsure.gate_failed) == (
        "inconclusive",
        True,
        False,
    )


def test_a_missing_character_or_many_failures_cannot_pass():
    whole, partial = build("a"), build("b", cast=CAST[:1])
    found = dramaturg.compare(whole, partial)
    assert (found.verdict, found.gate_failed, "Bo" in found.problems[0]) == (
        "inconclusive",
        True,
        True,
    )
    assert dramaturg.compare(whole, partial, allow_missing=True).verdict == "same"
    actors = {
        "c": lambda _: "Aye.",
        "d": lambda _, conversation: "" if "/1-" in conversation else "Aye.",
    }
    runs = [
        dramaturg.play(CAST, actor=actor, turns=1, text_only=True, out=out)
        for out, actor in actors.items()
    ]
    assert "replies failed in AFTER" in dramaturg.compare(*runs).problems[0]


def test_runs_scored_differently_are_refused_with_the_way_to_rescore():
    first, stripped = build("a"), build("b", ["Bo"], [{"name": "Ada"}, {"name": "Bo"}])
    with pytest.raises(InputError, match="metrics is"):
        dramaturg.compare(first, build("c", metrics="naturalness"))
    with pytest.raises(InputError, match="--brief"):
        dramaturg.compare(first, stripped)
    rescored = dramaturg.score(stripped, brief=dramaturg.brief(CAST), text_only=True)
    assert dramaturg.compare(first, rescored).verdict == "worse"


def test_thresholds():
    build("run", ["Bo"])
    done = run_command(
        "score", "run", "--text-only", "--minimum", "usefulness=0.5", "--out", "gated", "--json"
    )
    [breach] = json.loads(done.stdout)["breaches"]
    assert (done.returncode, breach["character"], "never say: okay" in breach["message"]) == (
        1,
        "Bo",
        True,
    )
    assert (
        ElementTree.fromstring("".join(dramaturg.export("gated", "junit"))).get("failures") == "1"
    )
    assert not build("clean", forbid="rule_broken").gate_failed
    assert "not measured" in build("unmeasured", minimum="coherence=0.1").breaches[0].message
    with pytest.raises(InputError, match="METRIC=NUMBER"):
        build("typo", minimum="facts=0.5")


def test_the_pytest_fixture_quotes_the_line_and_the_fact(pytester):
    good, bad = (
        chat("Any children?", reply)["messages"] for reply in ("A daughter.", "I have no children.")
    )
    pytester.makepyfile(
        f"def test_good(believable): believable({good}, {BROM})\ndef test_bad(believable): "
        f"believable({bad}, {BROM})"
    )
    result = pytester.runpytest_inprocess()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(['*"I have no children."*', "*Brom has one daughter, Ilse.*"])


def test_agreement_with_labels_and_feedback():
    logs = [
        chat(
            "Well?",
            "As an AI, no." if n % 2 else f"No, and no again {n}.",
            id=str(n),
            labels={"naturalness": n % 2 == 0},
        )
        for n in range(20)
    ]
    run = dramaturg.score(logs, BROM, text_only=True)
    marks = [
        {"conversation": str(n), "turn": 1, "marks": {"style": "good" if n else "bad"}}
        for n in range(2)
    ]
    found = dramaturg.agree(run, feedback=write_lines(Path("feedback.jsonl"), marks)).metrics
    assert (
        found["naturalness"].statistic,
        found["naturalness"].agreement.value,
        found["naturalness"].length_alone.value,
    ) == ("auc", 1, 1)
    assert (found["style"].agreement.value, len(found["style"].disagreements)) == (0, 2)
    assert "AUC" in run_command("agree", run.path).stdout
    with pytest.raises(InputError, match="is not about a line"):
        dramaturg.agree(run, feedback=marks[0] | {"text": "Another run's line."})
