"""Retries, pacing, caps and resuming."""

import json
import random
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from support.builders import BROM, COMMAND, heed_ctrl_c, run_command, write_lines
from support.server import Raw, completion

import dramaturg
from dramaturg import IncompleteError, InputError

TROUBLES = [
    Raw({"error": "slow down"}, 429, {"retry-after-ms": "2"}),
    Raw({"error": "boom"}, 500),
    Raw({"error": {"code": 502, "message": "upstream"}}),
    Raw(completion("Half a", "length")),
    Raw(completion("")),
    Raw(b"{broken"),
    Raw(None),
]


def play(server, **options):
    settings = {"conversations": 8, "turns": 4, "text_only": True, "out": "run"}
    return dramaturg.play(BROM, **{"actor": server.model()} | settings | options)


def test_every_turn_completes_when_one_call_in_five_fails(serve):
    def flaky(call):
        tries[call.prompt] = tries.get(call.prompt, 0) + 1
        chance = random.Random(f"{call.body['seed']}/{tries[call.prompt]}")
        return chance.choice(TROUBLES) if chance.random() < 0.2 else None

    tries = {}
    server = serve(flaky)
    run = play(server, conversations=20, judge=server.model("judge"), player=server.model("player"))
    assert (run.turns, run.failures, run.pending) == (80, 0, 0)
    assert all(turn.text.startswith("Reply number") for turn in run.each_turn())
    assert sum(usage.calls for usage in run.usage) == len(server.calls)
    assert sum(sum(usage.failed_attempts.values()) for usage in run.usage) > 25


def test_retry_after_is_honoured_by_every_caller(serve):
    server = serve(lambda call: Raw({}, 429, {"Retry-After": "0.3"}) if call.number == 0 else None)
    play(server, conversations=2, turns=2, concurrency=1)
    assert server.calls[1].time - server.calls[0].time >= 0.3


def test_concurrency_is_a_ceiling_and_falls_after_429s(serve):
    def limited(call):
        return Raw({}, 429) if server.in_flight > 4 else None

    server = serve(limited, delay=0.02)
    run = play(server, conversations=32, concurrency=32)
    assert (run.turns, server.most_in_flight <= 32) == (128, True)
    assert run.usage[0].failed_attempts["rate_limited"] < 128


def test_a_server_that_keeps_failing_stops_the_run(serve):
    server = serve(lambda call: Raw({}, 503))
    with pytest.raises(IncompleteError, match="keeps failing"):
        play(server, conversations=100)
    assert len(server.calls) < 150


def test_repeated_samples_are_independent_and_seeded(serve):
    server = serve()
    for out, seed in (("a", 1), ("b", 1), ("c", 2)):
        play(server, conversations=1, turns=1, best_of=3, seed=seed, out=out)
    seeds = [{call.body["seed"] for call in server.calls[n : n + 3]} for n in (0, 3, 6)]
    assert (len(seeds[0]), seeds[0] == seeds[1], seeds[0] & seeds[2]) == (3, True, set())


def test_caps_stop_cleanly_and_the_run_goes_on(serve):
    server = serve()
    Path("dramaturg.toml").write_text(
        f'[models.m]\nmodel = "{server.model()}"\nprice = {{ input = 1000, output = 5000 }}\n'
        "max_tokens = 200\n"
    )
    forecast = dramaturg.dry_run(play, server, actor="m")
    assert (forecast.usage[0].calls, server.calls, Path("run").exists()) == (32, [], False)
    with pytest.raises(IncompleteError, match="max-calls"):
        play(server, actor="m", max_calls=5)
    assert len(server.calls) == 5
    with pytest.raises(IncompleteError, match="max-cost"):
        play(server, actor="m", max_cost=6)
    assert 5 < len(server.calls) <= 11
    [usage] = play(server, actor="m").usage
    assert (usage.calls, usage.cost, len(server.calls)) == (32, 32, 32)
    with pytest.raises(InputError, match="needs a price"):
        play(server, max_cost=1, out="unpriced")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_after_a_kill_only_calls_in_flight_are_repeated(serve, stop):
    midway = threading.Event()
    server = serve(lambda call: midway.set() if call.number == 20 else None, delay=0.03)
    arguments = [
        "play",
        write_lines(Path("brom.json"), [BROM]),
        "--actor",
        server.model(),
        "--judge",
        server.model("judge"),
    ]
    arguments += [
        "--conversations",
        "8",
        "--turns",
        "4",
        "--concurrency",
        "4",
        "--text-only",
        "--json",
    ]
    process = subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_ctrl_c,
    )
    assert midway.wait(60)
    process.send_signal(stop)
    message = process.communicate()[1]
    assert stop != signal.SIGINT or (process.returncode, "resumes" in message) == (3, True)
    assert json.loads(run_command(*arguments).stdout)["turns"] == 32
    assert 64 <= len(server.calls) <= 68
