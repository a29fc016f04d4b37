"""Examples for the matters of degree: uptake, sense, filler and a machine-made sound."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.passages import context_of, parts_of, passages_of, size
from dramaturg.core.character import PLAYER
from dramaturg.core.inference import Passage, Query
from training.cases import BREAKS, HALF_BREAKS, Case, Label
from training.examples import Example, quoted_part

# The share of sound replies that are also given with their words shuffled.
SHUFFLED = 0.04
LEAST_TO_SHUFFLE = 8
# Almost anything may follow a line of so few words.
ANY_REPLY_FITS = 3
# The share given in lower case with loose punctuation, so that typing counts for nothing.
RETYPED = 0.2
BEST, RATING_COUNTS_AS = 5, 2


def quality_examples(
    cases: Sequence[Case], asked: Sequence[Source], swapped: float, chance: random.Random
) -> Iterator[Example]:
    """`asked` are those that the cases' writer labelled, so that no label means no fault.

    The share `swapped` of sound replies is also given as an answer to another case's line. Written
    faults share words with the line, so without these the model learns that sharing is a fault.
    """
    for case in cases:
        yield from _example(_retyped(case) if chance.random() < RETYPED else case, asked)
        if not case.qualities:
            for spoilt, source in _spoilt(case, chance.choice(cases), swapped, chance):
                faults = {source: Label(Note(source), BREAKS)}
                yield from _example(replace(spoilt, qualities=faults, rating=None), [source])


def _spoilt(
    case: Case, other: Case, swapped: float, chance: random.Random
) -> Iterator[tuple[Case, Source]]:
    words = case.reply.split()
    if chance.random() < SHUFFLED and len(words) >= LEAST_TO_SHUFFLE:
        yield replace(case, reply=" ".join(chance.sample(words, len(words)))), Source.SENSELESS
    if (
        chance.random() < swapped
        and other.prompt != case.prompt
        and size(other.prompt) > ANY_REPLY_FITS
    ):
        yield replace(case, prompt=other.prompt), Source.IGNORES


def _retyped(case: Case) -> Case:
    prompt, reply = (
        re.sub(r"(?<=\w)(?=[.,!?])", " ", t.lower()) for t in (case.prompt, case.reply)
    )
    return replace(case, prompt=prompt, reply=reply)


def _example(case: Case, asked: Sequence[Source]) -> Iterator[Example]:
    passages = passages_of(parts := parts_of(case.reply))
    if not passages:
        return
    sources = dict.fromkeys([*asked, *case.qualities])
    # Nonsense takes nothing up, and sounds like no one, but its writer labelled only the nonsense.
    if Source.SENSELESS in case.qualities:
        sources = dict.fromkeys(case.qualities)
    entries = []
    for source in sources:
        _, verdict, quote = case.qualities.get(source, Label(Note(source), ""))
        degree = {BREAKS: 1.0, HALF_BREAKS: 0.5}.get(verdict, 0.0)
        if source == Source.FILLER:
            place = quoted_part(parts, case.reply, quote) if verdict else -1
            places = range(len(passages[0])) if place is not None else ()
            entries += [(source, at, degree * (at == place)) for at in places]
        elif case.prompt or source != Source.IGNORES:
            entries.append((source, None, degree))
    if case.rating:
        entries += [(Source.LIFELESS, None, (BEST - case.rating) / (BEST - 1))] * RATING_COUNTS_AS
    if entries:
        context = context_of(case.prompt, case.name, case.player)
        queries = tuple(Query(Note(source).worded(case.name), at) for source, at, _ in entries)
        read = Passage(context, tuple(part.text for part in passages[0]), queries)
        yield Example(read, tuple(degree for *_, degree in entries))


def daily_dialogue_examples(path: Path, count: int, chance: random.Random) -> Iterator[Example]:
    """For a sample of DailyDialog++'s contexts: fitting replies, and others that do not fit."""
    rows = [*map(json.loads, chance.sample(path.read_text(encoding="utf-8").splitlines(), count))]
    ignores = {Source.IGNORES: Label(Note(Source.IGNORES), BREAKS)}
    for row, other in pairwise(rows):
        case = Case("Sam", "", PLAYER, False, [], [], row["context"][-1])
        wrong = chance.choice(
            [row["adversarial_negative_responses"], *[other["positive_responses"]] * 2]
        )
        for each in (
            replace(case, reply=chance.choice(row["positive_responses"])),
            replace(case, reply=chance.choice(wrong), qualities=ignores),
        ):
            yield from _example(each, [Source.IGNORES])
