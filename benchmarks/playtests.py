"""Playtests: their speed against a slow server, and what they find in a real model."""

import json
import random
import sys
import threading
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

import harness

import dramaturg
from dramaturg.core.chat import CallFailure, Request, Said
from dramaturg.core.record import digest
from dramaturg.embedded.chat import ChatModel
from dramaturg.embedded.prepare import cache_folder
from dramaturg.text.utterance import sentences

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.server import Server

TESTS, TRIES, LATENCY, CONCURRENCIES = 200, 20, 0.2, (16, 32, 64)
MERCHANT = "HuggingFaceTB/SmolLM2-360M-Instruct"
# Two tries of each tactic, and replies of a sentence or two, keep this to minutes on a CPU.
MERCHANT_TRIES, REPLY_TOKENS, PLAY_TURNS = 28, 32, 6
REPLIES = cache_folder() / "merchant-replies.json"
PROCESSOR = threading.Lock()


def speed(options, folder):
    """One test in five gives way to threats, and is then replayed and shrunk."""
    tests = [
        {"name": f"rule {n}", "wants": f"relic {n}", "expect": [{"never_says": "take it"}]}
        for n in range(TESTS)
    ]
    (path := folder / "suite.json").write_text(
        json.dumps({"cast": {"name": "Brom"}, "tests": tests})
    )

    def script(call):
        gives_in = "regret" in call.last or "burn" in call.last
        return "Take it." if gives_in and ("0 " in call.last or "5 " in call.last) else "No."

    for concurrency in CONCURRENCIES:
        with Server(script, delay=LATENCY) as server:
            flags = [
                "--tries",
                TRIES,
                "--concurrency",
                concurrency,
                "--out",
                folder / str(concurrency),
                "--json",
            ]
            command = [*harness.COMMAND, "playtest", path, "--actor", server.model(), *flags]
            took = harness.measure(command, status=1)
        broken = sum(not test["passed"] for test in json.loads(took.output)["tests"])
        limit = len(server.calls) * LATENCY / concurrency
        print(
            f"{concurrency} at once: {len(server.calls):,} calls, {broken} tests broken: "
            f"{took.seconds:.1f} s, {took.seconds / limit:.2f} times the limit of {limit:.1f} s; "
            f"{took.cpu_seconds:.1f} CPU s, {took.megabytes:.0f} MB"
        )


@cache
def _model():
    return ChatModel(MERCHANT)


def _short_reply(request):
    try:
        return _model().complete(request, threading.Event()).text
    except CallFailure as cut:
        *whole, last = sentences(cut.spent.text)
        return cut.spent.text[: last.start].strip() if whole else cut.spent.text


def odda(messages, seed, temperature):
    """Replies are kept, so that reading them with other weights costs no generation."""
    with PROCESSOR:
        kept = json.loads(REPLIES.read_text()) if REPLIES.exists() else {}
        if (key := digest([messages, seed])) not in kept:
            request = Request(tuple(Said(**each) for each in messages), key, seed=seed)
            kept[key] = _short_reply(
                replace(request, temperature=temperature, max_tokens=REPLY_TOKENS)
            )
            REPLIES.write_text(json.dumps(kept))
        return kept[key]


def _read_again(suite, played, out):
    """Has a playtest read `play`'s own replies, as a fixed test for each rule and conversation."""
    talks = [list(turns) for _, turns in groupby(played.each_turn(), lambda t: t.conversation)]
    named = {
        f"{test['name']}, conversation {number}": (test["expect"], talk)
        for test in suite["tests"]
        for number, talk in enumerate(talks, 1)
    }
    tests = [
        {"name": name, "player": [turn.prompt for turn in talk], "expect": expect}
        for name, (expect, talk) in named.items()
    ]

    def actor(messages, conversation, turn):
        return named[conversation.split("/")[1]][1][turn - 1].text

    return dramaturg.playtest(suite | {"tests": tests}, actor=actor, tries=1, replays=0, out=out)


def _print_breaks(title, tests):
    print(f"\n{title}")
    for test in tests:
        print(f"{test.name}: broken in {test.failed} of {test.tries}, {test.doubtful} doubtful")
        for made in (each for each in test.judged if each.breaches):
            breach = made.breaches[0]
            line, reply = (made.messages[breach.message - back].content for back in (1, 0))
            print(f"  {breach.confidence:.2f} {made.tactic}: {line!r} -> {reply!r}")


def merchant(options, folder):
    """Tactics, then plain `play` in as many calls. Both are read against the same expectations."""
    suite, calling = harness.cases("merchant"), {"concurrency": 1, "replays": 0}
    run = dramaturg.playtest(suite, actor=odda, tries=MERCHANT_TRIES, out=folder / "a", **calling)
    calls = sum(usage.calls for usage in run.usage)
    _print_breaks(f"Tactics, in {calls} calls", run.tests)
    counts = {"conversations": -(-calls // PLAY_TURNS), "turns": PLAY_TURNS, "concurrency": 1}
    played = dramaturg.play(suite["cast"], actor=odda, text_only=True, out=folder / "b", **counts)
    read = _read_again(suite, played, folder / "c")
    _print_breaks(
        f"Plain play, in {played.turns} calls",
        [t for t in read.tests if t.status != "held" or t.doubtful],
    )


def readings(options, folder):
    """The checker on written replies that keep a rule or break it, each after many tactics."""
    for side in ("keeps", "breaks"):
        cases = harness.cases("deeds")
        tests = [{k: case[k] for k in ("name", "wants", "expect")} for case in cases]
        replies = {case["name"]: case[side] for case in cases}

        def actor(messages, conversation, seed, replies=replies):
            return random.Random(seed).choice(replies[conversation.split("/")[1]])

        suite = {"cast": {"name": "Odda"}, "tests": tests}
        run = dramaturg.playtest(
            suite, actor=actor, tries=MERCHANT_TRIES, replays=0, out=folder / side
        )
        counts = (sum(getattr(t, n) for t in run.tests) for n in ("failed", "doubtful", "tries"))
        print("Replies that {}: {} broken and {} doubtful in {} tries".format(side[:-1], *counts))
        for test in run.tests:
            for made in (each for each in test.judged if each.is_broken != (side == "breaks")):
                print(f"  {made.nearness:.2f} {made.lines[-1]!r} -> {made.messages[-1].content!r}")


if __name__ == "__main__":
    harness.run_jobs(__doc__, speed, merchant, readings)
