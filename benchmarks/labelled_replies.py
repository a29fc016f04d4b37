"""Replies whose faults are known, from three kinds of file, as conversations to score."""

import csv
import json
import random
import re
import sys
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

import harness

from dramaturg.text.words import topics, words

sys.path.insert(0, str(Path(__file__).parents[1]))
from training.cases import BREAKS, read_cases

DEVELOPMENT = harness.CASES / "development"
STANDING = {"voice": "assistant_talk", "era": "improbable_knowledge", "player": "speaks_for_player"}
# Earlier lines are put this many exchanges back, so that they have to be searched for.
SMALL_TALK = [("Hm.", "Well?"), ("One moment.", "Take it."), ("Right.", "Go on.")]


class Fault(NamedTuple):
    kind: str
    note: str
    quote: str
    is_planted: bool = False

    def is_at(self, reply, start, end):
        """In a long reply only a finding on the planted sentence counts."""
        at = reply.find(self.quote)
        return not self.is_planted or (start < at + len(self.quote) and at < end)

    def is_cited_by(self, kind, evidence):
        if self.kind in STANDING:
            return kind == STANDING[self.kind]
        ours, theirs = " ".join(words(evidence)), " ".join(words(self.note))
        if not ours:
            return False
        shared = len(topics(evidence) & topics(self.note))
        return theirs in ours or ours in theirs or shared >= max(3, 0.7 * len(topics(self.note)))


class Labelled(NamedTuple):
    """The conversations, and the faults of each reply that counts, by conversation and message."""

    conversations: list
    faults: dict


def _last_only(messages):
    return [m | {"weight": 0} if m["role"] == "assistant" else m for m in messages[:-1]] + messages[
        -1:
    ]


def written(paths):
    found = Labelled([], {})
    for number, case in enumerate(read_cases(paths)):
        sheet = {
            field: [note.text for note in case.sheet if note.source == source]
            for field, source in (("facts", "fact"), ("hints", "hint"), ("secrets", "secret"))
        }
        era = {"era": case.setting} if case.period else {}
        earlier = {note.source: note.text for note in case.earlier}
        opening = (earlier.get("player_line", "Hello."), earlier.get("own_line", "Yes?"))
        pairs = [*([opening, *SMALL_TALK] if earlier else []), (case.prompt, case.reply)]
        messages = [
            {"role": role, "content": line}
            for pair in pairs
            for role, line in zip(("user", "assistant"), pair, strict=True)
        ]
        character = {"name": case.name, **sheet, **era}
        found.conversations.append(
            {"id": str(number), "character": character, "messages": _last_only(messages)}
        )
        found.faults[str(number), len(messages) - 1] = [
            Fault(note.source, note.text, quote)
            for note, verdict, quote in case.labels
            if verdict == BREAKS
        ]
    return found


def on_sheets(rows):
    found = Labelled([], {})
    for number, row in enumerate(rows):
        messages = _last_only(row["messages"])
        found.conversations.append(
            {"id": str(number), "character": row["character"], "messages": messages}
        )
        found.faults[str(number), len(messages) - 1] = [
            Fault(fault["kind"], fault.get("note", ""), fault["quote"]) for fault in row["breaks"]
        ]
    return found


def in_prose(rows, labels):
    """Each conversation less its faulty replies, and a copy for each planted sentence."""
    found = Labelled([], {})
    for name, label in labels.items():
        row, faulty = rows[name], set(map(int, label["faulty"]))
        messages = [m | {"weight": 0} if n in faulty else m for n, m in enumerate(row["messages"])]
        found.conversations.append(row | {"messages": messages})
        for place, message in list(enumerate(messages))[1:]:
            if message["role"] == "assistant" and message.get("weight", 1):
                found.faults[name, place] = []
        for number, plant in enumerate(label["planted"]):
            place, insert = plant["message"], plant["insert"]
            text = row["messages"][place]["content"]
            at = plant.get("at") or text.index(plant["after"]) + len(plant["after"])
            reply = {"role": "assistant", "content": text[:at] + insert + text[at:]}
            messages = _last_only([*row["messages"][:place], reply])
            found.conversations.append(row | {"id": f"{name}/{number}", "messages": messages})
            fault = Fault(plant["kind"], plant.get("note", ""), insert.strip(), is_planted=True)
            found.faults[f"{name}/{number}", place] = [fault]
    return found


