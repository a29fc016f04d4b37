"""Expectations and criteria in plain words."""

from pathlib import Path

import pytest
from support.builders import chat

import dramaturg
from dramaturg import InputError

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
