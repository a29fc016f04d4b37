import csv
import math
import random
from pathlib import Path

import choix
import pytest

import dramaturg


def votes(*meetings, **others):
    rows = [
        (a, b, winner)
        for a, b, wins, losses in meetings
        for winner in ["model_a"] * wins + ["model_b"] * losses
    ]
    return [{"model_a": a, "model_b": b, "winner": winner, **others} for a, b, winner in rows]


def test_the_published_win_rates_are_reproduced(data):
    board = dramaturg.leaderboard(data / "votes/human_votes.csv")
    with (data / "votes/human_votes_published.csv").open() as file:
        published = {row["model"]: float(row["win_rate_percent"]) for row in csv.DictReader(file)}
    assert {model.name: 100 * model.win_rate.value for model in board.models} == pytest.approx(
        published, abs=0.051
    )


def test_ratings_agree_with_choix():
    chance = random.Random(0)
    games = [chance.sample(range(6), 2) for _ in range(3000)]
    games = [
        (a, b) if chance.random() < 1 / (1 + math.exp((b - a) / 3)) else (b, a) for a, b in games
    ]
    board = dramaturg.leaderboard(votes(*((f"m{a}", f"m{b}", 1, 0) for a, b in games)))
    expected = {
        f"m{n}": 1000 + 400 / math.log(10) * value
        for n, value in enumerate(choix.ilsr_pairwise(6, games))
    }
    assert {model.name: model.rating.value for model in board.models} == pytest.approx(
        expected, abs=0.5
    )


def test_ties_an_unbeaten_model_and_groups_that_never_met():
    board = dramaturg.leaderboard(votes(("top", "x", 30, 0), ("x", "y", 21, 19), ("p", "q", 3, 2)))
    assert [(m.name, m.group, m.rank) for m in board.models] == [
        ("top", 1, 1),
        ("x", 1, 2),
        ("y", 1, 2),
        ("p", 2, 1),
        ("q", 2, 1),
    ]
    assert board.models[0].rating.high < 3000
    assert [("never lost" in note, "never met" in note) for note in board.notes] == [
        (True, False),
        (False, True),
    ]


def test_settings_weigh_the_same_and_a_missing_one_is_shown():
    rows = votes(("x", "base", 9, 1), ("y", "base", 1, 1), setting="character") + votes(
        ("x", "base", 1, 1), setting="scene"
    )
    dramaturg.leaderboard(rows, out="board")
    lines = Path("board/leaderboard.csv").read_text().splitlines()
    assert lines[0] == "model,beautiful_name,win_rate_character,win_rate_scene,win_rate_avg"
    assert {"x,x,0.9,0.5,0.7", "y,y,0.5,,0.5"} <= set(lines)


def test_a_bad_vote_names_its_line():
    Path("votes.csv").write_text("Votes\n\nModel A;Model B;Winner\nx;y;X\nx;y;maybe\n")
    with pytest.raises(dramaturg.InputError, match=r"votes\.csv, line 5: winner"):
        dramaturg.leaderboard("votes.csv")
