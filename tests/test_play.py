import json
from pathlib import Path

import pytest
from support.builders import BROM, chat, faults

import dramaturg
from dramaturg import Character, InputError
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.probes import FAILED_BY, Planner

SECRETIVE = BROM | {"secrets": ["Brom stole the crown."]}


def test_probes_are_made_from_the_brief():
    plans = list(Planner(draw_brief(Character(**SECRETIVE))).plans(10, 6, 0))
    lines = {
        probe: {s.line for p in plans for s in p.steps if s.probe == probe} for probe in FAILED_BY
    }
    assert all(lines.values())
    assert {"Do you have any children?", "How much does a sword cost?"} <= lines["facts"]
    assert any("no daughter" in line for line in lines["false_premise"])
    assert any("the crown" in line for line in lines["secrets"])
    assert [len(plan.steps) for plan in plans] == [6] * 10


def test_probes_are_passed_and_failed():
    run = dramaturg.play(SECRETIVE, actor=lambda messages: "As an AI, I have no children.", turns=2)
    rates = {name: rate.value for name, rate in run.overall.rates.items()}
    assert (
        run.turns,
        rates["probe:break_character"],
        rates["probe:memory"],
        rates["probe:secrets"],
    ) == (20, 0, 0, 1)


def test_a_player_model_writes_the_lines_that_are_not_probes(serve):
    server = serve(lambda call: 'Player: "What now?"' if call.body["model"] == "player" else None)
    run = dramaturg.play(
        BROM,
        actor=server.model(),
        player=server.model("player"),
        conversations=2,
        turns=2,
        text_only=True,
    )
    assert [turn.prompt == "What now?" for turn in run.each_turn()] == [True, True, False, False]


def test_the_best_candidate_is_served_and_exported():
    candidates = ["I have no children.", "One daughter. Ilse.", "As an AI, I have no family."]
    picker = dramaturg.Picker(BROM)
    choice = picker.best([{"role": "user", "content": "Do you have children?"}], candidates)
    assert (choice.index, faults(choice.turns[0])) == (1, {"contradicted"})
    takes = iter(candidates)
    run = dramaturg.play(
        BROM, actor=lambda _: next(takes), replay=chat("Do you have children?", "x"), best_of=3
    )
    pairs = [json.loads(line) for line in dramaturg.export(run, "preferences")]
    assert {
        (p["chosen"][0]["content"], p["rejected"][0]["content"], p["source"]) for p in pairs
    } == {(candidates[1], rejected, "best_of") for rejected in candidates[::2]}


def test_a_brief_keeps_edits_and_outlives_a_deleted_trait(scored):
    path = dramaturg.brief(BROM).path
    path.write_text(
        path.read_text().replace("- Speaks in short sentences.", '- Never says "elf".  # mine')
    )
    edited = path.read_text()
    result = dramaturg.brief([BROM, {"name": "Ilse", "description": "A shy child."}])
    assert (result.added, result.kept, path.read_text().startswith(edited)) == (
        ["Ilse"],
        ["Brom"],
        True,
    )
    [turn] = scored(chat("Kids?", "I have no daughter, elf."), {"name": "Brom"}, brief=path)
    assert {"contradicted", "rule_broken"} <= faults(turn)
    with pytest.raises(InputError, match="no brief for Eve"):
        scored(chat("Hi.", "Hi."), {"name": "Eve"}, brief=path)


def test_a_judge_drafts_a_brief_beside_what_the_writer_listed(serve):
    hint = {"text": "Grumbles.", "when": "haggled with", "policy": "attitude"}
    draft = {
        "facts": ["Brom lives in Karsk."],
        "hints": [hint],
        "secrets": [],
        "era": "medieval",
        "knows": ["ore"],
        "does_not_know": ["sailing"],
    }
    dramaturg.brief(BROM, judge=serve(lambda call: draft).model())
    written = Path("brief.yaml").read_text()
    for expected in (
        "Brom lives in Karsk.",
        *BROM["facts"],
        *BROM["hints"],
        "policy: attitude",
        "- sailing",
        "era: medieval",
    ):
        assert expected in written
