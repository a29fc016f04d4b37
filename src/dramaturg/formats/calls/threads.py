"""Finds the call that each call follows, in time linear in the size of the log."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dramaturg.formats.calls.speech import mark_of
from dramaturg.formats.items import Span
from dramaturg.formats.records import Fields

# With a window on the history, a reply is known by so many replies before it.
TRAILS = (3, 1, 0)
# A reply with so many letters is known by its opening alone, even once it has been cut short.
OPENING = 24
# So many of a session's conversations are tried for a call that has no history.
OPEN_AT_ONCE = 8
# The share of the shorter prompt's words that two prompts for one speaker have in common.
PROMPT_OVERLAP = 0.5
WORD = re.compile(r"[^\W\d]+")


@dataclass(slots=True, eq=False)
class Step:
    """A call's new messages and its reply, which wait on disk under `number`."""

    number: int
    parent: "Step | None" = None
    asked: tuple[int, ...] = ()
    """Marks of the player's new lines and the tools' results."""
    has_failed: bool = False
    trace: str = ""
    end: float | None = None
    children: list["Step"] = field(default_factory=list)


@dataclass(slots=True)
class Thread:
    """A session's conversation with one speaker."""

    prompt: frozenset[int]
    last: Step
    request: int = 0


class Call(NamedTuple):
    span: Span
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
        self.roots: list[Step] = []
        self._known: dict[int, list[Step]] = defaultdict(list)
        self._open: dict[str, list[Thread]] = defaultdict(list)
        self._recent: dict[int, Step] = {}
        self._failed: dict[int, Step] = {}

    def add(self, call: Call, number: int) -> list[Fields] | None:
        """The messages that are new, the reply last. None if the call was logged before."""
        span = call.span
        said = [m for m in span.request + span.response if m["role"] != "system"]
        marks = list(map(mark_of, said))
        keys = list(_keys(said, marks, call))
        if self._is_echo(span, whole := hash((call.scope, *marks))):
            return None
        thread, request = self._thread(call), hash((call.scope, call.speaker, *marks[:-1]))
        parent, start = (
            self._retried(request, len(said))
            or self._anchor(keys[:-1], call)
            or self._unanchored(call, thread, request, said)
        )
        parent, start = _past_logged(parent, start, said, marks)
        asked = tuple(hash(marks[n]) for n in range(start, len(said) - 1))
        step = Step(number, parent, asked, trace=span.trace, end=span.end)
        step.has_failed = bool(said[-1].get("dramaturg", {}).get("failure"))
        parent.children.append(step)
        self._recent[whole] = step
        self._failed |= {request: step} if step.has_failed else {}
        for key in () if step.has_failed else keys[-1][1]:
            self._known[key].append(step)
        self._follow(call, thread, step, request)
        return said[start:]

    def _is_echo(self, span: Span, whole: int) -> bool:
        """Two tracers on one call give the same messages twice, one span within the other."""
        other = self._recent.get(whole)
        if other is None or not span.trace:
            return False
        is_within = span.end is not None and other.end is not None and span.end <= other.end
        return other.trace == span.trace or is_within

    def _retried(self, request: int, length: int) -> tuple[Step, int] | None:
        failed = self._failed.pop(request, None)
        if failed and failed.parent and not failed.children:
            return failed.parent, length - 1 - len(failed.asked)
        return None

    def _anchor(self, keys: list[tuple[int, list[int]]], call: Call) -> tuple[Step, int] | None:
        """The step that gave the history's last known reply, and where the rest begins."""
        for place, own in reversed(keys):
            for key in own:
                if steps := self._known.get(key):
                    return steps[-1] if call.scope else _waiting(steps), place + 1
        return None

    def _unanchored(
        self, call: Call, thread: Thread | None, request: int, said: list[Fields]
    ) -> tuple[Step, int]:
        if thread is None:
            self.roots.append(root := Step(0))
            return root, 0
        last, trace = thread.last, call.span.trace
        # Where no history is sent, a player who says a line twice makes two like requests.
        is_new_turn = trace and trace != last.trace and not call.sends_history
        start = next((n + 1 for n in range(len(said) - 2, -1, -1) if _is_speech(said[n])), 0)
        if request == thread.request and last.parent and not is_new_turn:
            return last.parent, len(said) - 1 - len(last.asked)
        return last, start

    def _thread(self, call: Call) -> Thread | None:
        for thread in reversed(self._open.get(_place(call), ())):
            words = frozenset() if call.speaker else _words(call.prompt)
            shared = len(words & thread.prompt)
            if shared >= PROMPT_OVERLAP * min(len(words), len(thread.prompt)):
                return thread
        return None

    def _follow(self, call: Call, thread: Thread | None, step: Step, request: int) -> None:
        if not (place := _place(call)):
            return
        others = [each for each in self._open[place] if each is not thread][1 - OPEN_AT_ONCE :]
        words = frozenset() if call.speaker else _words(call.prompt)
        self._open[place] = [*others, Thread(words, step, request)]


def _place(call: Call) -> str:
    """Within what a call with no known history goes on from the one before."""
    place = call.scope or call.span.trace
    return place and f"{place}/{call.voice}"


@lru_cache(maxsize=256)
def _words(prompt: str) -> frozenset[int]:
    return frozenset(map(hash, WORD.findall(prompt)))


def _is_speech(message: Fields) -> bool:
    return bool(message["role"] == "assistant" and message["content"])


def _keys(said: list[Fields], marks: list[str], call: Call) -> Iterator[tuple[int, list[int]]]:
    """Each reply's place, and the keys by which it is known, the surest first."""
    scope = whole = hash((call.scope, call.speaker))
    trail: tuple[str, ...] = ()
    asked = ""
    for place, (message, mark) in enumerate(zip(said, marks, strict=True)):
        if message["role"] == "assistant":
            keys = [hash((whole, mark))]
            is_reply, is_sure = place == len(said) - 1, call.scope or len(mark) >= OPENING
            depths = [n for n in TRAILS if n <= len(trail)]
            keys += [hash((scope, asked, trail[len(trail) - n :], mark)) for n in depths]
            if not (is_reply or is_sure):
                del keys[2:]
            keys += [hash((scope, trail[-1], mark))] if trail else []
            keys += [hash((scope, mark[:OPENING]))] if is_reply or is_sure or not asked else []
            yield place, keys
            trail = (*trail, mark)[-TRAILS[0] :] if message["content"] else trail
        asked = mark if message["role"] == "user" else asked
        # Programs often leave past tool calls out of the history.
        if message["role"] == "user" or _is_speech(message):
            whole = hash((whole, mark))


def _waiting(steps: list[Step]) -> Step:
    """Players who were told the same each have a step. One that nothing follows yet comes first."""
    newest = steps[-1]
    while steps and steps[-1].children:
        steps.pop()
    if not steps:
        steps.append(newest)
    return steps[-1]


def _past_logged(step: Step, start: int, said: list[Fields], marks: list[str]) -> tuple[Step, int]:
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
