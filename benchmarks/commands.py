"""Every command, and its Python function, on a small input and a large one.

Models are a scripted server that answers at once, and scoring is text-only, so this times our own
work; only `demo` runs the embedded models, which cam_speed.py times. The server shares this
process, which slows the functions that call it. `review` is timed until it gives its address.
"""

import io
import random
import subprocess
import sys
import time
from contextlib import chdir, redirect_stdout
from itertools import starmap
from pathlib import Path

import harness
from scale import conversations

import dramaturg

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.server import Server

# Each step of size is 2 characters and 200 replies.
SIZES = (1, 50)


def inputs(options, folder, size):
    chance = random.Random(size)
    personas = harness.read_lines(harness.data_file(options, "lines/light_personas.jsonl"))
    cast = [
        {
            "name": f"NPC {n}",
            "description": " ".join(row["persona"]),
            "hints": [{"never_say": "must"}],
            "personality": {"openness": "high"},
        }
        for n, row in enumerate(chance.sample(personas, 2 * size))
    ]
    logs = list(conversations(options, 400 * size))
    for talk in logs:
        talk["character"] = chance.choice(cast)["name"]
        talk["labels"] = {"naturalness": chance.random()}
    items = [{"text": f"I like thing {n}.", "dimension": "a", "keyed": 1} for n in range(5 * size)]
    named = {"cast": cast, "logs": logs, "scale": items}
    return [harness.write_lines(folder / f"{name}.jsonl", rows) for name, rows in named.items()]


def jobs(cast, logs, scale, server, out):
    """Each job's command, arguments and options. Later ones read what earlier ones wrote."""
    actor, judge = server.model("actor"), server.model("judge")
    run, duel, test = out / "run", out / "duel", out / "test"
    calling, suite = {"concurrency": 64}, out / "playtests.yaml"
    # The other drafted tests are in plain words, which take the checker.
    exact = {"only": "never say: must", "tries": 10}
    return [
        ("show", [logs], {}),
        ("brief", [cast], {"out": out / "brief.yaml"}),
        ("score", [logs], {"character": cast, "text_only": True, "out": run}),
        ("report", [run], {}),
        ("export", [run], {}),
        ("agree", [run], {}),
        ("review", [run], {"port": 0, "open": False}),
        ("accept", [run], {"accepted": out / "accepted.yaml"}),
        ("compare", [run, run], {"out": out / "compared"}),
        ("play", [cast], {"actor": actor, "text_only": True, "out": out / "play", **calling}),
        ("suite", [cast], {"out": suite}),
        ("playtest", [suite], {"actor": actor, "out": out / "playtest", **exact, **calling}),
        (
            "arena",
            [cast],
            {"actor": actor, "baseline": judge, "judge": judge, "out": duel} | calling,
        ),
        ("leaderboard", [duel], {"out": out / "board"}),
        ("interview", [cast], {"actor": actor, "judge": judge, "out": test}),
        ("fidelity", [test], {}),
        ("questions", [scale], {"judge": judge, "out": out / "questions.csv", **calling}),
    ]


def flag(name, value):
    name = name.replace("_", "-")
    return (
        f"--{name}" if value is True else f"--no-{name}" if value is False else f"--{name}={value}"
    )


def as_command(name, arguments, options, folder):
    command = [*harness.COMMAND, name, *arguments, *starmap(flag, options.items())]
    if name != "review":
        return harness.measure(command, cwd=folder).seconds
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as app:
        address, seconds = app.stdout.readline(), time.perf_counter() - start
        app.terminate()
    return seconds if address else sys.exit(f"{command} gave no address")


def as_function(name, arguments, options, folder):
    function = getattr(dramaturg, name)
    options = options | {"wait": False} if name == "review" else options
    with chdir(folder), redirect_stdout(io.StringIO()):
        start = time.perf_counter()
        result = function(*arguments, **options)
        if name == "export":
            list(result)
        seconds = time.perf_counter() - start
    if name == "review":
        result.close()
    return seconds


def every_command(options, folder):
    seconds = {}
    for size in SIZES:
        files = inputs(options, folder, size)
        for way in (as_command, as_function):
            (out := folder / f"{way.__name__}-{size}").mkdir()
            with Server() as server:
                for name, arguments, settings in jobs(*files, server, out):
                    seconds.setdefault(name, []).append(way(name, arguments, settings, out))
    print("| Command | Small | As a function | Large | As a function |\n" + "| --- " * 5 + "|")
    for name, times in seconds.items():
        print(f"| `{name}` | {' | '.join(f'{value:.2f}' for value in times)} |")


def demo(_, folder):
    """It has one size."""
    command, function = (
        way("demo", [], {"out": folder / way.__name__}, folder) for way in (as_command, as_function)
    )
    print(f"| `demo` | {command:.2f} | {function:.2f} | | |")


if __name__ == "__main__":
    harness.run_jobs(__doc__, every_command, demo)
