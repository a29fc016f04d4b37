"""What a profile says that the character is: "a gruff dwarven smith", less "who hates elves"."""

import re
from collections.abc import Iterable, Iterator

from dramaturg.text.utterance import sentences

OPENING = (
    r"(?:(?:he|she|it)(?: is| was|,| personality(?: is|:))|they are|i(?: am|'m)"
    r"|you(?: are|'re)(?: (?-i:[A-Z])[\w ]*,)?|(?:personality|traits?|race|species|role):) "
    r"|(?=(?:an?|the) )"
)
TURNS_AWAY = (
    r"who|whose|that|which|of|in|at|on|from|with|by|to|for|named|called|not|never|nor|no|but|is|was"
    r"|has|his|her|their|(?<=[a-z] )\w{3,}ing(?= (?:an?|the) )"
)
INTRODUCTION = re.compile(
    rf"\W*(?:{OPENING})((?:(?!\b(?:{TURNS_AWAY})\b)(?:A\.I\.|[^.;(]))+)", re.I
)
# But not "an AI researcher".
MACHINE = re.compile(
    r"\b(?:AI|A\.I|(?i:artificial intelligence|android|robot|chatbot|\w*computer|virtual assistant"
    r"|droid))\b(?!(?:(?<=AI)|(?<=puter)) \w+(?:er|ist|ert)\b)"
)


def introductions(texts: Iterable[str], name: str) -> Iterator[str]:
    names = "|".join(map(re.escape, [name, *name.split()]))
    own_name = re.compile(rf"^\W*(?:{names})\b(?:['’]s(?= personality))?")
    for text in texts:
        if found := INTRODUCTION.match(own_name.sub("She", text)):
            yield found[1]


def is_artificial(texts: Iterable[str], name: str) -> bool:
    """Whether they say that the character is a machine. A rule about AI does not."""
    told = (span.text for text in texts for span in sentences(text))
    return any(MACHINE.search(what) for what in introductions(told, name))
