"""What an earlier release stored must still open. `released/` has dumps of its runs.

Beside each dump of 0.2 is what that release itself gave as the summary and as the exported turns.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.builders import chat

import dramaturg
from dramaturg.runs import store

RELEASED = Path(__file__).parent / "released"


def restored(name):
    Path("old").mkdir()
    with closing(sqlite3.connect("old/run.sqlite")) as db:
        db.executescript((RELEASED / f"{name}.sql").read_text(encoding="utf-8"))
        return [json.loads(data) for [data] in db.execute("SELECT data FROM turns")]


@pytest.fixture
def old_run():
    return restored("score-0.1")


def cut_to(new, old):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(new[key], old[key]) for key in old if key in new}
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        return [*map(cut_to, new, old)]
    return pytest.approx(new) if isinstance(new, float) else new


@pytest.mark.parametrize("kind", ["score", "play", "arena", "interview"])
def test_a_run_of_0_2_opens_whole_and_is_left_as_it_was(kind):
    restored(f"{kind}-0.2")
    stored = Path("old/run.sqlite").read_bytes()
    then = json.loads((RELEASED / f"{kind}-0.2.json").read_text(encoding="utf-8"))
    now = {
        "summary": dramaturg.load("old").to_dict() | {"run": kind, "report": f"{kind}/report.html"},
        "turns": [json.loads(line) for line in dramaturg.export("old")],
    }
    assert then == cut_to(now, then)
    assert then["turns"] and len(list(dramaturg.export("old", "csv"))) > 1
    assert "Brom" in dramaturg.report("old").read_text(encoding="utf-8")
    assert Path("old/run.sqlite").read_bytes() == stored


def test_a_later_layout_is_reached_by_readers_in_a_copy(monkeypatch):
    restored("play-0.2")
    stored = Path("old/run.sqlite").read_bytes()
    monkeypatch.setattr(store, "MIGRATIONS", [*store.MIGRATIONS, "CREATE TABLE later (x);"])
    with store.reading(Path("old")) as copy:
        assert copy.db.execute("SELECT count(*) FROM later").fetchone() == (0,)
    assert (dramaturg.load("old").turns, Path("old/run.sqlite").read_bytes()) == (4, stored)


@pytest.mark.parametrize("name", ["score-0.1", "score-0.2"])
def test_refusing_to_resume_it_gives_the_upgrade_step(name):
    turns = restored(name)
    with pytest.raises(dramaturg.InputError, match="upgrade it: dramaturg score old --out NEW"):
        dramaturg.score(chat("Hi.", "Aye."), text_only=True, out="old")
    assert dramaturg.score("old", text_only=True, out="new").turns == len(turns)


def test_a_run_of_0_1_opens_with_its_own_scores(old_run):
    exported = [json.loads(line) for line in dramaturg.export("old")]
    assert [row["scores"] for row in exported] == [turn["scores"] for turn in old_run]
    assert "Contradicts a fact" in dramaturg.report("old").read_text(encoding="utf-8")


def test_it_is_compared_only_once_scored_again(old_run):
    new = dramaturg.score("old", out="new")
    assert new.turns == len(old_run)
    with pytest.raises(dramaturg.InputError, match="Rescore"):
        dramaturg.compare("old", new)
