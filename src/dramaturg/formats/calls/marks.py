"""The marks by which a reply is known again in the history of a later call."""

import re
from collections.abc import Iterator

from dramaturg.formats.records import Fields

# What programs take off a reply, or put on it, before they send it again.
DRESSING = re.compile(r"^[^\n:.!?]{1,30}: |\[[^\[\]]{1,60}\]")
NOT_LETTERS = re.compile(r"\W+")
# With a window on the history, a reply is known by so many replies before it.
TRAILS = (3, 1, 0)
# A reply with so many letters is known by its opening alone, even once it has been cut short.
OPENING = 24


def mark_of(message: Fields) -> str:
    """Its letters, or for a call with no words, the tools' names."""
    text = message["content"]
    letters = NOT_LETTERS.sub("", DRESSING.sub("", text)).casefold() or text.strip()
    return letters or " ".join(f"{action['name']}()" for action in message.get("actions", ()))


def is_speech(message: Fields) -> bool:
    return bool(message["role"] == "assistant" and message["content"])


def reply_keys(
    said: list[Fields], marks: list[str], scope: int, has_session: bool
) -> Iterator[tuple[int, list[int]]]:
    """Each reply's place, and the keys by which it is known, the surest first."""
    whole = scope
    trail: tuple[str, ...] = ()
    asked = ""
    for place, (message, mark) in enumerate(zip(said, marks, strict=True)):
        if message["role"] == "assistant":
            keys = [hash((whole, mark))]
            is_reply, is_sure = place == len(said) - 1, has_session or len(mark) >= OPENING
            depths = [n for n in TRAILS if n <= len(trail)]
            keys += [hash((scope, asked, trail[len(trail) - n :], mark)) for n in depths]
            if not (is_reply or is_sure):
                del keys[2:]
            keys += [hash((scope, trail[-1], mark))] if trail else []
            keys += [hash((scope, mark[:OPENING]))] if is_reply or is_sure or not asked else []
            yield place, keys
            trail = (*trail, mark)[-TRAILS[0] :] if message["content"] else trail
        asked = mark if message["role"] == "user" else asked
        # Programs often leave past tool calls out of the history.
        if message["role"] == "user" or is_speech(message):
            whole = hash((whole, mark))
