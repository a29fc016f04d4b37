import json
import signal
import subprocess
import sys

COMMAND = [sys.executable, "-m", "dramaturg"]
BROM = {
    "name": "Brom",
    "description": "A gruff dwarven smith in the border town of Karsk.",
    "greeting": "Mind the sparks.",
    "facts": ["Brom has one daughter, Ilse.", "A sword costs thirty silver."],
    "hints": ["Speaks in short sentences."],
}


def heed_ctrl_c():
    """A test run that was started in the background ignores Ctrl-C, and so would its child."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def chat(*lines, **fields):
    """A conversation from lines that alternate, starting with the player's."""
    messages = [
        {"role": ("user", "assistant")[n % 2], "content": line} for n, line in enumerate(lines)
    ]
    return {"messages": messages, **fields}


def replies(*texts):
    return chat(*(line for n, text in enumerate(texts) for line in (f"Line {n}.", text)))


def faults(turn):
    return {finding.kind for finding in turn.findings if finding.cost}


def errors(turn):
    return {finding.kind for finding in turn.findings if finding.severity == "error"}


def finding(turn, kind):
    [found, *_] = [f for f in turn.findings if f.kind == kind]
    assert turn.text[found.start : found.end] == found.quote
    return found


def write_lines(path, rows):
    path.write_text(
        "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8"
    )
    return path


def run_command(*arguments, **settings):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **settings
    )
    assert "Traceback" not in done.stderr
    return done
