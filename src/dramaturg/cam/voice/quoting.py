"""The lines that show a habit."""

import re

from dramaturg.cam.voice import english
from dramaturg.cam.voice.corpus import Numbers
from dramaturg.cam.voice.evidence import Counts
from dramaturg.cam.voice.results import Instance
from dramaturg.cam.voice.wordings import KINDS
from dramaturg.text.words import fold

SHOWN_LINES = 3
# Characters on each side of the habit.
CONTEXT = 60
REST_OF_A_WORD = re.compile(r"[\w'’]*$")
PRONOUN = re.compile(r"\bi\b")


def instances(counts: Counts, rows: Numbers) -> list[Instance]:
    """Taken from far apart, so that they come from several conversations and characters."""
    return [
        _instance(counts, row) for row in rows[:: max(1, len(rows) // SHOWN_LINES)][:SHOWN_LINES]
    ]


def _instance(counts: Counts, row: int) -> Instance:
    wordings, corpus = counts.wordings, counts.corpus
    reply = corpus.spoken[wordings.reply[row]]
    text, start, end = reply.text, int(wordings.first[row]), int(wordings.stop[row])
    if KINDS[wordings.kind[wordings.wording[row]]] != "construction":
        start, end = corpus.offsets(start, end)
    elif text[start].isalpha() and (lead := REST_OF_A_WORD.search(text, max(0, start - 9), start)):
        start = lead.start()
    before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
    if start > CONTEXT:
        before = "…" + before.split(" ", 1)[-1]
    if end + CONTEXT < len(text):
        after = after.rsplit(" ", 1)[0] + "…"
    return Instance(reply.character, reply.conversation, reply.turn, before, text[start:end], after)


def wording_of(counts: Counts, wording: int, lines: list[Instance]) -> str:
    kind = KINDS[counts.wordings.kind[wording]]
    if kind == "construction":
        # They are the first wordings to be numbered.
        return english.constructions()[wording].name
    said = " ".join(lines[0].quote.split())
    return said if kind == "opener" else PRONOUN.sub("I", fold(said))
