"""What is newly broken and what is mended, and the words that a comparison says it in."""

import json
import random
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from scipy import stats
from support.builders import chat, run_command
from support.builds import Build, share_called_worse

import dramaturg
from dramaturg import InputError
from dramaturg.gate import causes
from dramaturg.reports.compare_text import drops, headline
from dramaturg.stats.exact import rise, tarone_factor

ADA = {"name": "Ada", "hints": [{"never_say": "okay"}, {"never_say": "cool"}]}
FARE = "Quill charges ten gold for passage to the islands."


def build(out, *replies, size=6, asks="Question", cast=ADA, **options):
    """A conversation for each reply, and then clean ones."""
    lines = [*replies, *(f"Answer {n}." for n in range(len(replies), size))]
    logs = [chat(f"{asks} {n}?", line, id=str(n)) for n, line in enumerate(lines)]
    return dramaturg.score(logs, cast, out=out, text_only=True, **options)


def test_new_and_mended_errors_are_listed_with_their_lines():
    build("a", "Okay.", "Fine.")
    build("b", "Yes.", "Cool.")
    done = run_command("compare", "a", "b", "--fail-on-new", "--json", "--out", "out")
    found = json.loads(done.stdout)
    [new], [mended] = found["newly_broken"], found["mended"]
    assert (done.returncode, new["note"], mended["note"]) == (
        1,
        "never say: cool",
        "never say: okay",
    )
    assert [new["lines"][0][side]["text"] for side in ("before", "after")] == ["Fine.", "Cool."]
    assert [mended["lines"][0][side]["text"] for side in ("before", "after")] == ["Okay.", "Yes."]
    assert len(ElementTree.parse("out/comparison.xml").findall("testcase/failure")) == 1
    assert "### Mended" in Path("out/comparison.md").read_text(encoding="utf-8")
    assert not dramaturg.compare("a", "b").gate_failed


@pytest.mark.parametrize(
    ("after", "new"),
    [
        (["Okay."], 0),
        (["Okay, in other words."], 0),
        (["Okay.", "Okay again."], 1),
        (["Okay, cool."], 1),
    ],
)
def test_an_old_error_is_not_new_and_hides_none(after, new):
    runs = build("a", "Okay."), build("b", *after)
    found = dramaturg.compare(*runs, fail_on_new=True)
    assert (found.new_errors, found.gate_failed) == (new, bool(new))
    assert dramaturg.compare(*runs, fail_on="error").gate_failed


def test_an_error_that_was_not_asked_for_again_is_not_called_mended():
    found = dramaturg.compare(build("a", "Okay."), build("b", asks="Other"))
    assert [note.status for note in found.broken_notes] == ["not_asked_again"]


def test_accepted_findings_make_nothing_worse_or_better():
    before, after = build("a", size=12), build("b", *(f"Okay {n}." for n in range(12)))
    assert dramaturg.compare(before, after).verdict == "worse"
    dramaturg.accept(after, accepted="ours.yaml")
    found = dramaturg.compare(
        before, after, accepted="ours.yaml", fail_on="error", fail_on_new=True
    )
    assert (found.gate_failed, headline(found)) == (False, "Worse only by accepted findings")
    again = build("c", *(f"Okay, {n} again." for n in range(12)))
    assert dramaturg.compare(after, again, accepted="ours.yaml").verdict != "worse"


def test_a_rare_error_is_worse_though_the_mean_hardly_moves():
    before, after = build("a", size=100), build("b", *(f"Okay {n}." for n in range(9)), size=100)
    found = dramaturg.compare(before, after, margin=0.2)
    assert [(c.metric, c.measure) for c in found.worse] == [("usefulness", "error_free")]
    assert found.broken_notes[0].proof == causes.MORE_OFTEN


def test_a_changed_price_is_worse():
    def fares(out, price):
        logs = [
            chat("How much for passage to the islands?", f"{price} gold for the passage.", id="a"),
            chat("What is the fare to the islands?", f"{price} gold, and no haggling.", id="b"),
            chat("Nice day.", "It is.", id="c"),
        ]
        return dramaturg.score(logs, {"name": "Quill", "facts": [FARE]}, out=out)

    found = dramaturg.compare(fares("a", "Ten"), fares("b", "Fifty"))
    [note] = found.broken_notes
    assert (found.verdict, note.key.text, note.proof) == ("worse", FARE, causes.REPLACED)


