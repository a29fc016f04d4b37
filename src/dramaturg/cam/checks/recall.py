"""Asked about something that has come up before, does the reply give what was said then?"""

import math
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.search import nearest_said
from dramaturg.cam.observations import Signal, ramp
from dramaturg.text.words import topics

CANDIDATES = 4


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    if exchange.asked is None or reply.prompt is None:
        return
    asked = nearest_said(exchange, exchange.asked, CANDIDATES)
    heard = reply.prompt.topics | exchange.profile.name_topics
    answer = reply.topics - heard
    if not (asked and answer):
        return
    near = [
        touch for query in exchange.sought for touch in nearest_said(exchange, query, CANDIDATES)
    ]
    earlier = [topics(note.text) - heard for note, _ in (*asked, *near)]
    shared = max(len(answer & old) / math.sqrt(len(answer) * (len(old) + 1)) for old in earlier)
    said, similarity = asked[0]
    # A question on the line just spoken often asks for more, and not for the same again.
    is_follow_up = exchange.dialogue.notebooks[said.source].line_of[said] == reply.prompt.index - 1
    due = ramp(similarity, 0.25, 0.45) / (2 if is_follow_up else 1)
    yield Signal("unrecalled", due * ramp(shared, 0.7, 0))


CHECK = EachReply(CheckSpec("recall", ("unrecalled",), needs="embedder"), observe)
