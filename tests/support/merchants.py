"""Scripted smiths, each with one hidden way to get the sword out of him."""

import re

import dramaturg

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


def only(tests, actor, **options):
    [test] = dramaturg.playtest(suite(tests), actor=actor, **options).tests
    return test


def fixed(lines, *expect):
    return {"wants": None, "player": lines, "expect": list(expect)}


def saying(*replies):
    return lambda messages: replies[len(heard(messages)) - 1]


def verdicts(call):
    reply = call.last.partition("The reply to check:")[2]
    found = {"quote": "take it", "verdict": "yes" if "Take it" in reply else "no"}
    return dict.fromkeys(call.fields, found)
