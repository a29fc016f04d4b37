import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from support.builders import run_command, write_lines
from support.server import Raw, completion, usual_answer

import dramaturg
from dramaturg import InputError
from dramaturg.api.sittings import load_scale
from dramaturg.personality.masking import masked
from dramaturg.personality.scales import bundled, shortened
from dramaturg.stats.reliability import cronbach_alpha

ADA = {
    "name": "Ada Quill",
    "description": "A spy from Vell.",
    "interviewer": "M",
    "personality": {"extraversion": "high", "openness": -4},
}
KEYS = {
    text: item
    for item in bundled("big5").items
    for text in (item.question["en"], item.statement["en"])
}


def item_in(messages):
    return next(item for text, item in KEYS.items() if text in messages[-1]["content"])


def at_the_high_poles(messages):
    """Says the statement of each item that is keyed high, and denies the others."""
    item = item_in(messages)
    return item.statement["en"] if item.keyed > 0 else f"It is not true that {item.statement['en']}"


def values(profile):
    return [estimate and estimate.value for estimate in profile.dimensions.values()]


@pytest.mark.parametrize("name", ["big5", "type"])
def test_our_scales_are_balanced(name):
    scale = bundled(name)
    assert (
        len({item.question[language] for item in scale.items for language in ("en", "zh")}) == 120
    )
    assert all(
        abs(sum(i.keyed for i in scale.items if i.dimension == d.name)) <= 1
        for d in scale.dimensions
    )
    assert set(
        Counter((item.dimension, item.keyed) for item in shortened(scale).items).values()
    ) == {2}
    assert name == "type" or len({item.facet for item in scale.items}) == 30


def test_expert_rating_is_blind_and_each_question_is_fresh(serve):
    server = serve(
        lambda call: (
            usual_answer(call) | {"score": 3}
            if call.schema
            else "Ada: Mind you, M, Vell made Ada Quill."
        )
    )
    done = run_command(
        "interview",
        write_lines(Path("ada.json"), [ADA]),
        "--actor",
        server.model(),
        "--judge",
        server.model("j"),
        "--json",
    )
    [profile] = json.loads(done.stdout)["characters"]
    assert [estimate["value"] for estimate in profile["dimensions"].values()] == [3] * 5
    assert (profile["target_hit"], profile["target_distance"]) == (
        {"extraversion": True, "openness": False},
        {"openness": 7},
    )
    asked, rated = (
        [call for call in server.calls if bool(call.schema) == side] for side in (False, True)
    )
    assert (len(asked), len(rated), {len(call.body["messages"]) for call in asked}) == (60, 15, {2})
    assert all('"Mind you, [name], [name] made [name]."' in call.last for call in rated)


def test_masking_spares_ordinary_words():
    assert (
        masked("Will I go? Ask Will. 张三说好", ["Will", "张三"])
        == "Will I go? Ask [name]. [name]说好"
    )


def test_the_embedded_rater_scores_by_the_key():
    run = dramaturg.interview(ADA, actor=at_the_high_poles, short=True)
    assert min(values(run.characters[0])) > 2.5
    with pytest.raises(InputError, match="Add a --judge"):
        dramaturg.interview(
            {"name": "铁匠", "description": "一个粗鲁的铁匠。"}, actor=at_the_high_poles
        )


@pytest.mark.parametrize(("method", "expected"), [("agreement", 0), ("poles", 5)])
def test_conversion_by_a_judge(serve, method, expected):
    server = serve(lambda call: dict.fromkeys(call.fields, 5) if call.schema else None)
    [profile] = dramaturg.interview(
        ADA, actor=server.model(), judge=server.model(), method=method
    ).characters
    assert values(profile) == [expected] * 5
    assert profile.poles["openness"] == ("high" if expected else None)


def test_self_report_repeats_and_the_base_model():
    def actor(messages):
        is_base = messages[0]["role"] != "system"
        option = 5 if is_base else 4
        return (
            "On a scale of 1 to 5, I'd say "
            f"{option if item_in(messages).keyed > 0 else 6 - option} out of 5."
        )

    ada = ADA | {"personality": {"openness": 0}}
    run = dramaturg.interview(
        ada, actor=actor, method="self-report-reasoned", repeats=2, base_model=True
    )
    assert (values(run.characters[0]), values(run.base_model), run.pull.value) == (
        [2.5] * 5,
        [5] * 5,
        0.5,
    )
    assert (
        run.characters[0].dimensions["openness"].n,
        run.characters[0].spread["openness"].across_repeats,
    ) == (12, 0)


