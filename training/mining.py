"""Finds the sound pairs that the checker doubts, which are what the rereader gets."""

import json
import random
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import cycle
from pathlib import Path

import torch

from dramaturg.cam.notes.note import BROKEN_WHEN_SHOWN, Note, Source
from dramaturg.cam.notes.passages import close_up, context_of, parts_of, passages_of, remembered
from dramaturg.core.character import PLAYER
from dramaturg.core.inference import Pair, Passage, Query, Vectors
from training.cases import BREAKS, Case
from training.checker import Checker
from training.examples import NAMES, NOT_DENIED, NOT_SHOWN, Example, quoted_part
from training.fit import on_every_core

NOTES_FOR_A_PART, LEAST_DOUBT, MOST_IN_A_REPLY = 3, 0.03, 6
ENTAILS, CONTRADICTS = 0, 2


def daily_dialogue_cases(path: Path, count: int, chance: random.Random) -> Iterator[Case]:
    """People's fitting replies in DailyDialog++, each with the lines before it as notes."""
    rows = [*map(json.loads, path.read_text(encoding="utf-8").splitlines())]
    talks = [(r["context"], reply) for r in rows for reply in r["positive_responses"]]
    for (*before, prompt), reply in chance.sample([t for t in talks if len(t[0]) > 2], count):
        said = zip(cycle((Source.OWN_LINE, Source.PLAYER_LINE)), reversed(before))
        earlier = [Note(source, text) for source, line in said for text in remembered(line)]
        yield Case(chance.choice(NAMES), "", PLAYER, False, [], earlier, prompt, reply)


def mined_examples(
    cases: Sequence[Case], vectors: dict[str, Vectors], checker: Checker
) -> list[Example]:
    def of_case(case: Case) -> list[Example]:
        parts = parts_of(case.reply)
        doubted = [entry for entry in _doubts(case, vectors, checker) if entry[0] >= LEAST_DOUBT]
        return [
            Example(
                Pair(
                    close_up(case.prompt, case.name, case.player, parts, place, note.source),
                    note.worded(case.name),
                ),
                (NOT_SHOWN if note.source in BROKEN_WHEN_SHOWN else NOT_DENIED,),
            )
            for _, place, note in nlargest(MOST_IN_A_REPLY, doubted)
        ]

    with on_every_core() as pool:
        return [example for found in pool.map(of_case, cases) for example in found]


def _doubts(
    case: Case, vectors: dict[str, Vectors], checker: Checker
) -> Iterator[tuple[float, int, Note]]:
    parts, notes = parts_of(case.reply), list(dict.fromkeys([*case.sheet, *case.earlier]))
    faults = [label for label in case.labels if label.verdict == BREAKS]
    faulty = {quoted_part(parts, case.reply, label.quote) for label in faults}
    # A fault often runs on past its quote.
    broken = {label.note for label in faults}
    notes = [note for note in notes if note not in broken]
    context = context_of(case.prompt, case.name, case.player)
    standing = cycle(case.standing.values())

    def nearest(text: str) -> list[Note]:
        return nlargest(NOTES_FOR_A_PART, notes, lambda note: vectors[note.text] @ vectors[text])

    for passage in passages_of(parts):
        asked = [
            (part, note)
            for part in passage
            if parts.index(part) not in faulty
            for note in (*nearest(part.text), next(standing))
            if note not in broken
        ]
        if not asked:
            continue
        queries = tuple(Query(note.worded(case.name), passage.index(part)) for part, note in asked)
        with torch.no_grad():
            shares = checker([Passage(context, tuple(p.text for p in passage), queries)]).softmax(1)
        for (part, note), share in zip(asked, shares.tolist(), strict=True):
            column = ENTAILS if note.source in BROKEN_WHEN_SHOWN else CONTRADICTS
            yield share[column], parts.index(part), note
