"""A quick watch on agreement with people. The floors lie a little under what these rows give."""

import json

import pytest

import dramaturg

ROWS = 80
FLOORS = {
    "begin": 0.87,
    "characterbench_attributes": 0.24,
    "characterbench_behaviour": 0.19,
    "characterbench_human_likeness": 0.35,
    "characterbench_memory": 0.22,
    "conture": 0.36,
    "decode": 0.88,
    "topicalchat": 0.24,
}


@pytest.mark.parametrize("name", FLOORS)
def test_agreement_with_people_has_not_fallen(data, name):
    lines = (data / f"labelled/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines[:: len(lines) // ROWS][:ROWS]]
    [metric] = rows[0]["messages"][-1]["labels"]
    match = dramaturg.agree(dramaturg.score(rows, metrics=metric)).metrics[metric]
    assert match.agreement.value >= FLOORS[name]
