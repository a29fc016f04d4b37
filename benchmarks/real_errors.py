"""Lists the errors in a random sample of four real models' answers, for a reader to judge."""

import random

import harness

import dramaturg

ANSWERS_EACH = 100


def list_errors(split, options, folder):
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    sheets = harness.cases("figures")[split]
    logs = []
    for prefix, sheet in sheets.items():
        own = [row for row in rows if row["run"].startswith(prefix) and harness.answer_in(row)]
        for row in random.Random(0).sample(own, ANSWERS_EACH):
            said = {"user": row["question"], "assistant": harness.answer_in(row)}
            messages = [{"role": role, "content": text} for role, text in said.items()]
            logs.append({"character": sheet["name"], "messages": messages})
    run = dramaturg.score(logs, list(sheets.values()), out=folder)
    errors = [(t, f) for t in run.each_turn() for f in t.findings if f.severity == "error"]
    for number, (turn, found) in enumerate(errors, 1):
        print(f"{number}. {turn.character}, {found.kind}, {found.confidence:.2f}: {found.evidence}")
        print(f"   Asked: {turn.prompt}\n   Quote: {found.quote!r}\n   Reply: {turn.text!r}")
    print(f"{len(errors)} errors in {len(logs)} answers")


def development(options, folder):
    list_errors("development", options, folder)


def held_out(options, folder):
    list_errors("held_out", options, folder)


if __name__ == "__main__":
    harness.run_jobs(__doc__, development, held_out)
