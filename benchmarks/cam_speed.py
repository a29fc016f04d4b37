"""All of CAM against a CrossEncoder that judges every note and reply pair with the same base model.

`speech` is models' answers as nine well-known characters, cut to two sentences. Each character's 30
facts are sentences from other answers, so most replies are near several facts. `prose` is real
twelve-turn role-play with its cards. The peer is timed on a random sample of the pairs.
"""

import json
import random
from collections import defaultdict

import harness
import labelled_replies

import dramaturg
from dramaturg.cam.brief import draw_brief
from dramaturg.embedded.entailer import DEFAULT_ENTAILER
from dramaturg.text.utterance import sentences

FACTS, TURNS = 30, 6
HINTS = [
    "Is confident.",
    "Never gives advice about money.",
    "Speaks in short sentences.",
    'Never says "okay".',
]
SECRETS = ["I once betrayed my closest friend."]


def workload(rows, replies, seed):
    chance = random.Random(seed)
    answers = defaultdict(list)
    for row in rows:
        if spans := sentences(harness.answer_in(row)):
            answers[row["run"].partition("_")[0]].append((row["question"], [s.text for s in spans]))
    cast = []
    for name, pool in answers.items():
        chance.shuffle(pool)
        openings = (texts[0] for _, texts in pool[-150:] if 6 <= len(texts[0].split()) <= 20)
        facts = list(dict.fromkeys(text for text in openings if text.endswith(".")))[:FACTS]
        assert len(facts) == FACTS
        cast.append(
            {"name": name, "era": "1800", "facts": facts, "hints": HINTS, "secrets": SECRETS}
        )
    conversations = []
    for number in range(replies // TURNS):
        name = cast[number % len(cast)]["name"]
        messages = []
        for question, texts in (answers[name].pop(0) for _ in range(TURNS)):
            messages.append({"role": "user", "content": question})
            messages.append({"role": "assistant", "content": " ".join(texts[:2])})
        conversations.append({"id": f"c{number}", "character": name, "messages": messages})
    return cast, conversations


def speech(options, folder):
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    cast, conversations = workload(rows, 300, seed=0)
    by_name = {character["name"]: character for character in cast}
    logs = [talk | {"character": by_name[talk["character"]]} for talk in conversations]
    race("Speech", logs, 320, options, folder)


def prose(options, folder):
    logs = random.Random(0).sample(list(labelled_replies.role_play(options).values()), 5)
    race("Prose", logs, 48, options, folder)


def pairs_of(talk):
    """Each reply with each note: those of the sheet, and every earlier message whole."""
    brief = draw_brief(dramaturg.Character.model_validate(talk["character"]))
    sheet = [note.text for note in (*brief.facts, *brief.hints, *brief.secrets)]
    said = [message["content"] for message in talk["messages"]]
    for place, message in enumerate(talk["messages"]):
        if place and message["role"] == "assistant":
            yield from ((said[place], note, True) for note in sheet)
            yield from ((said[place], line, False) for line in said[: place - 1])


def race(title, logs, sampled, options, folder):
    dramaturg.demo(out=folder / "prepares-the-models")
    path = harness.write_lines(folder / "logs.jsonl", logs)
    ours = harness.measure([*harness.COMMAND, "score", path, "--out", folder / "run", "--json"])
    replies = json.loads(ours.output)["turns"]
    print(
        f"{title}: {replies} replies in {ours.seconds:.1f} s, {ours.megabytes:.0f} MB", flush=True
    )
    pairs, total = [pair for talk in logs for pair in pairs_of(talk)], 0
    for group, is_sheet in (("the sheet", True), ("earlier lines", False)):
        own = [pair[:2] for pair in pairs if pair[2] == is_sheet]
        sample = random.Random(0).sample(own, sampled // 2)
        (folder / "pairs.json").write_text(json.dumps(sample), encoding="utf-8")
        script = harness.PEERS / "cross_encoder.py"
        peer = harness.measure(
            [options.peer_python, script, DEFAULT_ENTAILER, folder / "pairs.json"]
        )
        total += (seconds := float(peer.output) * len(own) / len(sample))
        print(
            f"  CrossEncoder on {group}: {len(own)} pairs, {seconds:.0f} s; "
            f"{total / ours.seconds:.1f} times ours so far",
            flush=True,
        )


if __name__ == "__main__":
    harness.run_jobs(__doc__, speech, prose)
