import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.builders import run_command
from support.server import Raw, completion, usual_answer

import dramaturg
from dramaturg import IncompleteError, InputError
from dramaturg.formats import rpbench_download
from dramaturg.runs import store

CAST = [{"name": f"P{n}", "greeting": "Hi."} for n in range(12)]
SCENE = {"name": "S", "scene": {"description": "A gate.", "ends_when": "The gate opens."}}


def scripted(prefers):
    """Actors answer with their own name; the judge takes what `prefers` picks."""

    def script(call):
        if "winner" not in call.fields:
            return None if call.schema else f"{call.body['model']} {len(call.body['messages'])}"
        first, second = call.last.splitlines()
        return usual_answer(call) | {"winner": prefers(first, second), "next_user_line": "Go on."}

    return script


def fair(first, second):
    return "tie" if ("good" in first) == ("good" in second) else "A" if "good" in first else "B"


def duel(server, cast=CAST, actor="good", baseline="poor", **options):
    models = {
        "actor": server.model(actor),
        "baseline": server.model(baseline),
        "judge": server.model("judge"),
    }
    return dramaturg.arena(cast, **models | options)


def test_the_default_judges_both_orders_and_continues_from_the_winner(serve):
    server = serve(scripted(fair))
    run = duel(server)
    assert (
        run.win_rate.value,
        run.win_rate.n,
        run.first_position_rate.value,
        run.summary.flip_rate.value,
    ) == (1, 12, 0.5, 0)
    assert len(server.calls) == 12 * (1 + 5 * 4)
    verdicts = [call for call in server.calls if "winner" in call.fields]
    assert all(
        list(call.fields)[:2] == ["reason", "winner"] and len(call.body["messages"]) == 2
        for call in verdicts
    )
    histories = [call.body["messages"] for call in server.calls if call.body["model"] == "poor"]
    assert not any("poor" in message["content"] for history in histories for message in history)
    assert dramaturg.load(run).to_dict() == run.to_dict()
    assert len(server.calls) == 12 * 21


def test_each_model_can_keep_its_own_history(serve):
    server = serve(scripted(fair))
    duel(server, CAST[:1], history="own")
    assert not any("good" in call.prompt for call in server.calls if call.body["model"] == "poor")


def test_the_reference_protocol(serve, data):
    server = serve(scripted(lambda first, second: "A"))
    run = duel(
        server, data / "rpbench/rpbench_character.jsonl", protocol="reference", concurrency=64
    )
    assert (len(server.calls), run.summary.turns, run.first_position_rate.value) == (1280, 400, 1)
    assert run.win_rate.low < 0.5 < run.win_rate.high
    assert server.calls[-1].fields["winner"]["enum"] == ["A", "B"]
    assert not any("{{char}}" in call.prompt or "{{user}}" in call.prompt for call in server.calls)


def test_self_play_exposes_a_position_bias(serve):
    run = duel(serve(scripted(lambda first, second: "A")), baseline="good")
    assert (run.win_rate.value, run.summary.winner, run.summary.flip_rate.value) == (0.5, None, 1)
    assert "swayed by order" in run.summary.warnings[0]


def test_a_scene_ends_only_when_the_preferred_reply_says_so(serve):
    def script(call):
        if "npc_speaks" in call.fields:
            name, turn = call.body["model"], call.prompt.count('"user"')
            ends = "true" if name == "poor" or turn == 3 else "false"
            return f'Here: ```json\n{{"npc_speaks": "{name}", "is_chat_finished": "{ends}"}}```'
        return scripted(fair)(call)

    summary = duel(serve(script), [SCENE]).summary
    assert summary.turns == 3
    assert [round(rate.value, 2) for rate in summary.ends_scene_rate.values()] == [0.33, 1]


def test_failures_are_counted_for_their_side_and_are_no_loss(serve):
    def script(call):
        refuses = call.body["model"] == "good" and "P3" in call.prompt
        return Raw(completion(None, refusal="No.")) if refuses else scripted(fair)(call)

    run = duel(serve(script))
    assert (
        run.win_rate.value,
        run.win_rate.n,
        run.summary.failures_by_side["actor"],
        run.pending,
    ) == (1, 11, 1, 0)


