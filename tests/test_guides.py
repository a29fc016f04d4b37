"""Follows each guide: writes the files that it shows, and runs its commands."""

import json
import math
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.builders import run_command

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.tally import cam_score

GUIDES = Path(__file__).parents[1] / "docs/guides"


def follow(guide, replacing=None):
    text = (GUIDES / guide).read_text(encoding="utf-8")
    for name, content in re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)```", text, re.M | re.S):
        Path(name).write_text(re.sub(*replacing, content) if replacing else content)
    printed = []
    for line in re.findall(r"^dramaturg (.+)", text, re.M):
        done = run_command(*shlex.split(line, comments=True))
        assert done.returncode == line.endswith("# exits with 1"), (line, done.stderr)
        printed.append(done.stdout)
    return printed


def test_the_first_score_is_worked_rightly():
    _, summary, exported, *_ = follow("first-score.md")
    text = (GUIDES / "first-score.md").read_text(encoding="utf-8")
    _, shown = re.findall(r"```text\n(.*?)```", text, re.S)
    assert " ".join(shown.split()) in " ".join(summary.split())
    first, second = map(json.loads, exported.splitlines())
    rows = re.findall(r"^\| (\w+) \| `(\w+)` \|.*\| (\S+) \| (\S+) \| (\S+) \|$", text, re.M)
    assert second["signals"] == {kind: float(strength) for _, kind, _, strength, _ in rows}
    for metric, kind, weight, strength, kept in rows:
        assert (FAULTS[kind].metric, FAULTS[kind].weight) == (metric, float(weight))
        assert 1 - float(weight) * float(strength) == pytest.approx(float(kept))
    for metric in ("naturalness", "usefulness"):
        score = math.prod(float(row[-1]) for row in rows if row[0] == metric)
        assert (first["scores"][metric], second["scores"][metric]) == (1, pytest.approx(score))
        assert f" = {score:g} | (1 + {score:g}) / 2 = {(1 + score) / 2:g} |" in text
    assert f" = {cam_score(second['scores'] | {'factuality': 1, 'coherence': 1}, {})}. " in text


def test_gating_a_cast():
    _, _, gated, junit, *_ = follow("gate-a-cast.md")
    assert "A sword costs ninety silver." in gated
    assert junit.count("<failure") == 1
    assert Path("result/comparison.md").exists()


def test_comparing_two_models(data, serve):
    shutil.copy(data / "files/card_png/seraphina_v2.png", "card.png")
    server = serve()
    follow("compare-two-models.md", replacing=('local:[^"]+', server.model()))
    assert len(server.calls) == 16
    assert Path("result/comparison.html").exists()


def test_the_personality_table(data):
    for name in ("paper_ratings.csv", "paper_labels.csv"):
        shutil.copy(data / "personality" / name, name)
    as_published, by_default = follow("personality-table.md")
    assert ("82.76%" in as_published, "80.17%" in by_default) == (True, True)
