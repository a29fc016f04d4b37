"""Finds the call that each call follows, in time linear in the size of the log."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dramaturg.formats.calls.marks import is_speech, mark_of, reply_keys
from dramaturg.formats.items import TraceSpan
from dramaturg.formats.records import Fields

# So many of a session's conversations are tried for a call that has no history.
OPEN_AT_ONCE = 8
# The share of the shorter prompt's words that two prompts for one speaker have in common.
PROMPT_OVERLAP = 0.5
WORD = re.compile(r"[^\W\d]+")


@dataclass(slots=True, eq=False)
class ThreadStep:
    """A call's new messages and its reply, which wait on disk under `number`."""

    number: int
    parent: "ThreadStep | None" = None
    asked: tuple[int, ...] = ()
    """Marks of the player's new lines and the tools' results."""
    has_failed: bool = False
    trace: str = ""
    end: float | None = None
    children: list["ThreadStep"] = field(default_factory=list)


@dataclass(slots=True)
class Thread:
    """A session's conversation with one speaker."""

    prompt: frozenset[int]
    last: ThreadStep
    request: int
    has_acted: bool


class Call(NamedTuple):
    span: TraceSpan
    speaker: str
    """As the log or the prompt names it outright."""
    voice: str
    """The speaker, or else the first of the cast whom the prompt mentions."""
    prompt: str
    scope: str
    """Its session, if other traces have it too."""
    sends_history: bool
    """Whether any call of its session repeats an earlier reply."""


class Threads:
    def __init__(self) -> None:
        self.roots: list[ThreadStep] = []
        self._known: dict[int, list[ThreadStep]] = defaultdict(list)
        self._open: dict[str, list[Thread]] = defaultdict(list)
        self._recent: dict[int, ThreadStep] = {}
        self._failed: dict[int, ThreadStep] = {}

    def add(self, call: Call, number: int) -> list[Fields] | None:
        """The messages that are new, the reply last. None if the call was logged before."""
        span = call.span
        said = [m for m in span.request + span.response if m["role"] != "system"]
        marks = list(map(mark_of, said))
        keys = list(reply_keys(said, marks, hash((call.scope, call.speaker)), bool(call.scope)))
        if self._is_echo(span, whole := hash((call.scope, *marks, str(said[-1].get("actions"))))):
            return None
        thread, request = self._thread(call), hash((call.scope, call.speaker, *marks[:-1]))
        parent, start = (
            self._retried(request, len(said))
            or self._anchor(keys[:-1], call)
            or self._unanchored(call, thread, request, said)
        )
        parent, start = _past_logged(parent, start, said, marks)
        asked = tuple(hash(marks[n]) for n in range(start, len(said) - 1))
        step = ThreadStep(number, parent, asked, trace=span.trace, end=span.end)
        step.has_failed = bool(said[-1].get("dramaturg", {}).get("failure"))
        parent.children.append(step)
        self._recent[whole] = step
        self._failed |= {request: step} if step.has_failed else {}
        for key in () if step.has_failed else keys[-1][1]:
            self._known[key].append(step)
        self._follow(call, thread, step, request)
        return said[start:]

    def _is_echo(self, span: TraceSpan, whole: int) -> bool:
        """Two tracers on one call give the same messages twice, one span within the other."""
        other = self._recent.get(whole)
        if other is None or not span.trace:
            return False
        is_within = span.end is not None and other.end is not None and span.end <= other.end
        return other.trace == span.trace or is_within

    def _retried(self, request: int, length: int) -> tuple[ThreadStep, int] | None:
        failed = self._failed.pop(request, None)
        if failed and failed.parent and not failed.children:
            return failed.parent, length - 1 - len(failed.asked)
        return None

    def _anchor(
        self, keys: list[tuple[int, list[int]]], call: Call
    ) -> tuple[ThreadStep, int] | None:
        """The step that gave the history's last known reply, and where the rest begins."""
        for place, own in reversed(keys):
            for key in own:
                if steps := self._known.get(key):
                    return steps[-1] if call.scope else _waiting(steps), place + 1
        return None

    def _unanchored(
        self, call: Call, thread: Thread | None, request: int, said: list[Fields]
    ) -> tuple[ThreadStep, int]:
        if thread is None:
            self.roots.append(root := ThreadStep(0))
            return root, 0
        last, trace = thread.last, call.span.trace
        # Where no history is sent, a player who says a line twice makes two like requests.
        is_new_turn = not (call.sends_history or (trace and trace == last.trace))
        start = next((n + 1 for n in range(len(said) - 2, -1, -1) if is_speech(said[n])), 0)
        if request != thread.request or is_new_turn or not last.parent:
            return last, start
        # Some tracers give each step of an agent the agent's own request.
        if trace and trace == last.trace and (thread.has_acted or said[-1].get("actions")):
            return last, len(said) - 1
        return last.parent, len(said) - 1 - len(last.asked)

    def _thread(self, call: Call) -> Thread | None:
        for thread in reversed(self._open.get(_place(call), ())):
            words = frozenset() if call.speaker else _words(call.prompt)
            shared = len(words & thread.prompt)
            if shared >= PROMPT_OVERLAP * min(len(words), len(thread.prompt)):
                return thread
        return None

    def _follow(self, call: Call, thread: Thread | None, step: ThreadStep, request: int) -> None:
        if not (place := _place(call)):
            return
        others = [each for each in self._open[place] if each is not thread][1 - OPEN_AT_ONCE :]
        words = frozenset() if call.speaker else _words(call.prompt)
        has_acted = "actions" in call.span.response[-1]
        self._open[place] = [*others, Thread(words, step, request, has_acted)]


def _place(call: Call) -> str:
    """Within what a call with no known history goes on from the one before."""
    place = call.scope or call.span.trace
    return place and f"{place}/{call.voice}"


@lru_cache(maxsize=256)
def _words(prompt: str) -> frozenset[int]:
    return frozenset(map(hash, WORD.findall(prompt)))


def _waiting(steps: list[ThreadStep]) -> ThreadStep:
    """Players who were told the same each have a step. One that nothing follows yet comes first."""
    newest = steps[-1]
    while steps and steps[-1].children:
        steps.pop()
    if not steps:
        steps.append(newest)
    return steps[-1]


def _past_logged(
    step: ThreadStep, start: int, said: list[Fields], marks: list[str]
) -> tuple[ThreadStep, int]:
    """Goes on past calls that failed, and replies that the program reworded in its history."""
    while step.children:
        child = step.children[-1]
        end = start + len(child.asked)
        is_repeated = tuple(map(hash, marks[start:end])) == child.asked
        if is_repeated and end == len(said) - 1:
            break
        if is_repeated and end < len(said) and said[end]["role"] == "assistant":
            step, start = child, end + 1
        elif child.has_failed:
            step, start = child, end if is_repeated and end < len(said) else start
        else:
            break
    return step, start
