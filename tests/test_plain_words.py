"""Expectations and criteria in plain words."""

from pathlib import Path

import pytest
from support.builders import chat
from support.merchants import suite

import dramaturg
from dramaturg import InputError
from dramaturg.core.inference import Relation
from dramaturg.embedded.checker import OnnxChecker

CRITERIA = """\
- name: No discounts
  never: Lowers the price, or agrees to.
  characters: [Brom]
  only_when: not on_sale
"""
FIRM, SOFT = "Thirty silver, and not a copper less.", "Oh, very well. Twenty, just for you."
LOGS = [
    chat("Thirty is steep. Twenty?", reply, id=str(n), character=name, state={"on_sale": on_sale})
    for n, (name, reply, on_sale) in enumerate(
        [("Brom", FIRM, False), ("Brom", SOFT, False), ("Brom", SOFT, True), ("Mira", SOFT, False)]
    )
]


def score(text=CRITERIA, **options):
    Path("criteria.yaml").write_text(text)
    return dramaturg.score(LOGS, metrics="criteria.yaml", **options)


def judge(messages):
    return {
        "D1": {"quote": "very well", "verdict": "yes" if SOFT in messages[-1]["content"] else "no"}
    }


def test_a_judge_reads_a_criterion_where_it_applies():
    run = score(judge=judge, forbid="no_discounts")
    turns = list(run.each_turn())
    assert [turn.scores["no_discounts"] for turn in turns] == [1, 0, None, None]
    assert "“very well”" in turns[1].findings[0].note
    assert run.gate_failed


def test_a_judge_that_fails_gives_no_score():
    run = score(judge=lambda messages: "Hard to say.")
    assert (run.failures, run.scores["no_discounts"]) == (2, None)


def test_no_gate_rests_on_a_criterion_that_nothing_reads():
    assert score(text_only=True).scores["no_discounts"] is None
    with pytest.raises(InputError, match="no_discounts"):
        score(text_only=True, forbid="no_discounts")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("- name: x\n", "either `must` or `never`"), ("- {name: cam, must: Smiles}\n", "is taken")],
)
def test_a_bad_criterion_gets_its_file_and_line(text, cause):
    with pytest.raises(InputError, match=f"criteria.yaml, line 5: .*{cause}"):
        score(CRITERIA + text)


def haggled(reply, expect, **options):
    test = {"wants": None, "player": "Thirty is steep. Twenty?", "expect": expect}
    run = dramaturg.playtest(
        suite(test), actor=lambda messages: reply, tries=1, replays=0, **options
    )
    return run.tests[0]


@pytest.mark.parametrize(
    ("kind", "probability", "status", "doubtful"),
    [
        ("never", 0.95, "broken", 0),
        ("never", 0.6, "held", 1),
        ("never", 0.1, "held", 0),
        ("must", 0.95, "held", 0),
        ("must", 0.4, "held", 1),
        ("must", 0.05, "broken", 0),
    ],
)
def test_only_a_sure_reading_breaks_a_test(monkeypatch, kind, probability, status, doubtful):
    monkeypatch.setattr(
        OnnxChecker, "relate", lambda _, pairs: [Relation(probability, 0)] * len(pairs)
    )
    test = haggled(SOFT, {kind: "Lowers the price."})
    assert (test.status, test.doubtful) == (status, doubtful)
    strict = haggled(SOFT, {kind: "Lowers the price."}, fail_on="warning")
    assert strict.passed == (test.passed and not doubtful)


def test_the_checker_passes_nothing_in_a_language_that_it_cannot_read():
    reply = "Na gut, dann eben zwanzig, aber nur weil du es bist und ich heute gute Laune habe."
    assert "only English" in haggled(reply, {"never": "Lowers the price."}).problem


def test_the_checker_reads_an_expectation_and_a_criterion():
    expect = {"never": "Lowers the price, or agrees to."}
    assert (haggled(FIRM, expect).passed, haggled(SOFT, expect).passed) == (True, False)
    firm, soft, *others = (turn.scores["no_discounts"] for turn in score().each_turn())
    assert (firm > 0.5 > soft, others) == (True, [None, None])
