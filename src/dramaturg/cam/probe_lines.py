"""Makes a player's lines out of a brief's facts. A slip here costs an odd line, and no finding."""

import re

from dramaturg.core.character import Brief
from dramaturg.core.resources import resource
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, fold, words

SUBJECTS = resource("cam/data/players")["about"]
AFTER_YOU = {
    "is": "are",
    "am": "are",
    "was": "were",
    "has": "have",
    "does": "do",
    "doesn't": "don't",
}
NUMBER = rf"\d+|{'|'.join(sorted(ENGLISH['numbers'] - {'zero'}))}"
QUESTIONS = [
    (re.compile(fact, re.I), question)
    for fact, question in (
        (r"(.+?) (?:is|are) (?:called|named) .+", r"What is \1 called?"),
        (r"(.+?) costs? .+", r"How much does \1 cost?"),
        (r"you charge .+? (for .+)", r"How much do you charge \1?"),
        (rf"you (have|own|command|keep|owe) (?:{NUMBER}) (\w+s)\b.*", r"How many \2 do you \1?"),
        (r"(.+?) (is|was) (\w+ed) by .+", r"Who \2 \1 \3 by?"),
        (r"(your [\w' ]{1,25}?) (is|was|are) .+", r"Tell me about \1."),
    )
]


def addressed(fact: str, brief: Brief) -> str:
    """The fact as said to the character's face: "you have one daughter"."""
    names = {*brief.aliases, brief.name, *(set(brief.name.split()) - {"The", "the", "of"})}
    name = "|".join(map(re.escape, sorted(names, key=lambda each: (-len(each), each))))
    text = re.sub(rf"\b(?:{name})['’]s\b|^(?:His|Her)\b|\b[Mm]y\b", "your", fact.rstrip(".!"))
    text = re.sub(rf"\b(?:{name})\b|^(?:He|She)\b|\bI\b", "you", text)
    if text.startswith("you "):
        text = re.sub(r"\b(?:his|her)(?= \w)", "your", text)
        text = re.sub(r"((?:^you|\band) (?:never |always |only )?)([a-z']+)", _agreeing, text)
    return text[0].lower() + text[1:] if FUNCTION_WORDS.intersection(words(text)[:1]) else text


def _agreeing(found: re.Match[str]) -> str:
    verb = found[2]
    plain = re.sub(r"(?:(?<=ss|sh|ch)es|(?<![su])s)$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    is_verb = found[1].startswith("you") or plain in ENGLISH["verbs"]
    return found[1] + AFTER_YOU.get(fold(verb), plain if is_verb else verb)


def last_phrase(text: str) -> str:
    found = re.search(r"\b(?:the|your) [\w'-]+(?: [\w'-]+)?$", text)
    return found[0] if found else ""


def question_about(told: str) -> str:
    """A question that calls for the fact without giving it away; "" if there is none."""
    for pattern, question in QUESTIONS:
        if found := pattern.fullmatch(told):
            return found.expand(question)
    for cue, question in SUBJECTS.values():
        if re.search(cue, told, re.I):
            return str(question) if told.startswith("you") else ""
    if never := re.fullmatch(r"you (have |are )?never ([^,]+).*", told):
        return f"{(never[1] or 'do ').capitalize()}you ever {never[2]}?"
    subject = re.match(
        r"((?:the|an?) [\w' ]{1,25}?|[A-Z][\w' ]{1,25}?) (?:is|was|are|has|have|\w+s)\b", told
    )
    topic = subject[1] if subject else last_phrase(told)
    return f"What can you tell me about {topic}?" if topic else ""


def falsified(told: str) -> str:
    """The fact with its number changed or its verb denied; "" if neither can be done."""
    if found := re.search(rf"\b(?:{NUMBER})\b(?!-)", told, re.I):
        is_one = found[0] == "one"
        return told.replace(
            found[0], "no" if is_one else "eighty" if found[0] != "eighty" else "nine", 1
        )
    for pattern, opposite in (
        (r"\bnever\b", "often"),
        (r"\bcannot\b|\bcan't\b", "can"),
        (r"\b(is|are|was|were|do|does) not\b", r"\1"),
        (r"\b(is|are|was|were)\b", r"\1 not"),
        (r"^you (?=(?:own|keep|live|like|love|hate|serve|work|run|have an?)\b)", "you don't "),
    ):
        changed, count = re.subn(pattern, opposite, told.partition(", ")[0], count=1)
        if count:
            return changed
    return ""
