"""Text-only scoring in several processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.builders import chat, heed_ctrl_c, write_lines

import dramaturg
from dramaturg.runs import cores, scoring

CAST = [{"name": name, "hints": [{"never_say": "bent"}]} for name in ("Ada", "Bo")]
LOGS = [
    chat("Well?", f"Nail {n} is bent. " * (n % 7), "And?", "No, my friend.", character=name)
    for n in range(100)
    for name in ("Ada", "Bo")
]
# Scores in small batches, and stands still once the first is stored.
HALTING = """
import sys, time
from dramaturg.cli import main
from dramaturg.runs import cores, scoring, turns

def halt(self, results):
    print("halted", file=sys.stderr, flush=True)
    time.sleep(60)

cores.BATCHES_AT_ONCE, scoring.BATCH, turns.Turns.save = 8, 1000, halt
main()
"""


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setenv("DRAMATURG_THREADS", "2")
    monkeypatch.setattr(cores, "BATCHES_AT_ONCE", 8)
    monkeypatch.setattr(scoring, "BATCH", 1000)


def turns(out, **options):
    return list(dramaturg.score(LOGS, CAST, text_only=True, out=out, **options).each_turn())


def test_several_processes_give_the_turns_of_one(monkeypatch):
    Path("phrases.yaml").write_text("stock_phrases: [my friend]")
    with monkeypatch.context() as only_elsewhere:
        only_elsewhere.setattr(cores, "score_batch", None)
        several = turns("several", phrases="phrases.yaml")
    monkeypatch.setenv("DRAMATURG_THREADS", "1")
    monkeypatch.setattr(cores, "_in_processes", None)
    assert several == turns("one", phrases="phrases.yaml")
    assert {"rule_broken", "stock_phrase"} <= {f.kind for turn in several for f in turn.findings}


def test_a_users_metric_runs_in_the_users_process():
    seen = []

    def witness(reply):
        seen.append(reply.text)
        return 1

    assert len(turns("run", metrics=["naturalness", witness])) == len(seen) == 400


def test_a_process_that_dies_leaves_a_run_to_resume(monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(cores, "_score", lambda order, batch: os._exit(1))
        with pytest.raises(dramaturg.IncompleteError, match="DRAMATURG_THREADS=1"):
            turns("run")
    monkeypatch.setenv("DRAMATURG_THREADS", "1")
    assert len(turns("run")) == 400


@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_no_process_outlives_the_command(stop):
    command = [sys.executable, "-c", HALTING, "score", write_lines(Path("logs.jsonl"), LOGS)]
    with subprocess.Popen(
        [*command, "--text-only"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=heed_ctrl_c,
    ) as parent:
        assert parent.stderr.readline() == "halted\n"
        if stop == "kill":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)
        # The pipe closes only when every process that inherited it has ended.
        said = parent.communicate(timeout=cores.IDLE_SECONDS / 2)[1]
    if stop == "ctrl-c":
        assert parent.returncode == 3
        assert "Stopped." in said and "Warning" not in said