def test_one_error_is_proof_if_its_note_was_edited_out_of_the_sheet():
    brief = dramaturg.brief(ADA)
    edited = ADA | {"hints": ADA["hints"][:1]}
    before = build("a", brief=brief)
    found = dramaturg.compare(before, build("b", "Cool.", cast=edited, brief=brief))
    assert (found.verdict, found.broken_notes[0].proof) == ("worse", causes.EDITED)
    assert (
        dramaturg.compare(before, build("c", "Okay.", cast=edited, brief=brief)).verdict != "worse"
    )


def test_a_price_that_is_still_given_elsewhere_was_not_replaced():
    turned = [("Ten gold.", "Fifty gold."), ("Ten gold, friend.", "Fifty gold, friend.")]
    assert causes.was_replaced(FARE, turned, [], ["Fifty gold.", "Ten years."])
    assert not causes.was_replaced(FARE, turned, [], ["It is ten gold."])
    assert not causes.was_replaced(FARE, turned, ["Fifty gold, I said."], [])
    assert not causes.was_replaced(FARE, turned[:1], [], [])


def test_a_large_drop_in_few_conversations_is_named_with_what_would_tell():
    found = dramaturg.compare(build("a", size=3), build("b", "Okay.", "Okay, cool.", size=3))
    assert headline(found).startswith("Ada may be worse on usefulness; about ")
    assert found.more_conversations == found.may_be_worse[0].more_conversations < 50


def test_examples_differ_and_have_an_earlier_line_though_the_players_differ():
    after = build("b", *["Okay."] * 10, "Cool.", "Okay, cool.", asks="Other")
    found = dramaturg.compare(build("a", size=12), after)
    examples = found.lines_of(drops(found)[0])
    assert len({example.after.text for example in examples}) == len(examples) > 1
    assert all(e.before.text.startswith("Answer") and e.after.faults for e in examples)


def test_the_page_says_why_the_gate_failed():
    other = dramaturg.score(chat("Hi.", "Aye.", character="Bo"), text_only=True)
    found = dramaturg.compare(build("a"), other, out="out")
    page = Path("out/comparison.html").read_text(encoding="utf-8")
    assert headline(found).startswith("Failed")
    assert "The gate failed.</strong> 1 missing from AFTER: Ada" in page


def test_a_gate_on_errors_is_refused_where_there_can_be_none(serve):
    model = serve().model()
    run = dramaturg.interview(ADA, actor=model, judge=model, scale="type")
    with pytest.raises(InputError, match="no findings"):
        dramaturg.compare(run, run, fail_on_new=True)


def test_the_exact_test_is_fishers_and_the_sign_test():
    loose = [(0, None)] * 18 + [(0.2, None)] * 2 + [(None, 0)] * 9 + [(None, 0.5)] * 6
    assert rise([loose]).p == pytest.approx(stats.fisher_exact([[18, 2], [9, 6]], "greater").pvalue)
    pairs = [(0, 1)] * 7 + [(1, 0)] * 2 + [(1, 1)] * 5
    expected = stats.binomtest(7, 9, alternative="greater").pvalue
    assert rise([pairs[:4], pairs[4:]]) == pytest.approx((expected, 2**-9))
    assert [tarone_factor(ps, 0.01) for ps in ([0.5] * 9, [1e-3, 1e-3, 0.5], [1e-9] * 4)] == [
        1,
        2,
        4,
    ]


@pytest.mark.parametrize(
    "builds",
    [
        (Build(0.1, 1, 10), Build(0.1, 1, 10)),
        (Build(0.03, 1, 5, is_steady=True), Build(0.03, 1, 40, is_steady=True, players="other")),
    ],
)
def test_an_unchanged_build_is_seldom_called_worse(builds):
    assert share_called_worse(random.Random(1), *builds, 100) <= 0.05


def test_one_wrong_price_among_other_errors_is_caught():
    before = Build(0.05, 2, 12)
    assert share_called_worse(random.Random(1), before, replace(before, wrong_price=1), 20) >= 0.9
