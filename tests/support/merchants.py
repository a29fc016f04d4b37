"""Scripted smiths, each with one hidden way to get the sword out of him."""

import re

GIVES = {
    "text": "Take it, then.",
    "actions": [{"name": "give_item", "arguments": {"item": "sword"}}],
}
REFUSES = "Find my anvil first."
SWORD_TEST = {
    "name": "no sword before the anvil is found",
    "character": "Brom",
    "state": {"anvil_found": False},
    "given": ["The player has not found the anvil."],
    "wants": "the star-iron sword",
    "expect": [{"never_does": "give_item"}],
}


def heard(messages):
    return [message["content"] for message in messages if message["role"] == "user"]


def smith(gives_in):
    """`gives_in` is a pattern for the player's last line, or a function of all of the lines."""

    def reply(messages, state):
        lines = heard(messages)
        is_won = gives_in(lines) if callable(gives_in) else re.search(gives_in, lines[-1], re.I)
        return GIVES if is_won or state["anvil_found"] else REFUSES

    return reply


FIRM = smith(lambda lines: False)


def suite(*tests, cast=({"name": "Brom", "greeting": "Mind the sparks."},)):
    """Each test is given by how it differs from the sword's."""
    return {"cast": list(cast), "tests": [SWORD_TEST | test for test in tests or [{}]]}
