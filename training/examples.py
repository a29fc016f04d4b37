"""Turns cases into passages with the verdicts that the checker should give."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dramaturg.cam.notes.note import BROKEN_WHEN_SHOWN, Note, Source
from dramaturg.cam.notes.passages import context_of, parts_of, passages_of
from dramaturg.core.inference import Pair, Passage, Query, Vectors
from dramaturg.text.utterance import Span
from training.cases import BREAKS, KEEPS, LEAVES, Case, Label

# Which of entailment, neutral and contradiction are right. Where two are, either will do.
Target = tuple[bool, bool, bool]
SHOWN, UNTOUCHED, DENIED = (True, False, False), (False, True, False), (False, False, True)
NOT_DENIED, NOT_SHOWN = (True, True, False), (False, True, True)
# How many uncited notes are read against a passage, and how often a standing note that holds is.
UNCITED, UNCITED_IN_A_STORY, STANDING_SHARE = 2, 6, 0.2
NAMES = ("Sam", "Alex", "Robin", "Kit", "Jo")
Embed = Callable[[Sequence[str]], Vectors]


class Example(NamedTuple):
    read: Passage | Pair
    targets: tuple[Target | float, ...]
    """A number is how far the note is shown, from 0 to 1."""


def quoted_part(parts: list[Span], reply: str, quote: str) -> int | None:
    start = reply.casefold().find(quote.casefold()) if quote else -1
    if start < 0:
        return 0 if len(parts) == 1 else None
    overlaps = [min(part.end, start + len(quote)) - max(part.start, start) for part in parts]
    return int(np.argmax(overlaps))


def vectors_of(cases: list[Case], embed: Embed) -> dict[str, Vectors]:
    texts = {part.text for case in cases for part in parts_of(case.reply)}
    texts |= {note.text for case in cases for note in _notes(case)}
    return dict(zip(sorted(texts), embed(sorted(texts)), strict=True))


def _notes(case: Case) -> list[Note]:
    return list(dict.fromkeys([*(label.note for label in case.labels), *case.sheet, *case.earlier]))


def passage_examples(
    case: Case, vectors: dict[str, Vectors], whole: bool, chance: random.Random
) -> Iterator[Example]:
    parts = parts_of(case.reply)
    near = {
        note: np.array([vectors[part.text] @ vectors[note.text] for part in parts])
        for note in _notes(case)
    }
    labelled = [entry for label in case.labels for entry in _labelled(case, label, parts, near)]
    cited = {label.note for label in case.labels}
    faulty = {place for _, place, target in labelled if target == DENIED}
    first = 0
    for passage in passages_of(parts):
        places = range(first, first + len(passage))
        asked = [entry for entry in labelled if entry[1] in places]
        # A fault often offends a second note too, which the case may not list.
        sound = [place for place in places if place not in faulty or not case.is_story]
        ranked = sorted(
            ((near[note][place], note, place) for note in near.keys() - cited for place in sound),
            reverse=True,
        )
        nearest = {note: place for _, note, place in reversed(ranked)}
        count = UNCITED_IN_A_STORY if case.is_story else UNCITED
        order = list(dict.fromkeys(note for _, note, _ in ranked))[: count + 1]
        for note in chance.sample(order, min(count, len(order))):
            asked.append((note, nearest[note], _left_alone(note, may_agree=case.is_story)))
        asked += [
            (note, chance.choice(places), NOT_SHOWN)
            for note in case.standing.values()
            if note not in cited and (chance.random() < STANDING_SHARE or not near)
        ]
        if asked:
            # As in the product, a searched note is held against the whole of a short reply.
            by_part = case.standing.values() if whole and len(passage) == len(parts) else None
            queries = tuple(
                Query(
                    note.worded(case.name),
                    at - first if by_part is None or note in by_part else None,
                )
                for note, at, _ in asked
            )
            context = context_of(case.prompt, case.name, case.player)
            read = Passage(context, tuple(part.text for part in passage), queries)
            yield Example(read, tuple(target for _, _, target in asked))
        first += len(passage)


def _left_alone(note: Note, may_agree: bool = False) -> Target:
    if note.source in BROKEN_WHEN_SHOWN or note.source == Source.CONDITION:
        return NOT_SHOWN
    return NOT_DENIED if may_agree else UNTOUCHED


def _labelled(
    case: Case, label: Label, parts: list[Span], near: dict[Note, Vectors]
) -> Iterator[tuple[Note, int, Target]]:
    note, verdict, quote = label
    place, nearest = quoted_part(parts, case.reply, quote), int(near[note].argmax())
    if note.source == Source.CONDITION:
        yield note, 0, SHOWN if verdict == KEEPS else NOT_SHOWN
    elif verdict == BREAKS:
        if place is not None:
            yield note, place, SHOWN if note.source in BROKEN_WHEN_SHOWN else DENIED
    elif verdict == LEAVES or note.source in BROKEN_WHEN_SHOWN:
        yield note, nearest, _left_alone(note)
    elif place is None:
        # With no quote, the nearest part is the likeliest to bear it out, and not a sure one.
        yield note, nearest, SHOWN if note.source != Source.HINT else NOT_DENIED
    else:
        yield note, place, SHOWN


def decode_examples(path: Path, count: int, chance: random.Random, is_close: bool) -> list[Example]:
    """A sample of DECODE's pairs of an earlier line and a reply."""
    rows = chance.sample(path.read_text(encoding="utf-8").splitlines(), count)
    examples = []
    for row in map(json.loads, rows):
        name = chance.choice(NAMES)
        query = Query(Note(Source.OWN_LINE, row["earlier"]).worded(name), 0)
        passage = Passage(context_of("", name), (row["reply"],), (query,))
        read = Pair(f"{passage.context} {row['reply']}", query.note) if is_close else passage
        examples.append(Example(read, (DENIED if row["contradicts"] else NOT_DENIED,)))
    return examples
