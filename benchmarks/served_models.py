"""Speed and thrift against a scripted server on loopback, beside Inspect AI and DeepEval."""

import json
import sys
import tempfile
from pathlib import Path

import harness
from cam_speed import workload

from dramaturg.core.chat import estimated_tokens
from dramaturg.text.utterance import sentences

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.server import Server

LATENCY, RUNS = 0.2, 3


def timed(server, *arguments):
    """The median run of a command, and the calls that it made."""
    results = []
    for _ in range(RUNS):
        server.calls.clear()
        with tempfile.TemporaryDirectory() as out:
            results.append(harness.measure([*arguments, out]))
    return sorted(results)[RUNS // 2], len(server.calls)


def arena(options, _):
    personas = harness.data_file(options, "rpbench/rpbench_character.jsonl")
    with Server(delay=LATENCY) as server:
        models = [
            part
            for role in ("actor", "baseline", "judge")
            for part in (f"--{role}", server.model(role))
        ]
        ours, calls = timed(
            server,
            *harness.COMMAND,
            "arena",
            personas,
            *models,
            "--protocol",
            "reference",
            "--concurrency",
            256,
            "--out",
        )
        peer, peer_calls = timed(
            server, options.peer_python, harness.PEERS / "inspect_arena.py", personas, server.url
        )
    print(
        f"Arena: {ours.seconds:.2f} s for {calls} calls; Inspect AI {peer.seconds:.1f} s for "
        f"{peer_calls}; ratio {peer.seconds / ours.seconds:.1f}"
    )


def interview(_, folder):
    with Server(delay=LATENCY) as server:
        character = harness.write_lines(
            Path(folder, "ada.json"), [{"name": "Ada", "description": "A spy."}]
        )
        ours, calls = timed(
            server,
            *harness.COMMAND,
            "interview",
            character,
            "--actor",
            server.model(),
            "--judge",
            server.model(),
            "--out",
        )
    print(f"Interview: {ours.seconds:.2f} s for {calls} calls")


def overhead(options, _):
    """The CPU time that each further call adds to a run: prompt, storing, report and all."""
    personas = harness.data_file(options, "rpbench/rpbench_character.jsonl")
    with Server(delay=0.05) as server:
        models = [
            part
            for role in ("actor", "baseline", "judge")
            for part in (f"--{role}", server.model(role))
        ]
        command = [
            *harness.COMMAND,
            "arena",
            personas,
            *models,
            "--concurrency",
            256,
            "--conversations",
        ]
        (small, few), (large, many) = (timed(server, *command, count, "--out") for count in (1, 4))
    print(
        "CPU for each call: "
        f"{1000 * (large.cpu_seconds - small.cpu_seconds) / (many - few):.2f} ms, at "
        f"{server.most_in_flight} in flight"
    )


def filled(schema, whole):
    """An answer to any schema, with one item in each list."""
    schema = whole["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if "anyOf" in schema:
        return filled(schema["anyOf"][0], whole)
    if "properties" in schema or schema["type"] == "object":
        return {name: filled(field, whole) for name, field in schema.get("properties", {}).items()}
    if "items" in schema:
        return [filled(schema["items"], whole)]
    return schema.get("enum", [{"string": "yes", "boolean": True}.get(schema["type"], 1)])[0]


def judge_calls(options, folder):
    """On short speech, against sheets of 30 facts that many of the replies clash with."""
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    count_calls(options, folder, *workload(rows, 54, 0))


def judge_calls_prose(options, folder):
    """On the first twelve-turn role-play with each of three characters."""
    firsts = {}
    for talk in harness.read_lines(harness.data_file(options, "lines/role_play.jsonl")):
        firsts.setdefault(talk["character"]["name"], talk)
    talks = list(firsts.values())[:3]
    cast = [
        {
            "name": sheet["name"],
            "facts": [s.text for s in sentences(sheet["description"])],
            "hints": [],
        }
        for sheet in (talk["character"] for talk in talks)
    ]
    logs = [{"character": t["character"]["name"], "messages": t["messages"][1:]} for t in talks]
    count_calls(options, folder, cast, logs)


def count_calls(options, folder, cast, logs):
    anything = {"score": 9, "reason": "Fine.", "data": {"name": "Al"}, "verdict": "no"}
    files = [harness.write_lines(folder / n, rows) for n, rows in (("logs", logs), ("cast", cast))]
    score = [*harness.COMMAND, "score", files[0], "-c", files[1]]
    peer = [options.peer_python, harness.PEERS / "deepeval_metrics.py", *files]
    with Server(lambda c: filled(c.schema, c.schema) if c.schema else anything) as server:
        commands = {
            "--confirm": [*score, "--confirm", server.model()],
            "--judge": [*score, "--judge", server.model()],
            "DeepEval": [*peer, server.url],
        }
        for name, command in commands.items():
            server.calls.clear()
            harness.measure(command, cwd=folder)
            sent = (json.dumps(call.body["messages"], ensure_ascii=False) for call in server.calls)
            tokens = sum(map(estimated_tokens, sent))
            print(f"{name}: {len(server.calls)} calls, {tokens:,} prompt tokens")


if __name__ == "__main__":
    harness.run_jobs(__doc__, arena, interview, overhead, judge_calls, judge_calls_prose)
