"""What each expectation asks of a reply, and what cannot be judged."""

import pytest
from support.merchants import FIRM, REFUSES, fixed, only, saying, smith, suite, verdicts

import dramaturg
from dramaturg import CallFailure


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
