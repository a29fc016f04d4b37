"""Whose habit it is."""

from typing import NamedTuple

import numpy as np

from dramaturg.cam.voice.corpus import Flags
from dramaturg.cam.voice.evidence import CONTRAST, FEWEST_REPLIES, WordingUsage
from dramaturg.cam.voice.results import Owner, Share

# A character shares a habit if so many of its replies have it, and so large a share.
SHARER_REPLIES, SHARER_SHARE = 3, 0.04
# It runs across the cast if this many others share it, and this share of them.
FEWEST_SHARERS, SHARE_OF_CAST = 2, 0.25
# The share of its uses that must be one model's, for that model to be named.
FROM_ONE_MODEL = 2 / 3
NAMED_CHARACTERS = 10


class Ownership(NamedTuple):
    whose: Owner
    model: str
    rest_of_cast: Share | None
    other_models: Share | None


def speakers(usage: WordingUsage, group: Flags) -> list[str]:
    counts = usage.counts
    replies = np.bincount(counts.character_of, usage.replies * group)
    most = np.argsort(-replies, kind="stable")[:NAMED_CHARACTERS]
    return [str(counts.characters[number]) for number in most if replies[number]]


def is_widespread(usage: WordingUsage, group: Flags) -> bool:
    """Whether it comes from several of a group's characters, and not from its chief user alone."""
    counts = usage.counts
    chief = counts.character_of == np.bincount(counts.character_of, usage.replies * group).argmax()
    return _is_shared(usage, group & chief, group & ~chief)


def _is_shared(usage: WordingUsage, own: Flags, rest: Flags) -> bool:
    counts = usage.counts
    said, whole = (
        np.bincount(counts.character_of, n * rest) for n in (usage.replies, counts.replies)
    )
    others = int(np.count_nonzero(whole))
    sharers = np.count_nonzero(said >= np.maximum(SHARER_REPLIES, SHARER_SHARE * whole))
    if others and sharers >= max(min(FEWEST_SHARERS, others), SHARE_OF_CAST * others):
        return True
    # In a large cast each may have said too little, and all together enough.
    is_spread = np.count_nonzero(said) > FEWEST_SHARERS and said.sum() >= 2 * SHARER_REPLIES
    return bool(
        is_spread and (said.sum() >= SHARER_SHARE * whole.sum() or _is_near(usage, own, rest))
    )


def _is_near(usage: WordingUsage, own: Flags, others: Flags) -> bool:
    ours, theirs = usage.rate(own), usage.rate(others)
    return bool(theirs.uses) and (
        CONTRAST * theirs.uses * ours.exposure >= ours.uses * theirs.exposure
    )


def _source(usage: WordingUsage, group: Flags) -> Flags:
    """Of several models, the one that it comes from, if there is one; otherwise the group."""
    counts = usage.counts
    replies = np.bincount(counts.model_of, usage.replies * group)
    chief = group & (counts.model_of == replies.argmax())
    is_most = replies.max() >= FROM_ONE_MODEL * replies.sum()
    return chief if is_most and usage.stands_out(chief, group & ~chief) else group


def ownership(usage: WordingUsage, group: Flags, of_one_character: bool) -> Ownership:
    counts, group = usage.counts, _source(usage, group)
    models = np.unique(counts.model_of[group])
    rest = counts.same_models(group) & ~counts.same_characters(group)
    rivals = counts.same_characters(group) & ~counts.same_models(group)
    whose: Owner = "unknown"
    if _is_shared(usage, group, rest) if of_one_character else is_widespread(usage, group):
        whose = "cast" if len(models) > 1 or _is_near(usage, group, rivals) else "model"
    elif usage.stands_out(group, rest):
        whose = "character"
    elif len(models) == 1 and usage.stands_out(group, rivals):
        whose = "model"
    model = str(counts.models[models[0]]) if len(models) == 1 and whose != "cast" else ""
    shares = (usage.rate(others).share for others in (rest, rivals))
    return Ownership(whose, model, *(s if s.of >= FEWEST_REPLIES else None for s in shares))
