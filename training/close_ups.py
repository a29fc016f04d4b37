"""Turns cases into pairs for the checker's second reading, in which the reply sees the note too."""

import random
from collections.abc import Iterator

from dramaturg.cam.notes.note import BROKEN_WHEN_SHOWN, STANDING, Source
from dramaturg.cam.notes.passages import close_up, context_of, parts_of, passages_of
from dramaturg.core.inference import Pair, Vectors
from training.cases import BREAKS, KEEPS, LEAVES, Case
from training.examples import DENIED, NOT_DENIED, NOT_SHOWN, SHOWN, Example, quoted_part

SHARES = {BREAKS: 1, KEEPS: 0.55, LEAVES: 0.4}
# How often a standing note that holds is read, in a case with no other notes and in one with some.
STANDING_SHARE, STANDING_SHARE_BESIDE_OTHERS = 0.45, 0.05
# How many of the nearest uncited notes are read, on average.
UNCITED, UNCITED_IN_A_STORY = 0.35, 2


def close_examples(
    case: Case,
    vectors: dict[str, Vectors],
    as_prose: bool,
    with_standing: bool,
    chance: random.Random,
) -> Iterator[Example]:
    """`as_prose` takes the reply for a stretch of a long one, whose parts are read alone."""
    parts = parts_of(case.reply)
    is_whole = not as_prose and len(passages_of(parts)) == 1

    def example(note, place, is_broken):
        premise = close_up(case.prompt, case.name, case.player, parts, place, note.source)
        if as_prose and note.source != Source.PLAYER:
            premise = f"{context_of('', case.name, case.player)} {parts[place].text}"
        targets = (NOT_SHOWN, SHOWN) if note.source in BROKEN_WHEN_SHOWN else (NOT_DENIED, DENIED)
        return Example(Pair(premise, note.worded(case.name)), (targets[is_broken],))

    def nearest(note, places):
        return max((vectors[parts[at].text] @ vectors[note.text], at) for at in places)

    sound = set(range(len(parts)))
    for note, verdict, quote in case.labels if parts else ():
        place = quoted_part(parts, case.reply, quote)
        if verdict == BREAKS:
            sound.discard(place)
        is_read = (with_standing or note.source not in STANDING) and note.source != Source.CONDITION
        is_placed = verdict != BREAKS or place is not None or is_whole
        if is_read and is_placed and chance.random() < SHARES[verdict]:
            at = nearest(note, range(len(parts)))[1] if place is None else place
            yield example(note, at, verdict == BREAKS)
    cited = {label.note for label in case.labels}
    uncited = (note for note in (*case.sheet, *case.earlier) if note not in cited)
    ranked = sorted(((*nearest(note, sound), note) for note in uncited if sound), reverse=True)
    count = UNCITED_IN_A_STORY if case.is_story else chance.random() < UNCITED
    for _, place, note in ranked[:count]:
        yield example(note, place, is_broken=False)
    has_others = case.sheet or any(note.source not in STANDING for note in cited)
    share = STANDING_SHARE_BESIDE_OTHERS if has_others else STANDING_SHARE
    for note in case.standing.values() if with_standing and sound else ():
        if note not in cited and chance.random() < share:
            yield example(note, chance.choice(sorted(sound)), is_broken=False)
