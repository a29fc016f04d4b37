"""What the benchmarks share: the data folder, and running a whole process."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import yaml

CASES = Path(__file__).parent / "cases"
PEERS = Path(__file__).parent / "peers"
STOPWATCH = Path(__file__).parent / "stopwatch.py"
COMMAND = [sys.executable, "-m", "dramaturg"]


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def parser(description):
    options = argparse.ArgumentParser(description=description)
    options.add_argument(
        "--data",
        type=Path,
        default=os.environ.get("DRAMATURG_DATA"),
        help="the folder of public data (default: $DRAMATURG_DATA)",
    )
    options.add_argument(
        "--peer-python", default=sys.executable, help="a Python that has the peers installed"
    )
    return options


def data_file(options, name):
    if not options.data:
        sys.exit("Give the folder of public data with --data or DRAMATURG_DATA.")
    return options.data / name


def cases(name):
    return yaml.safe_load((CASES / f"{name}.yaml").read_text(encoding="utf-8"))


def read_lines(path):
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def write_lines(path, rows):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def measure(command, status=0, **settings):
    """Wall time, CPU time and peak memory of one process, from start to exit."""
    with tempfile.TemporaryDirectory() as folder:
        usage = Path(folder, "usage.json")
        timed = [sys.executable, STOPWATCH, usage, *map(str, command)]
        done = subprocess.run(timed, stdout=subprocess.PIPE, encoding="utf-8", **settings)
        if done.returncode != status:
            sys.exit(f"{command} exited with {done.returncode}")
        return Measured(*json.loads(usage.read_text()), done.stdout)


def answer_in(row):
    """The spoken answer in a row of lines/character_llm.jsonl."""
    parts = row["reply"] if isinstance(row["reply"], list) else [row["reply"]]
    return next((part["content"] for part in parts if "speak" in part["action"]), "")


def run_jobs(description, *jobs):
    """Runs the jobs named on the command line, or all, each with a folder of its own."""
    by_name = {job.__name__: job for job in jobs}
    arguments = parser(description)
    arguments.add_argument("jobs", nargs="*", help=", ".join(by_name))
    options = arguments.parse_args()
    for name in options.jobs or by_name:
        with tempfile.TemporaryDirectory() as folder:
            by_name[name](options, Path(folder))
