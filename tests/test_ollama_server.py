"""Against a real Ollama, which .ci/run starts with SmolLM2 as the model "smol"."""

import os
from pathlib import Path

import pytest
from support.builders import BROM, chat

import dramaturg

HOST = os.environ.get("DRAMATURG_OLLAMA_HOST")
pytestmark = pytest.mark.skipif(not HOST, reason="set DRAMATURG_OLLAMA_HOST to a running Ollama")
ONE_REPLY = {"conversations": 1, "turns": 1, "text_only": True}


@pytest.fixture(autouse=True)
def smol(isolated, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", HOST)
    Path("dramaturg.toml").write_text(
        '[models.smol]\nmodel = "ollama:smol"\ntemperature = 0\ncontext = 4096\n'
        # On a busy machine, threads that wait for each other are far slower than one.
        "think = false\nextra.options = { repeat_penalty = 1.2, num_thread = 1 }\n"
    )


def test_play_through_it():
    run = dramaturg.play(BROM, actor="smol", **ONE_REPLY)
    [turn], [actor] = run.each_turn(), run.usage
    assert (run.failures, run.notes, actor.prompt_tokens > 50) == (0, {}, True)
    assert turn.text and "<|" not in turn.text


def test_a_judged_score_through_it():
    """So small a judge lists problems without end, unless the schema limits them."""
    log = chat("Any children?", "One daughter, Ilse.")
    run = dramaturg.score(log, BROM, judge="smol", text_only=True)
    [turn], [judge] = run.each_turn(), run.usage
    assert (run.failures, judge.role, judge.completion_tokens > 10) == (0, "judge", True)
    assert None not in (turn.scores["naturalness"], turn.scores["coherence"])


def test_a_prompt_that_does_not_fit_is_a_failure_and_is_not_cut():
    run = dramaturg.play(BROM, actor="smol", replay=chat("Well? " * 3000, "x"), **ONE_REPLY)
    assert run.overall.failures_by_kind == {"actor too long": 1}


def test_a_model_that_it_lacks_is_an_input_error():
    with pytest.raises(dramaturg.InputError, match="not found"):
        dramaturg.play(BROM, actor="ollama:absent", **ONE_REPLY)