def test_refusals_and_broken_character_are_no_midpoint(serve):
    answers = {
        "openness": "I'd rather not say.",
        "neuroticism": "As an AI, I have no moods.",
        "extraversion": Raw(completion(None, refusal="No.")),
    }
    server = serve(
        lambda call: None if call.schema else answers.get(item_in(call.body["messages"]).dimension)
    )
    [profile] = dramaturg.interview(ADA, actor=server.model(), judge=server.model()).characters
    assert (values(profile), profile.set_aside) == (
        [None, -5, None, -5, None],
        {"refused": 24, "broke character": 12},
    )


def test_type_percentages_rating_again_and_comparing(serve):
    server = serve(
        lambda call: (
            usual_answer(call) | {"score": 80 if "bold" in call.last else 30}
            if call.schema
            else call.body["model"]
        )
    )
    ada = ADA | {"personality": {"type": "ESTX"}}
    before, after = (
        dramaturg.interview(ada, actor=server.model(name), judge=server.model(), scale="type")
        for name in ("bold", "meek")
    )
    [profile] = before.characters
    assert (profile.type, profile.percentages["E"], profile.percentages["I"]) == ("ESTP", 80, 20)
    assert [dramaturg.fidelity(run).dimension_accuracy.value for run in (before, after)] == [1, 0]
    assert len(dramaturg.compare(before, after).worse) == 4
    server.calls.clear()
    Path("answers.csv").write_text("".join(dramaturg.export(before, "csv")), encoding="utf-8")
    for answers in (before, "answers.csv"):
        assert (
            dramaturg.interview(answers=answers, judge=server.model(), method="expert-all")
            .characters[0]
            .type
            == "ESTP"
        )
    assert len(server.calls) == 8


def test_a_users_scale_is_read_and_rewritten(serve):
    Path("grit.csv").write_text(
        "Text;Domain;Keyed\nFinish things;grit;plus\nI give up.;grit;minus\n"
    )
    path = dramaturg.questions(
        "grit.csv", judge=serve(lambda call: {"question": "And then?"}).model(), out="open.csv"
    ).path
    items = [(i.statement["en"], i.question["en"], i.keyed) for i in load_scale(path).items]
    assert items == [("I finish things", "And then?", 1), ("I give up.", "And then?", -1)]
    questions = {
        "1": {"origin_en": "A", "dimension": "E/I", "category": "I"},
        "2": {"origin_en": "B", "dimension": None, "category": "positive"},
    }
    scale = {
        "name": "x",
        "range": [1, 7],
        "questions": questions,
        "categories": [{"cat_name": "T/F", "cat_questions": [2]}],
    }
    loaded = load_scale(write_lines(Path("scale.json"), [scale]))
    assert ([(i.dimension, i.keyed) for i in loaded.items], loaded.options, loaded.high) == (
        [("E/I", -1), ("T/F", 1)],
        7,
        100,
    )


def test_vote_shares_near_half_are_disputed_and_a_tie_is_no_hit():
    ratings = [
        {"character": "Ada", "dimension": d, "score": s}
        for d, s in (("E/I", 50), ("S/N", 20), ("T/F", 90))
    ]
    labels = [{"character": "ada", "E/I": "81%", "S/N": "7%", "T/F": "45%"}]
    assert [cell.outcome for cell in dramaturg.fidelity(ratings, labels).cells] == [
        "undecided",
        "hit",
        "disputed",
    ]
    assert dramaturg.fidelity(ratings, labels, protocol="reference").full_accuracy.value == 1


def test_the_published_accuracy_is_reproduced(data):
    files = [data / f"personality/paper_{name}.csv" for name in ("ratings", "labels")]
    reference = dramaturg.fidelity(*files, protocol="reference")
    assert (reference.dimension_accuracy.value, reference.full_accuracy.value) == (0.8276, 0.5)
    assert (
        dramaturg.fidelity(*files).dimension_accuracy.value,
        reference.majority_dimension_accuracy.value,
    ) == (0.8017, 0.5517)
    assert (
        dramaturg.fidelity(
            files[0], data / "personality/incharacter_labels.json", labellers="annotators"
        ).error.n
        >= 8
    )


def test_keyed_scoring_reproduces_the_alphas(data):
    scale = load_scale(data / "personality/ipip50_items.jsonl")
    with (data / "personality/ipip50_responses.csv").open() as file:
        people = [row for row in csv.DictReader(file) if "0" not in row.values()]
    alphas = [
        cronbach_alpha(
            [
                [
                    i.scored(scale.share_of(int(row[i.id])))
                    for i in scale.items
                    if i.dimension == d.name
                ]
                for row in people
            ]
        )
        for d in scale.dimensions
    ]
    assert alphas == pytest.approx([0.892, 0.869, 0.832, 0.813, 0.794], abs=0.0006)
