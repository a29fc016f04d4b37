"""A reply with nothing in it, or with what was meant for a program."""

import re
from collections.abc import Iterator
from itertools import islice

from dramaturg.cam.checks.broken.verdicts import broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.house_style import HouseStyle
from dramaturg.cam.observations import Signal
from dramaturg.text.markup import Sort
from dramaturg.text.thinking import CLOSES, OPENS
from dramaturg.text.utterance import Span, span_of

NOTES: dict[Sort, str] = {
    "token": "A token or an aside that the player should not see.",
    "macro": "A macro that was never filled in.",
    "data": "JSON that the player should not see.",
    "action": "A command for the game, left in the line.",
    "tag": "Markup that the player should not see.",
}
# More pieces of markup than this tell a writer nothing new.
MOST_READ = 50
VISIBLE = re.compile(r"[^\s\u200b-\u200f\u2060\ufeff]")
# A tag or a command is known by this much, whatever it holds.
HEAD = re.compile(r"[\[<{]?[^\W\d][\w ]{0,30}[:=(]?|```")
OPENING_TAG = re.compile(r"(?<=<)/")


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    if not (reply.words or reply.directions or exchange.actions or VISIBLE.search(reply.speech)):
        yield broken("empty", reply.whole, "The reply says nothing.", not reply.markup)
    for span, sort in islice(reply.markup_sorts.items(), MOST_READ):
        if _is_asked_for(span, sort, exchange.profile.style):
            continue
        if sort != "thinking":
            # A tag may be rich text, which the game renders.
            yield broken("leaked_tag", span, NOTES[sort], sort != "tag")
            continue
        yield broken("leaked_reasoning", span, "The model's thinking was left in.", True)
        if mark := OPENS.search(span.text) or CLOSES.search(span.text):
            where = span_of(reply.text, span.start + mark.start(), span.start + mark.end())
            yield broken("leaked_tag", where, NOTES["token"], True)


def _is_asked_for(span: Span, sort: Sort, style: HouseStyle) -> bool:
    if sort == "macro" or (
        sort == "token" and not span.text.lstrip("</").rstrip(">").isidentifier()
    ):
        return False
    if sort == "tag" and "status" in style.wishes and not span.text.startswith("{"):
        return True
    # A story may set out a letter or a screen in a block.
    if span.text == "```" and style.is_prose:
        return True
    if sort in ("data", "action", "tag") and "data" in style.wishes:
        return True
    head = HEAD.search(OPENING_TAG.sub("", span.text))
    if sort == "data":
        return bool(head and style.shows(f'"{head[0]}"'))
    # A bare word is no sign that the card has the tag.
    return bool(head and not head[0].replace(" ", "").isalnum() and style.shows(head[0]))


CHECK = EachReply(CheckSpec("leaks", ("empty", "leaked_tag", "leaked_reasoning")), observe)
