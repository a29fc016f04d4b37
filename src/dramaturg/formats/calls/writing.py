"""Writes joined calls out as conversations, each with its character."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from dramaturg.formats.calls.branches import Branch, branches_of, settle_retries
from dramaturg.formats.calls.threads import ThreadStep
from dramaturg.formats.cast import Cast
from dramaturg.formats.readers.native import talks_of
from dramaturg.formats.records import Fields, attempt


class Saved(NamedTuple):
    """What a step stands for."""

    source: int
    place: str
    session: str
    character: str
    prompts: list[Fields]
    messages: list[Fields]
    fields: Fields


class ConversationWriter:
    def __init__(self, saved: Callable[[int], Saved], cast: Cast, notes: Counter[str]) -> None:
        self._saved, self._cast, self._notes = saved, cast, notes
        self._played_in = lru_cache(maxsize=256)(cast.played_in)
        self._ids: Counter[str] = Counter()
        self._unlogged: set[int] = set()

    def conversations(self, roots: list[ThreadStep]) -> Iterator[tuple[int, int, Any]]:
        """Each with its source, and its number there."""
        firsts = (self._saved(root.children[0].number) for root in roots)
        has_cast = any(self._cast.knows(self._speaker(first)) for first in firsts)
        numbers: Counter[int] = Counter()
        for root in roots:
            retries = settle_retries(root)
            for branch in branches_of(root):
                first = self._saved(branch.steps[0].number)
                name = self._speaker(first)
                is_known = self._cast.knows(name)
                if has_cast and first.prompts and not (is_known or first.character):
                    whose = f"is for {name}, who is not in" if name else "names no one in"
                    note = f"calls are not scored: their system prompt {whose} the cast"
                    self._notes[note] += len(branch.steps)
                    continue
                record = self._record(branch, first, retries)
                record = {"character": name} | record if is_known or first.character else record
                numbers[first.source] += 1
                for item in attempt(first.place, talks_of, record, first.place):
                    yield first.source, numbers[first.source], item

    def _speaker(self, saved: Saved) -> str:
        prompt = "\n".join(message["content"] for message in saved.prompts)
        return saved.character or self._played_in(prompt)

    def _record(
        self, branch: Branch, first: Saved, retries: dict[ThreadStep, list[ThreadStep]]
    ) -> Fields:
        before = (m for step in branch.context for m in self._saved(step.number).messages)
        messages = [*first.prompts, *map(_as_context, before)]
        is_alone = len(branch.steps) == 1
        for step in branch.steps:
            saved = self._saved(step.number)
            *asked, reply = saved.messages
            self._notes["calls had another system prompt than their conversation's first"] += (
                saved.prompts != first.prompts
            )
            own = ("state",) if is_alone else ("state", "labels")
            reply = {key: saved.fields[key] for key in own if key in saved.fields} | reply
            messages += [*self._once(asked), self._with_tries(reply, retries.get(step, []))]
        fields = {key: value for key, value in first.fields.items() if key not in own}
        if label := str(first.session or fields.get("id") or ""):
            self._ids[label] += 1
            fields["id"] = label if self._ids[label] == 1 else f"{label}/{self._ids[label]}"
        return fields | {
            "messages": [{k: v for k, v in m.items() if k != "keys"} for m in messages]
        }

    def _once(self, asked: list[Fields]) -> Iterator[Fields]:
        """A reply that is only in histories, as an example in the prompt is, is scored once."""
        mark = 0
        for message in asked:
            mark = hash((mark, message["content"]))
            is_reply = message["role"] == "assistant"
            is_old = is_reply and (mark in self._unlogged or "keys" in message)
            yield _as_context(message) if is_old else message
            if is_reply:
                self._unlogged.add(mark)

    def _with_tries(self, reply: Fields, tries: list[ThreadStep]) -> Fields:
        self._notes["calls were tried again, and only the reply that was kept is scored"] += len(
            tries
        )
        texts = dict.fromkeys(self._saved(each.number).messages[-1]["content"] for each in tries)
        others = [{"text": text} for text in texts if text and text != reply["content"]]
        origin = reply.get("dramaturg", {})
        kept = {"alternatives": [*origin.get("alternatives", ()), *others]}
        return reply | {"dramaturg": origin | kept} if others else reply


def _as_context(message: Fields) -> Fields:
    return message | {"weight": 0, "dramaturg": {}} if message["role"] == "assistant" else message
