"""Scoring a sample, and carrying on from it."""

import itertools
import random
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from support.builders import chat, run_command, write_lines

import dramaturg
from dramaturg import InputError
from dramaturg.runs import sampling
from dramaturg.stats.intervals import Mean, stratified

CAST = [{"name": name, "hints": [{"never_say": "okay"}]} for name in ("Ada", "Bo")]


def talks(name, count, reply="Aye", start=0):
    numbers = range(start, start + count)
    return [chat(f"{n}?", f"{reply} {n}.", id=f"{name}{n}", character=name) for n in numbers]


LOGS = [*talks("Ada", 90), *talks("Bo", 10, "Okay")]


def scored(logs=LOGS, out="run", **options):
    return dramaturg.score(logs, CAST, text_only=True, out=out, **options)


def names(run):
    return {turn.conversation for turn in run.each_turn()}


def test_a_sample_is_even_and_its_scores_are_those_of_the_whole():
    run = scored(sample=5)
    assert Counter(turn.character for turn in run.each_turn()) == {"Ada": 5, "Bo": 5}
    assert run.to_dict()["sample"] == {
        "conversations": 10,
        "of": 100,
        "left_out": {"Ada": 85, "Bo": 5},
    }
    assert run.scores["usefulness"].value == scored(out="all").scores["usefulness"].value == 0.9
    assert names(scored(LOGS[::-1], "reversed", sample=5)) == names(run)
    assert names(scored(out="seeded", sample=5, seed=1)) != names(run)


def test_carrying_on_keeps_the_sample_and_ends_as_a_whole_run_does():
    first = names(scored(sample=5))
    more = scored(sample=20)
    assert first < names(more) == names(scored(out="direct", sample=20))
    assert "reused 10 conversations from an earlier start of this run" in more.notes
    whole = scored()
    assert (whole.sample, whole.overall) == (None, scored(out="all").overall)


def test_added_logs_get_their_share():
    scored(talks("Ada", 200), sample=30)
    run = scored([*talks("Ada", 200), *talks("Ada", 200, "Okay", 200)], sample=30)
    assert run.scores["usefulness"].value == pytest.approx(0.5, abs=0.15)


def test_a_run_that_was_begun_in_file_order_is_not_passed_off_as_a_sample():
    scored(LOGS[:20])
    with pytest.raises(InputError, match="would not be fair"):
        scored(sample=5)
    assert scored().turns == 100


@pytest.mark.parametrize(("ticks", "pending"), [(0, 1), (7, 0)])
def test_a_time_limit_leaves_a_fair_sample_or_an_unfinished_run(monkeypatch, ticks, pending):
    clock = itertools.chain([0] * ticks, itertools.repeat(float("inf")))
    monkeypatch.setattr(sampling, "time", SimpleNamespace(monotonic=clock.__next__))
    run = scored(max_time=60)
    assert (run.turns, run.pending) == (ticks + 1, pending)
    assert names(run) <= names(scored(out="counted", sample=4))
    assert scored(max_time=60).turns == ticks + 2


def test_a_judge_is_called_only_for_the_sample(serve):
    server = serve()
    few, more = (scored(judge=server.model(), sample=n).usage[0].calls for n in (2, 4))
    assert more == 2 * few == len(server.calls)


def test_a_gate_passes_only_on_what_a_sample_can_show():
    logs = write_lines(Path("logs.jsonl"), talks("Ada", 90))
    done = run_command("score", logs, "--text-only", "--sample", 9, "--fail-on", "error")
    assert (done.returncode, "81 of 90 conversations were left out" in done.stdout) == (1, True)
    unsure, sure = (scored(talks("Ada", 90), sample=n, minimum="usefulness=0.8") for n in (3, 40))
    assert ("may be as low as" in unsure.breaches[0].message, sure.breaches) == (True, [])
    cases = ElementTree.fromstring(
        "".join(dramaturg.export(scored(talks("Ada", 90), "b", sample=3), "junit"))
    )
    assert cases.get("failures") == "1"
    found = dramaturg.compare(sure, sure)
    assert (found.gate_failed, len(found.notes)) == (False, 2)
    assert dramaturg.compare(sure, sure, fail_on_new=True).gate_failed


@pytest.mark.parametrize("limit", [{"sample": 0}, {"max_time": 0}, {"max_time": float("nan")}])
def test_an_empty_limit_is_refused(limit):
    with pytest.raises(InputError, match=r"--sample|--max-time"):
        scored(**limit)


def test_the_interval_of_an_uneven_cast_covers_its_mean():
    draw, cast = random.Random(1), [(1000, 0.9), (100, 0.5), (20, 0.2)]
    truth = sum(size * level for size, level in cast) / sum(size for size, _ in cast)

    def stratum(size, level):
        mean = Mean()
        for _ in range(10):
            mean.add(sum(draw.random() < level for _ in range(4)) / 4)
        return mean, size / 10

    found = [stratified(stratum(*member) for member in cast) for _ in range(1000)]
    assert sum(e.low <= truth <= e.high for e in found) >= 940
