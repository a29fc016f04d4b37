"""Replies whose faults are known, from three kinds of file, as conversations to score."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import harness

from dramaturg.text.words import topics, words

sys.path.insert(0, str(Path(__file__).parents[1]))
from training.cases import BREAKS, read_cases

STANDING = {"voice": "assistant_talk", "era": "improbable_knowledge", "player": "speaks_for_player"}
# Earlier lines are put this many exchanges back, so that they have to be searched for.
SMALL_TALK = [("Hm.", "Well?"), ("One moment.", "Take it."), ("Right.", "Go on.")]


class Fault(NamedTuple):
    kind: str
    note: str
    quote: str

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


def real_sheets(path):
    rows = harness.read_lines(path)
    return Labelled(
        [
            {key: row[key] for key in ("id", "character")}
            | {"messages": _last_only(row["messages"])}
            for row in rows
        ],
        {
            (row["id"], len(row["messages"]) - 1): [
                Fault(fault["kind"], fault.get("note", ""), fault["quote"])
                for fault in row["breaks"]
            ]
            for row in rows
        },
    )


def prose(conversations, labels):
    """Each conversation less its faulty replies, and a copy for each planted sentence."""
    labels, found = json.loads(labels.read_text(encoding="utf-8")), Labelled([], {})
    for row in (row for row in harness.read_lines(conversations) if row["id"] in labels):
        name, label = row["id"], labels[row["id"]]
        messages = [
            m | {"weight": 0} if str(n) in label["faulty"] else m
            for n, m in enumerate(row["messages"])
        ]
        found.conversations.append(row | {"messages": messages})
        for place, message in list(enumerate(messages))[1:]:
            if message["role"] == "assistant" and message.get("weight", 1):
                found.faults[name, place] = []
        for number, plant in enumerate(label["planted"]):
            place, after = plant["message"], plant["after"]
            text = row["messages"][place]["content"]
            assert after in text
            reply = {
                "role": "assistant",
                "content": text.replace(after, after + plant["insert"], 1),
            }
            messages = _last_only([*row["messages"][:place], reply])
            found.conversations.append(row | {"id": f"{name}/{number}", "messages": messages})
            found.faults[f"{name}/{number}", place] = [
                Fault(plant["kind"], plant.get("note", ""), plant["insert"].strip())
            ]
    return found


def test_sets(options):
    data = harness.data_file(options, "")
    return {
        "written": written(sorted(harness.CASES.glob("written/test-*.txt"))),
        "sheets": real_sheets(data / "cases/real_sheets.jsonl"),
        "prose": prose(data / "lines/role_play.jsonl", data / "cases/role_play_labels.json"),
    }


def development_sets(options):
    return {
        "written": written(sorted(harness.CASES.glob("written/development-*.txt"))),
        "sheets": real_sheets(Path("/work/dev/real_sheets.jsonl")),
        "prose": prose(
            harness.data_file(options, "lines/role_play.jsonl"),
            Path("/work/dev/role_play_labels.json"),
        ),
    }
