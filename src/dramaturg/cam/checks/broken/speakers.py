"""Lines under a speaker's label, as in a script: the character's, the player's or another's."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from dramaturg.cam.checks.broken.verdicts import WORDS, broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.house_style import HouseStyle
from dramaturg.cam.observations import Signal
from dramaturg.text.utterance import span_of
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, is_adverb, words

Whose = Literal["own", "player", "other"]
LABELLED = re.compile(
    r"(?:^|(?<=[.!?\"”*)] )|(?<=[。！？]))[ *\[【]{0,8}"
    r"(?P<label>(?P<name>(?:[A-Z][a-z]{1,3}\. )?(?:\{\{user\}\}|[^\W\d_][\w '’-]{0,30}?))"
    r"(?P<manner> ?[(（][^()（）\n]{1,30}[)）])?[\]】*]{0,3}[:：])"
    r"(?![/\d])\**(?=(?P<line>[^\n]{0,1000}))",
    re.MULTILINE,
)
# A name that opens a reply with no colon: in brackets, on a line of its own, or before a hyphen.
HEADER = re.compile(
    r"\s*+(?:\[([^\[\]\n]{1,40})\] |[*# ]*+([\w .'’]{1,40}?)(?<!\.)\**(?:\n| - (?=[A-Z])))"
)
OWN_LABEL = "Puts a label before its own line."
LONGEST_NAME = 3
MOST_QUOTED = 20
# On the Zipf scale: three times in a million words.
COMMON_WORD = 3.5
# On that scale, how much rarer than a common noun its plural may be.
RARER_FORM = 2.15
DOER = re.compile(r"\w{3}(?:[^p]er|or|man|ess|ist|ian|ant|smith|keep)$")
PERSONAL = re.compile(r"""^\s*["“*]|\?|\b(?:I|[Mm][ey]|[Ww]e|[Yy]our?)\b""")
SENTENCE = re.compile(r""".*[.!?…"”]\s*$""")
NO_NAME = FUNCTION_WORDS.union(WORDS["headings"], ENGLISH["verbs"], ENGLISH["numbers"])
NO_NAME -= ENGLISH["titles"] - FUNCTION_WORDS
ABSTRACT = re.compile(r"\w{3}(?:tion|sion|ment|ing|sis|ness|ity|ance|ence|ive|ed)s?$")
SPEECH = re.compile(r"""\s*(?:["“*(]|[A-Z](?:.*[.!?…—"”*)]\s*$|\S*(?: [a-z]\S*){2}))""")


def observe(exchange: Exchange) -> Iterator[Signal]:
    text, style = exchange.reply.text, exchange.profile.style
    if (header := HEADER.match(text)) and _is_a_header(header, style):
        yield broken("speaker_label", span_of(text, *header.span()), OWN_LABEL, False)
    if ":" not in text and "：" not in text:
        return
    every = ((m, whose) for m in LABELLED.finditer(text) if (whose := _whose(m, exchange)))
    labels = list(islice(every, MOST_QUOTED))
    is_script = len({whose for _, whose in labels}) > 1
    for found, whose in labels:
        line = span_of(text, found.start(), found.end("line"))
        if whose == "player":
            is_sure = _opens_line(found)
            yield broken("speaks_for_player", line, "Writes the player's line.", is_sure)
        elif "script" in style.wishes or (
            style.plays_many and (is_script or not _is_credit(found, exchange))
        ):
            continue
        elif whose == "other":
            is_sure = is_script or bool(found["manner"] and found.start())
            yield broken("speaks_for_others", line, f"Writes a line for {found['name']}.", is_sure)
        elif not any(s.text.lstrip("*[").startswith(found["label"]) for s in style.samples):
            label = span_of(text, *found.span("label"))
            yield broken("speaker_label", label, OWN_LABEL, _opens_line(found))


def _is_credit(found: re.Match[str], exchange: Exchange) -> bool:
    """Whether a narrator or a group opens with its whole name, which is none of its parts."""
    return not found.start() and words(found["label"]) == words(exchange.profile.character.name)