def test_several_judges_vote_and_a_player_speaks(serve):
    def script(call):
        contrary = call.body["model"] == "contrary"
        return scripted(
            lambda first, second: fair(second, first) if contrary else fair(first, second)
        )(call)

    server = serve(script)
    judges = [server.model(name) for name in ("one", "two", "contrary")]
    run = duel(server, CAST[:2], judge=judges, player=server.model("player"))
    assert [rate.value for rate in (run.win_rate, *run.summary.by_judge.values())] == [
        0.6667,
        1,
        1,
        0,
    ]
    assert all(turn.line.startswith("player") for bout in run.bouts for turn in bout.rounds)


def test_until_decided_stops_early_and_stays_stopped(serve):
    server = serve(scripted(fair))
    cast = [{"name": f"P{n}"} for n in range(60)]
    run = duel(server, cast, until_decided=True, concurrency=256)
    calls = len(server.calls)
    assert (run.summary.winner, run.pending, calls < 60 * 21 / 3) == ("actor", 0, True)
    # As if it had been stopped before its report was written.
    with store.writing(run.path) as stored, stored.db:
        stored.set("ended", False)
    assert (duel(server, cast, until_decided=True).win_rate, len(server.calls)) == (
        run.win_rate,
        calls,
    )


def test_the_bundled_cast_through_the_command_and_its_exports(serve):
    server = serve(scripted(fair))
    models = [
        part
        for role, name in (("actor", "good"), ("baseline", "poor"), ("judge", "j"))
        for part in (f"--{role}", server.model(name))
    ]
    done = run_command("arena", *models, "--turns", "1", "--out", "run")
    run = dramaturg.load("run")
    assert (done.returncode, [rate.n for rate in run.summary.by_setting.values()]) == (0, [24, 24])
    pairs = [json.loads(line) for line in dramaturg.export(run, "preferences")]
    assert len(pairs) == 24
    assert all(
        p["chosen"][0]["content"].startswith("good") and p["prompt"][-1]["role"] == "user"
        for p in pairs
    )
    Path("results.jsonl").write_text("".join(dramaturg.export(run, "rpbench")), encoding="utf-8")
    assert [model.win_rate.value for model in dramaturg.leaderboard("results.jsonl").models] == [
        1,
        0,
    ]


def test_rpbench_is_downloaded_once_and_checked(serve, monkeypatch):
    row = {
        "id": 1,
        "background": "Chat.",
        "npc_profile": {"name_text": "Ada"},
        "conversation": [{"sentences": ["Hi."]}],
    }
    body = json.dumps(row).encode()
    files, models = serve(lambda call: Raw(body if call.number else b"tampered")), serve()
    monkeypatch.setenv("DRAMATURG_RPBENCH_URL", files.url)
    monkeypatch.setenv("DRAMATURG_CACHE", "cache")
    monkeypatch.setattr(
        rpbench_download, "FILES", {"personas.jsonl": hashlib.sha256(body).hexdigest()}
    )
    with pytest.raises(IncompleteError, match="checksum"):
        duel(models, "rpbench")
    assert [duel(models, "rpbench").bouts[0].character for _ in range(2)] == ["Ada (rpbench-1)"] * 2
    assert len(files.calls) == 2


def test_rpbenchs_model_settings_are_accepted(serve):
    server = serve()
    endpoint = (
        "endpoints: "
        f"[{{api_base: '{server.url}', api_key: key-0123456789, api_version: 2024-02-01}}]"
    )
    Path("api_config.yaml").write_text(f"mine:\n  model_name: m\n  api_type: azure\n  {endpoint}\n")
    dramaturg.arena(
        CAST[:1], actor="mine", baseline="mine", judge="mine", config="api_config.yaml", out="run"
    )
    assert server.calls[0].path == "/openai/deployments/m/chat/completions?api-version=2024-02-01"
    assert server.calls[0].headers["api-key"] == "key-0123456789"
    assert b"key-0123456789" not in Path("run/run.sqlite").read_bytes()


def test_different_judges_are_not_pooled_in_silence(serve):
    server = serve(scripted(fair))
    runs = [duel(server, CAST[:2], judge=server.model(name)) for name in ("one", "two")]
    with pytest.raises(InputError, match="different judges"):
        dramaturg.leaderboard(runs)
    assert dramaturg.leaderboard(runs, pool_judges=True).models[0].votes == 20


def test_the_first_calls_wait_for_neither_numpy_nor_the_checks():
    program = "import sys, dramaturg.api.arena; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "dramaturg.cam.checks"} & {*loaded}
