import json
import socket
import subprocess
import time
from pathlib import Path

import pytest
from support.builders import BROM, COMMAND, chat, run_command, write_lines
from support.cluster import cluster

import dramaturg
from dramaturg.api.blueprint import Blueprint
from dramaturg.runs import scoring

pytest.importorskip("distributed")

# Each call signs a file with its process, and waits while the file "hold" is there.
WITNESS = """
import os, pathlib, time
HERE = pathlib.Path({folder!r})

def witness(reply):
    (HERE / f"seen-{{os.getpid()}}").touch()
    while (HERE / "hold").exists():
        time.sleep(0.02)
    return len(reply.text) % 10 / 10
"""


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("cluster"), 2) as running:
        yield running


def test_a_cluster_gives_the_scores_of_one_process(two_workers, monkeypatch):
    monkeypatch.setattr(scoring, "BATCH_FOR_A_WORKERS_MODELS", 1000)
    here, there = dramaturg.demo(out="here"), dramaturg.demo(out="there", scheduler=two_workers[0])
    assert list(there.each_turn()) == list(here.each_turn())
    assert (there.scores, there.signature) == (here.scores, here.signature)


def test_a_cluster_scores_the_sample_of_one_process_and_carries_on(two_workers, monkeypatch):
    monkeypatch.setattr(scoring, "BATCH", 500)
    logs = [
        chat("Well?", f"Nail {n} is bent. " * (n % 7), id=f"c{n}", character=f"Smith {n % 5 // 2}")
        for n in range(100)
    ]
    for size in (5, 12):
        here, there = (
            dramaturg.score(logs, text_only=True, sample=size, out=out, scheduler=address)
            for out, address in (("here", None), ("there", two_workers[0]))
        )
        assert list(there.each_turn()) == list(here.each_turn())
        assert (there.turns, there.scores, there.sample) == (3 * size, here.scores, here.sample)


def test_a_worker_with_other_models_is_refused(two_workers, monkeypatch):
    monkeypatch.setattr(Blueprint, "signature", lambda self: {"cam": 0})
    with pytest.raises(dramaturg.InputError, match="same Dramaturg"):
        dramaturg.score(chat("Hi.", "Hello."), BROM, text_only=True, scheduler=two_workers[0])


def test_killing_a_worker_loses_and_doubles_nothing(two_workers, tmp_path):
    address, workers = two_workers
    Path("watch.py").write_text(WITNESS.format(folder=str(tmp_path)))
    logs = [chat("Well?", f"Nail {n} is bent. " * (n % 7 + 1), "And?", "No.") for n in range(2000)]
    command = ["score", write_lines(Path("logs.jsonl"), logs), "--text-only", "--json"]
    command += ["--metrics", "naturalness,python:watch:witness"]
    Path("hold").touch()
    with subprocess.Popen(
        [*COMMAND, *map(str, command), "--out", "there", "--scheduler", address],
        stdout=subprocess.PIPE,
    ) as driver:
        deadline = time.monotonic() + 60
        while len(list(Path().glob("seen-*"))) < 2 and time.monotonic() < deadline:
            time.sleep(0.02)
        workers[0].kill()
        Path("hold").unlink()
        summary = json.loads(driver.communicate(timeout=120)[0])
    assert {path.name for path in Path().glob("seen-*")} == {f"seen-{w.pid}" for w in workers}
    assert (driver.returncode, summary["turns"]) == (0, 4000)
    run_command(*command, "--out", "here")
    assert list(dramaturg.export("there")) == list(dramaturg.export("here"))


def test_a_scheduler_that_does_not_answer_leaves_a_run_to_resume(monkeypatch):
    monkeypatch.setattr("dramaturg.runs.cluster.CONNECT_SECONDS", 0.2)
    settings = {"logs": chat("Hi.", "Hello."), "text_only": True, "out": "run"}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(dramaturg.IncompleteError, match="No Dask scheduler"):
            dramaturg.score(**settings, scheduler=f"127.0.0.1:{closed.getsockname()[1]}")
    assert dramaturg.score(**settings).turns == 1
