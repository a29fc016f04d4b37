"""Breaks that a team lets pass."""

from support.builders import chat
from support.merchants import FIRM, fixed, heard, only, saying, smith, suite

import dramaturg
from dramaturg.reports.playtest_labels import account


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
