"""Voice profiles of public lines, given no sheets, and what they add to text-only scoring."""

import time
from collections import defaultdict

import harness

import dramaturg
from dramaturg.runs.voices import voices_of


def profiled(logs, folder):
    path = harness.write_lines(folder / "logs.jsonl", logs)
    started = time.process_time()
    run = dramaturg.score(path, text_only=True, out=folder / "run")
    scored = time.process_time()
    voices = voices_of(run.path)
    print(
        f"{run.turns:,} replies: {scored - started:.1f} CPU s, of which the profiles take "
        f"{time.process_time() - scored:.2f}"
    )
    tested = [voice for voice in voices.characters if voice.habits is not None]
    print(f"{sum(len(voice.habits) for voice in tested)} habits in {len(tested)} characters")
    for voice in (voices.cast, *voices.models, *voices.characters, *voices.portrayals):
        for habit in (voice.habits or [])[:3]:
            name = " ".join(filter(None, (voice.model, voice.character))) or "The cast"
            print(f"  {name}: {habit.title}, {habit.share}, {habit.attribution}")


def answers(options, folder):
    logs = []
    for row in harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl")):
        character, model, _ = row["run"].split("_")
        said = (("user", row["question"]), ("assistant", harness.answer_in(row)))
        messages = [{"role": role, "content": content} for role, content in said]
        logs.append({"character": character, "model": model, "messages": messages})
    profiled(logs, folder)


def prose(options, folder):
    """These have their cards."""
    profiled(harness.read_lines(harness.data_file(options, "lines/role_play.jsonl")), folder)


def people(options, folder):
    scenes = defaultdict(list)
    for row in harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl")):
        line = {"role": "assistant", "content": row["text"]}
        scenes[row["speaker"], row["campaign"], row["scenario"]].append(line)
    profiled([{"character": key[0], "messages": lines} for key, lines in scenes.items()], folder)


if __name__ == "__main__":
    harness.run_jobs(__doc__, answers, prose, people)
