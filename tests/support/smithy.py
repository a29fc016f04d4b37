"""The character of docs/state.md, and logs in which he acts."""

import re
from pathlib import Path

import yaml

PAGE = (Path(__file__).parents[2] / "docs/state.md").read_text(encoding="utf-8")
SHEET = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[0]
SMITH = yaml.safe_load(SHEET)
BEFORE = {"anvil_found": False, "trust": 1, "gold": 20}
AFTER = BEFORE | {"anvil_found": True}
SWORD = {"name": "give_item", "arguments": {"item": "star-iron sword", "price": 10}}
ONLY_WHEN = 'give_item: where item == "star-iron sword", only when anvil_found'


def player(text="The sword, please.", **fields):
    return {"role": "user", "content": text, **fields}


def smith(text="Take it.", *actions, **fields):
    return {"role": "assistant", "content": text, "actions": list(actions), **fields}


def talk(state, *messages):
    return {"state": state, "messages": list(messages)}


def broken(turn):
    return [f.evidence for f in turn.findings if f.kind == "action_rule_broken"]
