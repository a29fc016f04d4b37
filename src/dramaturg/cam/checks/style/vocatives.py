"""How often the player is addressed, and whether always alike."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Observation, Rate, Signal
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Span, span_of
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, fold, is_adverb, is_unspaced

WINDOW = 5
# The fewest uses in those replies that are as bad as it gets.
SPOKEN_USES, PROSE_USES = 3, 7
INTRODUCTION = re.compile(
    r"(?=[MmNnCcIi])(?i:my name is|name's|call me|i am|i'm|i’m) ([A-Z][a-z]+)\b(?!['’])"
)
SET_OFF_BEFORE = re.compile(r"(?:[,，、—]|\b(?:hello|hi|hey|oh|ah|greetings|welcome))\s*$", re.I)
SENTENCE_START = re.compile(r"(?:^|[.!?。！？…\n\"“「])\s*$")
SET_OFF_AFTER = re.compile(r"\s*(?:$|[,.!?;:—…，。！？、~\n])")
LIST_GOES_ON = re.compile(r", (?:and|or) \w+[.!?]")
TAG = re.compile(r", ((?:you )?[a-z]{3,})[.!?]")
NO_ADDRESS = FUNCTION_WORDS.union(*map(ENGLISH.__getitem__, ["verbs", "numbers", "yes", "tags"]))


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, Iterator[Observation]]]:
    lists = [dialogue.lexicon.vocatives]
    if names := INTRODUCTION.findall("\n".join(line.text for line in dialogue.prompts)):
        lists.append(Phrases(names))
    found = {reply.index: _vocatives(reply, lists) for reply in dialogue.replies}
    for exchange in dialogue.exchanges:
        recent = [found[reply.index] for reply in exchange.recent(WINDOW)]
        yield exchange, _overused(recent, exchange.reply)


def _overused(recent: list[list[Span]], reply: ReplyLine) -> Iterator[Observation]:
    """`recent` has the forms of address in the last replies, ending with this one."""
    yield Rate("addresses_player", float(bool(recent[-1])))
    uses = [fold(span.text) for spans in recent for span in spans]
    for span in recent[-1] if len(uses) > 1 else ():
        rate = min(1, len(uses) / max(PROSE_USES if reply.is_prose else SPOKEN_USES, len(recent)))
        alike = uses.count(fold(span.text)) / len(uses)
        note = f"Addresses the player {len(uses)} times in the last {len(recent)} replies"
        ending = ", always alike." if alike == 1 else "."
        yield Signal("vocative", rate * (0.5 + 0.5 * alike), span, note + ending)


def _vocatives(reply: ReplyLine, lists: list[Phrases]) -> list[Span]:
    listed = [
        span
        for phrases in lists
        for hit in phrases.find(reply.own_words)
        if _is_set_off(span := reply.span_of_words(hit.first, hit.stop), reply.speech)
    ]
    tagged = (span_of(reply.text, *found.span(1)) for found in TAG.finditer(reply.speech))
    return listed + [span for span in tagged if span not in listed and _is_unlisted(span, reply)]


def _is_unlisted(span: Span, reply: ReplyLine) -> bool:
    """Whether the lone word after a sentence's only comma is a noun, as in "Move, pilgrim."."""
    word = span.text.removeprefix("you ")
    if word in NO_ADDRESS or is_adverb(word) or word not in reply.own_words:
        return False
    before = re.split(r"[.!?\n]", reply.speech[max(0, span.start - 200) : span.start])[-1]
    return before.count(",") == 1 and not word.endswith(("ed", "ing", "ful", "less", "ous", "s"))


def _is_set_off(span: Span, speech: str) -> bool:
    """True of "Hello, friend." and "Friend, sit."; false of "A friend told me."."""
    before = speech[max(0, span.start - 12) : span.start]
    after = SET_OFF_AFTER.match(speech, span.end)
    if not after or LIST_GOES_ON.match(speech, span.end):
        return False
    calls_out = after[0].strip() in (",", "!", "，", "！", "、") or is_unspaced(span.text)
    return bool(SET_OFF_BEFORE.search(before) or (SENTENCE_START.search(before) and calls_out))


CHECK = EachDialogue(CheckSpec("vocatives", ("vocative",), 2), observe)
