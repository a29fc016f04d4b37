"""Lists errors in real models' unlabelled replies, for a reader to judge."""

import random
from collections import Counter

import harness
import labelled_replies

import dramaturg
from dramaturg.cam.faults import BREAKING

MOST_LISTED = 50


def list_errors(run):
    """Broken replies are only counted: they are plain, and would crowd out the rest."""
    turns = list(run.each_turn())
    errors = [(t, f) for t in turns for f in t.findings if f.severity == "error"]
    print(f"{len(turns)} replies: {dict(Counter(found.kind for _, found in errors))}")
    to_judge = [(turn, found) for turn, found in errors if found.kind not in BREAKING]
    listed = random.Random(0).sample(to_judge, min(MOST_LISTED, len(to_judge)))
    for number, (turn, found) in enumerate(listed, 1):
        print(f"{number}. {turn.character}, {found.kind}, {found.confidence:.2f}: {found.evidence}")
        print(f"   Asked: {turn.prompt!r}\n   Quote: {found.quote!r}\n   Reply: {turn.text!r}")


def answers(split, options, folder):
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    sheets = harness.cases("figures")[split]
    logs = [
        {
            "character": sheet["name"],
            "messages": [
                {"role": "user", "content": row["question"]},
                {"role": "assistant", "content": answer},
            ],
        }
        for prefix, sheet in sheets.items()
        for row in rows
        if row["run"].startswith(prefix) and (answer := harness.answer_in(row))
    ]
    list_errors(dramaturg.score(logs, list(sheets.values()), out=folder))


def development(options, folder):
    answers("development", options, folder)


def held_out(options, folder):
    answers("held_out", options, folder)


def prose(options, folder):
    list_errors(dramaturg.score(labelled_replies.other_prose(options).conversations, out=folder))


if __name__ == "__main__":
    harness.run_jobs(__doc__, development, held_out, prose)
