"""Evidence, other than their number, that a note's new errors come from a change to the build."""

from collections.abc import Iterable, Sequence

from dramaturg.gate.broken_notes import NoteComparison
from dramaturg.gate.comparison import MeasurementPair
from dramaturg.text.words import topics, words

MORE_OFTEN = "it is broken more often than chance explains"
EDITED = "the character's sheet no longer says this"
REPLACED = "each reply that gave it now says otherwise, in a build that otherwise repeats itself"
# Of the replies without a new error, the share that must be the same word for word.
REPEATED = 0.9
FEWEST_REPLACED = 2


def was_edited(note: str, before: str, after: str) -> bool:
    """Whether one sheet has the note and the next has not, in its wording or in a word of it."""
    wording, old, new = (f" {' '.join(words(text))} " for text in (note, before, after))
    lost = topics(note) & topics(before) - topics(after)
    return bool(lost) or (bool(note) and wording in old and wording not in new)


def repeats_itself(pairs: Iterable[MeasurementPair], notes: Sequence[NoteComparison]) -> bool:
    """Noise would reword other replies too, and would mend errors as well as make them."""
    broken = {(slip.conversation, slip.place) for note in notes for slip in note.new}
    same = [
        first == second
        for old, new in pairs
        if old and new
        for place, (first, second) in enumerate(zip(old.replies, new.replies, strict=False))
        if (new.id, place) not in broken
    ]
    return sum(same) >= REPEATED * len(same) and not any(note.gone for note in notes)


def was_replaced(
    note: str, turned: Iterable[tuple[str, str]], broke_it: Iterable[str], now: Iterable[str]
) -> bool:
    """Whether the note's words are gone for good, as when "ten gold" becomes "fifty gold".

    `turned` has a reply from before, and the one that breaks the note in its place, for each such
    conversation. `broke_it` has the replies that broke it before: what they said is no change.
    `now` has all that the character says after.
    """
    wanted, known = topics(note), [*map(topics, broke_it)]
    given = [
        wanted & old
        for old, new in ((topics(old), topics(new)) for old, new in turned)
        if wanted & old - new and not any(new - old <= earlier for earlier in known)
    ]
    if len(given) < FEWEST_REPLACED:
        return False
    wordings = set(given)
    return not any(wording <= said for said in map(topics, now) for wording in wordings)
