"""Cuts a tree of calls into conversations, in which each reply is scored once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dramaturg.formats.calls.threads import ThreadStep

# So many calls before a fork are given again, as its context.
CONTEXT_CALLS = 30


class Branch(NamedTuple):
    context: list[ThreadStep]
    steps: list[ThreadStep]


def settle_retries(root: ThreadStep) -> dict[ThreadStep, list[ThreadStep]]:
    """Takes out the tries that nothing followed, and gives them by the try that was kept."""
    dropped = {}
    for step in _all(root):
        tries = defaultdict(list)
        for child in step.children:
            tries[child.asked].append(child)
        step.children = []
        for alike in tries.values():
            last = next((each for each in alike[::-1] if not each.has_failed), alike[-1])
            kept = [each for each in alike if each.children] or [last]
            step.children += kept
            if len(kept) < len(alike):
                dropped[kept[-1]] = [s for s in alike if not s.children and s is not kept[-1]]
    return dropped


def branches_of(root: ThreadStep) -> Iterator[Branch]:
    """The longest way through comes first."""
    lengths: dict[ThreadStep, int] = {}
    for step in reversed(list(_all(root))):
        lengths[step] = 1 + max(map(lengths.__getitem__, step.children), default=0)
    starts = list(root.children)
    for start in starts:
        steps = [start]
        while children := sorted(steps[-1].children, key=lengths.__getitem__, reverse=True):
            steps.append(children[0])
            starts += children[1:]
        yield Branch(_before(start), steps)


def _all(root: ThreadStep) -> Iterator[ThreadStep]:
    """Parents before their children."""
    waiting = [root]
    while waiting:
        yield (step := waiting.pop())
        waiting += step.children


def _before(step: ThreadStep) -> list[ThreadStep]:
    found: list[ThreadStep] = []
    while step.parent and step.parent.parent and len(found) < CONTEXT_CALLS:
        found.append(step := step.parent)
    return found[::-1]
