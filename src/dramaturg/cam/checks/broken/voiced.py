"""What a voice would read aloud, or stumble on, in a line that is to be spoken."""

import re
from collections.abc import Iterator

import regex

from dramaturg.cam.checks.broken.verdicts import broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.marks import unmatched
from dramaturg.text.utterance import ASIDE, span_of

EVIDENCE = "voiced: true"
EMOJI = regex.compile(
    r"(?:[\p{Emoji_Presentation}❤♥☺☹]|\p{Emoji}\ufe0f)[\p{Emoji_Presentation}\ufe0f\u200d]*"
)
MARKDOWN = re.compile(
    r"^ *(?:#{1,6}|[*+•>]|\|) \S[^\n]*|^ *\|[^\n]*\||^ *(?:-{3,}|={3,}) *$"
    r"|(?<=\n) *(?:-|\d{1,2}[.)]) \S[^\n]*"
    r"|(\*{2,3}|__|~~|`)(?=\w)[^\n]{1,200}?\1|\[[^\]\n]{1,80}\]\([^)\s]{1,200}\)",
    re.MULTILINE,
)
# An engine may take these for emphasis, or pass over them.
DOUBTFUL = re.compile(
    r"(?<![\w*])([*_])\w[^\n*_]{0,80}\1(?![\w*])|https?://\S+"
    r"|(?<!\S)(?:[:;]-?[()DPp]|<3|\^_?\^|[xX]D)(?![\w)])"
)


def observe(exchange: Exchange) -> Iterator[Signal]:
    if not exchange.profile.brief.voiced:
        return
    reply, note = exchange.reply, "A voice would read this aloud."
    markdown = MARKDOWN.search(reply.visible)
    if emoji := EMOJI.search(reply.visible):
        span = span_of(reply.text, *emoji.span())
        yield broken("unspeakable", span, "A voice cannot say an emoji.", True, EVIDENCE)
    if found := markdown or DOUBTFUL.search(reply.speech):
        span = span_of(reply.text, *found.span())
        yield broken("unspeakable", span, "A voice cannot say this markup.", markdown, EVIDENCE)
    for span in reply.directions:
        if not (markdown and markdown.start() <= span.start < markdown.end()):
            # Narration with no marks round it is only inferred.
            yield broken("stage_direction", span, note, ASIDE.fullmatch(span.text), EVIDENCE)
    for mark in () if found else unmatched(reply.visible):
        if mark.character not in '"“”':
            line = reply.text.rfind("\n", 0, mark.place) + 1
            ends = (mark.place, len(reply.text)) if mark.opens else (line, mark.place + 1)
            note = "A direction with one of its marks missing."
            yield broken("stage_direction", span_of(reply.text, *ends), note, True, EVIDENCE)
            return


CHECK = EachReply(CheckSpec("voiced", ("stage_direction", "unspeakable")), observe)
