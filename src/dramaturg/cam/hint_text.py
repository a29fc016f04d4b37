"""Reads exact rules out of a hint, only where its wording cannot be misread."""

import re
from functools import cache
from typing import Any

from dramaturg.core.character import Hint
from dramaturg.core.resources import resource
from dramaturg.text.utterance import sentences
from dramaturg.text.words import FUNCTION_WORDS, fold, is_adverb

WORDINGS = resource("cam/data/wordings")
QUOTE = re.compile(r'["“「]([^"“”「」]+)["”」]|(?<!\w)[\'‘](\S.{0,200}?)[\'’](?!\w)')
CONDITION = re.compile(r"(?:when(?:ever)?|if) ([^,:]+)(?:, then|,|:) ([^,]+|[^,]*, _+\W*)", re.I)
PRONOUN = r"(?:(?:he|she|they|it|you) )?"
# Not a stage direction, a placeholder or a mark of punctuation, which have many spellings.
PLAIN_WORDS = re.compile(r"(?=.*\w)[^*<{\[]+")
NAMED = re.compile(r"([A-Z]\w*)(?: [A-Z][a-z]\w*){0,2} ")
NUMBERS = {
    "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40,
    "fifty": 50,
}  # fmt: skip


def quoted(text: str) -> list[str]:
    return [found.strip(" ,.") or found for found in map("".join, QUOTE.findall(text))]


def unquoted(text: str) -> str:
    """The text with its quotations blanked, and as long as it was."""
    return QUOTE.sub(lambda found: "_" * len(found[0]), text)


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    for name, part in reversed(WORDINGS["parts"].items()):
        wording = wording.replace(f"{{{name}}}", part)
    return re.compile(rf"{PRONOUN}(?:{wording})[.!。]?", re.I)


def whole(wording: str, text: str) -> re.Match[str] | None:
    """The match, if all of the text is this wording from data/wordings.toml."""
    return _pattern(wording).fullmatch(QUOTE.sub("_", text).replace("’", "'").strip())


def _split_condition(text: str) -> tuple[str, str]:
    if found := CONDITION.fullmatch(unquoted(text)):
        return text[slice(*found.span(1))], text[slice(*found.span(2))]
    return "", text


def demands_of(hint: Hint) -> list[str]:
    """What the hint asks for, without its condition, and again without an opening name."""
    demand = _split_condition(hint.text)[1]
    named = NAMED.match(demand)
    is_name = named and not (fold(named[1]) in FUNCTION_WORDS or is_adverb(fold(named[1])))
    return [demand, demand[named.end() :]] if named and is_name else [demand]


def spelled_out(hint: Hint, name: str) -> list[Hint]:
    """The hint with the condition and rules that its wording gives.

    Its sentences are taken apart only if each is a rule: one of them may qualify another.
    """
    if hint.rules:
        return [hint]
    texts = [hint.text[span.start : span.end] for span in sentences(unquoted(hint.text))]
    parts = [_read(hint, text, name) for text in texts]
    return parts if len(parts) == 1 or (parts and all(part.rules for part in parts)) else [hint]


def _read(hint: Hint, text: str, name: str) -> Hint:
    when, demand = _split_condition(text)
    when = hint.when or when
    own_name = "|".join(map(re.escape, [name, *name.split()]))
    demand = re.sub(rf"^(?:{own_name}) ", "", demand)
    return hint.model_copy(update={"text": text, "when": when} | _rules(demand, bool(when)))


def _rules(demand: str, is_reaction: bool) -> dict[str, Any]:
    reactions = WORDINGS["reactions"].items() if is_reaction else ()
    for rule, wording in (*WORDINGS["phrases"].items(), *reactions):
        phrases = tuple(quoted(demand))
        if whole(wording, demand) and phrases and all(map(PLAIN_WORDS.fullmatch, phrases)):
            return {rule: phrases if rule.endswith("_say") else phrases[0]}
    for limit in WORDINGS["limits"]:
        if found := whole(limit["wording"], demand):
            count = NUMBERS.get(found["count"].lower()) or int(found["count"])
            rule = f"{limit['bound']}_{found['unit'].lower()}s"
            return {rule: max(1, count + limit["offset"])} if rule in Hint.model_fields else {}
    return {}