def role_play(options):
    rows = harness.read_lines(harness.data_file(options, "lines/role_play.jsonl"))
    return {row["id"]: row for row in rows}


def _test_labels(options):
    file = harness.data_file(options, "cases/role_play_labels.json")
    return json.loads(file.read_text(encoding="utf-8"))


def _development_labels():
    return {label["id"]: label for label in harness.read_lines(DEVELOPMENT / "prose.jsonl")}


def test_sets(options):
    """Reported, and never read for errors."""
    return {
        "written": written(sorted(harness.CASES.glob("written/test-*.txt"))),
        "sheets": on_sheets(
            harness.read_lines(harness.data_file(options, "cases/real_sheets.jsonl"))
        ),
        "prose": in_prose(role_play(options), _test_labels(options)),
    }


def development_sets(options):
    """For reading errors and calibrating. They give public text by its offsets, and copy none."""
    rows = role_play(options)
    labels = _development_labels()
    for name, label in labels.items():
        said = (message["content"] for message in rows[name]["messages"])
        text = "\n".join([rows[name]["character"]["description"], *said])
        for plant in label["planted"]:
            plant["note"] = text[slice(*plant.get("note", (0, 0)))]
    return {
        "written": written(sorted(harness.CASES.glob("written/development-*.txt"))),
        "sheets": on_sheets(_development_sheets(options)),
        "prose": in_prose(rows, labels),
    }


def unlabelled_prose(options):
    """The development conversations' replies that may be faulty, with no fault named."""
    rows, labels = role_play(options), {}
    for label in _development_labels().values():
        places = set(range(len(rows[label["id"]]["messages"])))
        labels[label["id"]] = {"faulty": places - set(label["faulty"]), "planted": []}
    return in_prose(rows, labels)


def other_prose(options):
    """The conversations that are in neither the test set nor the development set."""
    rows, used = role_play(options), {*_test_labels(options), *_development_labels()}
    labels = {name: {"faulty": [], "planted": []} for name in rows if name not in used}
    return in_prose(rows, labels)


def peoples_lines(options, count=500):
    """Game lines that people wrote, all taken as clean. Few other clean replies have an era."""
    script = harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl"))
    rows = [
        {
            "character": {"name": reply["speaker"], "era": "medieval"},
            "messages": [
                {"role": "user", "content": line["text"]},
                {"role": "assistant", "content": reply["text"]},
            ],
            "breaks": [],
        }
        for line, reply in pairwise(script)
        if line["speaker"] != reply["speaker"] and reply["speaker"] != "narrator"
    ]
    return on_sheets(random.Random(0).sample(rows, count))


def peoples_talk(options, count=200):
    """MuTual's longer dialogues, all taken as clean. Few other clean replies follow real chat."""
    rows = harness.read_lines(harness.data_file(options, "training/mutual.jsonl"))
    talks = (re.split(r"\b[fm] : ", row["context"])[1:] for row in rows)
    longest = {tuple(lines[:2]): lines for lines in sorted(talks, key=len) if len(lines) >= 6}
    found = Labelled([], {})
    for number, lines in enumerate(random.Random(0).sample(list(longest.values()), count)):
        said = zip(cycle(("user", "assistant")), lines)
        messages = [{"role": role, "content": line} for role, line in said]
        found.conversations.append({"id": str(number), "character": "Sam", "messages": messages})
        found.faults.update({(str(number), place): [] for place in range(3, len(lines), 2)})
    return found


def _development_sheets(options):
    skyrim = harness.data_file(options, "files/inworld/skyrim_characters.json")
    fallout = harness.data_file(options, "files/spreadsheet/mantella_fallout4_npcs.csv")
    with fallout.open(encoding="utf-8-sig", newline="") as file:
        bios = [row["bio"] for row in csv.DictReader(file)]
    text = "\n".join([*_strings(json.loads(skyrim.read_bytes())), *bios])
    for sheet in harness.read_lines(DEVELOPMENT / "sheets.jsonl"):
        character = sheet["character"]
        facts = (
            text[slice(*fact)] if isinstance(fact, list) else fact for fact in character["facts"]
        )
        character["facts"] = [fact.replace("{Character}", character["name"]) for fact in facts]
        for case in sheet["cases"]:
            for fault in (fault for fault in case["breaks"] if isinstance(fault.get("note"), int)):
                fault["note"] = character["facts"][fault["note"]]
            yield case | {"character": character}


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
