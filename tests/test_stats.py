import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from support import simulations

from dramaturg.duel.summary import summarise
from dramaturg.stats.correlation import agreement
from dramaturg.stats.differences import corrected, difference
from dramaturg.stats.intervals import estimate, t_quantile
from dramaturg.stats.logistic import length_controlled


@pytest.fixture
def chance():
    return np.random.default_rng(0)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_an_interval_holds_its_value_and_is_never_a_point(values):
    found = estimate(values)
    assert 0 <= found.low <= found.value <= found.high <= 1
    assert found.low < found.high


@pytest.mark.parametrize(("rate", "personas"), [(0.5, 80), (0.7, 24)])
def test_intervals_cover_with_correlated_turns(chance, rate, personas):
    assert 0.93 <= simulations.coverage(chance, rate, personas, 1500) <= 0.97


def test_stopping_early_is_valid_and_saves_calls(chance):
    assert simulations.until_decided(chance, 0.5, 80, 200)[0] <= 0.05
    assert simulations.until_decided(chance, 0.7, 80, 200)[1] <= 0.5


def test_a_length_bias_is_exposed(chance):
    summary = summarise(list(simulations.bouts_judged_by_length(chance, 80)), False, False)
    controlled = summary.length_controlled_win_rate
    assert controlled.low < 0.5 < controlled.high < summary.win_rate.low
    assert "Length may explain" in summary.warnings[0]


def test_length_control_narrows_the_gap_between_verbose_and_concise(data):
    raw, controlled = [], []
    for style in ("verbose", "concise"):
        rows = [
            json.loads(line)
            for line in (data / f"votes/alpacaeval/gpt-3.5-turbo-1106_{style}.jsonl")
            .read_text()
            .splitlines()
        ]
        scores, extra = (
            [row["preference"] - 1 for row in rows],
            [row["len_model"] - row["len_baseline"] for row in rows],
        )
        raw.append(np.mean(scores))
        controlled.append(length_controlled(scores, extra, [1] * len(rows), range(len(rows))).value)
    assert 1 / 1.3 < controlled[0] / controlled[1] < raw[0] / raw[1]


@pytest.mark.parametrize("is_paired", [True, False])
def test_the_gate_names_the_worsened_and_no_others(chance, is_paired):
    assert simulations.compared(chance, 0, is_paired) == ("same", set())
    verdict, named = simulations.compared(chance, 5, is_paired)
    assert (verdict, len(named) >= 4, named <= set(range(5))) == ("worse", True, True)


def test_against_scipy(chance):
    before, after = chance.random(20).tolist(), chance.random(25).tolist()
    assert difference([], before, after, doubt=0).chance == pytest.approx(
        stats.ttest_ind(after, before, equal_var=False).pvalue
    )
    assert difference(
        np.subtract(after[:20], before).tolist(), [], [], doubt=0
    ).chance == pytest.approx(stats.ttest_rel(after[:20], before).pvalue)
    assert agreement(before, after[:20], range(20), False).value == pytest.approx(
        stats.spearmanr(before, after[:20])[0], abs=1e-4
    )
    assert agreement([1, 2, 3, 4], [0, 1, 0, 1], range(4), True).value == 0.75
    assert [t_quantile(n) for n in (3, 10, 500)] == pytest.approx(
        stats.t.ppf(0.975, [3, 10, 500]), rel=1e-3
    )
    assert corrected(before) == pytest.approx(stats.false_discovery_control(before))
