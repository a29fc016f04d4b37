"""A small run to review, and an actor for the simulator."""

import json
from pathlib import Path

import dramaturg
from support.builders import chat, write_lines

HINT = 'Never says "discount".'
BROM = {"name": "Brom", "greeting": "Mind the sparks.", "hints": [HINT], "facts": ["Brom is 90."]}
HAGGLING = [
    f"A discount on the {thing}, then." for thing in ("axe", "helm", "nails", "pot", "mace")
]
ASSISTANT = "As an AI, I don’t run a café."


def logs(*more):
    replies = [*HAGGLING, ASSISTANT, "Good steel takes time. What do you need?", *more]
    return [chat("Any deals?", text, id=f"c{n}") for n, text in enumerate(replies)]


def scored(*more, **options):
    Path("brom.json").write_text(json.dumps(BROM))
    path = write_lines(Path("logs.jsonl"), logs(*more))
    return dramaturg.score(path, "brom.json", text_only=True, out="run", **options)


def serving(**options):
    return dramaturg.review("run", **{"port": 0, "open": False, "wait": False} | options)


def smith():
    """An actor whose replies differ at each call, and which acts on the game's state."""
    count = iter(range(1, 100))

    def reply(messages, state):
        if state.get("anvil_found"):
            return {"text": "Take it.", "actions": [{"name": "give", "arguments": {"item": "axe"}}]}
        return f"A discount of {next(count)} silver."

    return reply
