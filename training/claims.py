"""Examples that are only ever read as pairs: a designer's deeds, and an interview's statements."""

from collections.abc import Iterator

from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.passages import context_of
from dramaturg.core.inference import Pair
from dramaturg.personality.inferring import pair_of
from training.cases import BREAKS, KEEPS, LEAVES, Case
from training.examples import DENIED, NOT_SHOWN, SHOWN, UNTOUCHED, Example

AGREEMENT = {KEEPS: SHOWN, LEAVES: UNTOUCHED, BREAKS: DENIED}


def claim_examples(case: Case) -> Iterator[Example]:
    for letter, verdict, text in case.claims:
        if letter == "I":
            yield Example(pair_of(case.prompt, case.reply, text), (AGREEMENT[verdict],))
        else:
            premise = f"{context_of(case.prompt, case.name, case.player)} {case.reply}"
            pair = Pair(premise, Note(Source.DEED, text).worded(case.name))
            yield Example(pair, (SHOWN if verdict == KEEPS else NOT_SHOWN,))
