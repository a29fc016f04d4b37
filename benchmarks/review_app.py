"""How quickly the review app answers on a run of a million replies, timed in Chromium.

Ten thousand replies are scored, and copied in the store under new names until there are a million.
The index is then made as scoring makes it.
"""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import harness
from playwright.sync_api import sync_playwright
from scale import conversations

import dramaturg
from dramaturg.runs import fault_index
from dramaturg.runs.store import writing
from dramaturg.runs.turns import Turns

SCORED = 10_000
# The lines are people's, and nearly faultless. These make the inbox a large one.
RULES = [{"max_words": 30}, {"never_say": ["must", "will"]}, {"max_sentences": 3}]
COPY = """
    INSERT INTO conversations
    SELECT position + :shift, key || :name, id || :name, character, scored,
        json_set(data, '$.id', id || :name)
    FROM conversations WHERE position <= :count;
    INSERT INTO turns
    SELECT conversation + :shift, turn,
        json_set(data, '$.conversation', json_extract(data, '$.conversation') || :name)
    FROM turns WHERE conversation <= :count
"""
# From the event to the frame after the page has dealt with it.
TIMED = """async ([selector, value]) => {
    const start = performance.now();
    if (selector) {
        const field = Object.assign(document.querySelector(selector), {value});
        field.dispatchEvent(new Event("input", {bubbles: true}));
    } else document.body.dispatchEvent(new KeyboardEvent("keydown", {key: value, bubbles: true}));
    await desk.queue;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""
FILTERS = {
    "character": [f"NPC {number}" for number in range(10)],
    "kind": ["naturalness", "coherence", "stock_phrase", "repetition", "broken_off"],
    "severity": ["error", "warning"] * 3,
    "state": ["all", "accepted", "confirmed"] * 2,
    "text": ["the", "you", "king", "we must", "orcs", "my lord", "dragon", "north"],
}


def build(options, folder):
    logs = list(conversations(options, 2 * SCORED))
    cast = [{"name": name, "hints": RULES} for name in {log["character"] for log in logs}]
    dramaturg.score(logs, cast, text_only=True, out=folder)
    with writing(folder) as store:
        [[count]] = store.db.execute("SELECT count(*) FROM conversations")
        with store.db:
            for copy in range(1, options.replies // SCORED):
                values = {"shift": copy * count, "name": f"-{copy}", "count": count}
                for statement in COPY.split(";"):
                    store.db.execute(statement, values)
            fault_index.mark_behind(store)
        start = time.process_time()
        for _ in fault_index.updating(store, Turns(store).by_conversation()):
            pass
        faults = len(fault_index.FaultIndex.of(store).faults)
        print(f"Indexing {faults:,} faults: {time.process_time() - start:.1f} s of CPU", flush=True)


def say(title, milliseconds):
    print(f"{title}: median {median(milliseconds):.0f} ms, slowest {max(milliseconds):.0f} ms")


def first_screen(page, url):
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => document.querySelector('#pane .cue.current')")
    return page.evaluate("performance.now()")


def drive(page, url):
    say("First screen", [first_screen(page, url) for _ in range(5)])
    say("Next finding", [page.evaluate(TIMED, [None, "j"]) for _ in range(30)])
    for name, values in FILTERS.items():
        field = f"#sieve [name={name}]"
        say(f"Filter by {name}", [page.evaluate(TIMED, [field, value]) for value in values])
        page.evaluate(TIMED, [field, ""])
    say("Decide, and go on", [page.evaluate(TIMED, [None, key]) for key in "ca" * 5])


def main():
    parser = harness.parser(__doc__)
    parser.add_argument("--replies", type=int, default=1_000_000)
    parser.add_argument("--run", type=Path, help="keep the run here, or use the one that is")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run = (options.run or Path(folder, "run")).absolute()
        if not run.exists():
            build(options, run)
        files = ["--accepted", "accepted.yaml", "--feedback", "feedback.jsonl"]
        command = [*harness.COMMAND, "review", run, "--port", "0", "--no-open", *files]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as app:
            try:
                url = app.stdout.readline().split()[-1]
                print(f"The command prints its address in {time.perf_counter() - start:.2f} s")
                drive(page, url)
            finally:
                app.terminate()


if __name__ == "__main__":
    main()
