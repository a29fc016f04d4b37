"""The voice profiles of a run, and how they differ between two runs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from dramaturg.cam.voice.corpus import Corpus, Spoken
from dramaturg.cam.voice.evidence import FEWEST_REPLIES, Counts
from dramaturg.cam.voice.excuses import Sheet
from dramaturg.cam.voice.habits import Listener
from dramaturg.cam.voice.results import HabitChange, HabitChanges, Voice, Voices
from dramaturg.cam.voice.wordings import Wordings

BEFORE, AFTER = "before", "after"


def _counted(spoken: Sequence[Spoken], sheets: Mapping[str, Sheet]) -> Counts:
    corpus = Corpus(spoken)
    return Counts(corpus, Wordings(corpus, sheets))


def voices_in(spoken: Sequence[Spoken], sheets: Mapping[str, Sheet]) -> Voices:
    """`sheets` has an entry for each character who speaks."""
    if len(spoken) < FEWEST_REPLIES:
        heard = Counter(reply.character for reply in spoken)
        few = [Voice(name, "", replies, None) for name, replies in sorted(heard.items())]
        return Voices(Voice("", "", len(spoken), None), few)
    counts = _counted(spoken, sheets)
    known: dict[bytes, Voice] = {}

    def voice(character: str = "", model: str = "") -> Voice:
        group = counts.group(character, model)
        if (key := group.tobytes()) not in known:
            listener = Listener(counts, group)
            known[key] = Voice("", "", listener.replies, listener.habits())
        return replace(known[key], character=character, model=model)

    parts = counts.corpus.parts
    played = Counter(part.character for part in parts)
    portrayals = [voice(name, model) for name, model, _ in parts if model and played[name] > 1]
    return Voices(
        voice(),
        [voice(name) for name in played],
        [voice(model=name) for name in counts.models.tolist() if name],
        [portrayal for portrayal in portrayals if portrayal.habits is not None],
    )


def changes_between(
    before: Sequence[Spoken], after: Sequence[Spoken], sheets: Mapping[str, Sheet]
) -> HabitChanges:
    """Habits of one run that are surely rarer in the other, among the characters of both."""
    shared = {reply.character for reply in before} & {reply.character for reply in after}
    # Each run is read as if it were one model.
    spoken = [
        reply._replace(model=side)
        for side, replies in ((BEFORE, before), (AFTER, after))
        for reply in replies
        if reply.character in shared
    ]
    if len(spoken) < 2 * FEWEST_REPLIES:
        return HabitChanges()
    counts = _counted(spoken, sheets)
    return HabitChanges(*(sorted(_only_in(counts, side), key=_rank) for side in (AFTER, BEFORE)))


def _rank(change: HabitChange) -> tuple[bool, float]:
    return bool(change.character), -abs(change.after.fraction - change.before.fraction)


def _only_in(counts: Counts, side: str) -> Iterator[HabitChange]:
    is_own, is_after = counts.group(model=side), counts.group(model=AFTER)
    names: list[str] = counts.characters.tolist()
    for name in [None, *names] if len(names) > 1 else names:
        group = counts.group(name or "")
        listener = Listener(counts, group & is_own, unlike=group & ~is_own)
        for usage in listener.usages():
            habit = replace(listener.described(usage), model="", other_models=None)
            old, new = (usage.rate(group & part).share for part in (~is_after, is_after))
            yield HabitChange(name, habit, old, new)
