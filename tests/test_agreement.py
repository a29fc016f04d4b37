"""A quick watch on agreement with people. The floors lie a little under what these rows give."""

import json

import pytest

import dramaturg

# Each set's floor, and how many of its rows are read.
FLOORS = {
    "begin": (0.87, 80),
    "characterbench_attributes": (0.26, 80),
    "characterbench_behaviour": (0.21, 80),
    "characterbench_human_likeness": (0.31, 80),
    "characterbench_memory": (0.21, 80),
    "conture": (0.20, 80),
    "decode": (0.91, 80),
    "topicalchat": (0.29, 162),
}


@pytest.mark.parametrize("name", FLOORS)
def test_agreement_with_people_has_not_fallen(data, name):
    lines = (data / f"labelled/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    floor, count = FLOORS[name]
    rows = [json.loads(line) for line in lines[:: len(lines) // count][:count]]
    [metric] = rows[0]["messages"][-1]["labels"]
    match = dramaturg.agree(dramaturg.score(rows, metrics=metric)).metrics[metric]
    assert match.agreement.value >= floor
