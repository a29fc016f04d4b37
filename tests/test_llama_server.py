"""Against a real llama-server, which .ci/run starts."""

import json
import os
from pathlib import Path

import pytest
from support.builders import BROM, run_command, write_lines

URL = os.environ.get("DRAMATURG_LLAMA_URL")
pytestmark = pytest.mark.skipif(not URL, reason="set DRAMATURG_LLAMA_URL to a running llama-server")


def test_play_and_judge_through_it():
    Path("dramaturg.toml").write_text(
        f'[models.smol]\nmodel = "openai:smol@{URL}"\ntemperature = 0\nmax_tokens = 300\n'
        "extra.repeat_penalty = 1.2\n"
    )
    cast = write_lines(Path("brom.json"), [BROM])
    done = run_command(
        "play", cast, "--actor", "smol", "--conversations", "3", "--turns", "2", "--json"
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["turns"] >= 3, found["usage"][0]["prompt_tokens"] > 300) == (
        0,
        True,
        True,
    )
    assert 0 < found["scores"]["cam"]["value"] < 1
    answers = [
        {"character": "Brom", "dimension": "extraversion", "answer": answer}
        for answer in ("I keep to my forge.", "Crowds tire me.", "I like a quiet evening.")
    ]
    stored = write_lines(Path("answers.jsonl"), answers)
    options = ["--answers", stored, "--judge", "smol", "--method", "poles", "--json"]
    [judge] = json.loads(run_command("interview", *options).stdout)["usage"]
    assert (judge["calls"] >= 1, judge["failed_attempts"]) == (True, {})