def _is_a_header(found: re.Match[str], style: HouseStyle) -> bool:
    name = words(found[1] or found[2])
    if not name or not _is_own(name, style.names) or style.plays_many:
        return False
    return not any(HEADER.match(sample.text) for sample in style.samples)


def _opens_line(found: re.Match[str]) -> bool:
    return not found.start() or found.string[found.start() - 1] == "\n"


def _whose(found: re.Match[str], exchange: Exchange) -> Whose | None:
    """None if it is nobody's name, as in "Warning: wet floor"."""
    name, style = words(found["name"]), exchange.profile.style
    # A status block has a field for each of those present.
    is_status = "status" in style.wishes and found.start() and not SENTENCE.match(found["line"])
    if not name or is_status:
        return None
    if name == words(exchange.player) or "".join(name) in WORDS["player_labels"]:
        return "player"
    if _is_own(name, style.names) and (_opens_line(found) or SPEECH.match(found["line"])):
        return "own"
    if not (_opens_line(found) or is_rare(name)):
        return None
    if name[0].rstrip("0123456789") in WORDS["model_labels"] and len(name) == 1:
        return "own"
    is_other = _is_a_name(found, name) and not _is_a_field(found, exchange)
    return "other" if is_other and not _is_a_thing(found, name, exchange) else None


def _is_own(name: list[str], own: frozenset[str]) -> bool:
    """Its name, alone or as in "Odda the Bold" and "Odda says"."""
    if own.issuperset(name):
        return not FUNCTION_WORDS.issuperset(name)
    is_long = len(name) > LONGEST_NAME or name[0] in FUNCTION_WORDS
    return not is_long and name[0] in own and name[1] in ("the", "says")


def is_rare(name: list[str]) -> bool:
    """In the middle of a line, a common word before a colon is seldom a name."""
    return len(name) == 1 and name[0].isascii() and _commonness(name[0]) < COMMON_WORD


def is_a_person(noun: str) -> bool:
    return noun in WORDS["people"] or bool(DOER.search(noun))


def _is_a_name(found: re.Match[str], name: list[str]) -> bool:
    is_capitalised = all(word[0].isupper() or word.isdigit() for word in found["name"].split())
    if len(name) > LONGEST_NAME or not is_capitalised or not SPEECH.match(found["line"]):
        return False
    head = next(word for word in reversed(name) if not word.isdigit())
    is_heading = head in NO_NAME or len(head) < 2 or is_adverb(head) or ABSTRACT.search(head)
    return bool(found["manner"]) or not (is_heading or name[0] in FUNCTION_WORDS - {"the"})


def _is_a_thing(found: re.Match[str], name: list[str], exchange: Exchange) -> bool:
    """Whether it is an everyday noun, as in "Fare: Two coppers", and nothing makes it a name."""
    word = name[-1]
    if found["manner"] or not (ENGLISH["titles"] - FUNCTION_WORDS).isdisjoint(name):
        return False
    if is_a_person(word) or PERSONAL.search(found["line"]):
        return False
    # A capital in the middle of a sentence marks a name.
    if re.search(
        rf"[a-z,] {re.escape(found['name'])}\b", exchange.profile.style.card + exchange.query
    ):
        return False
    # Most names have no plural to speak of, and are not the plural of anything.
    other_forms = (f"{word}s", f"{word}es", f"{word[:-1]}ies", word[:-1] * word.endswith("s"))
    is_inflected = max(map(_commonness, other_forms)) >= _commonness(word) - RARER_FORM
    return is_inflected and max(map(_commonness, (word, *other_forms))) >= COMMON_WORD


def _commonness(word: str) -> float:
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, "en"))


def _is_a_field(found: re.Match[str], exchange: Exchange) -> bool:
    """Whether the writer uses this label, as for a status block or a second voice."""
    style = exchange.profile.style
    return "status" in style.wishes or any(found["label"] in s.text for s in style.samples)


KINDS = ("speaker_label", "speaks_for_others", "speaks_for_player")
CHECK = EachReply(CheckSpec("speakers", KINDS), observe)
