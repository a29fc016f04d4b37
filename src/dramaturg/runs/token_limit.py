"""How many tokens a call may write: enough for a model that thinks, and no more than fits."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dramaturg.core.chat import CallFailure, Completion, estimated_tokens
from dramaturg.models.limit_refusal import LimitRefusal
from dramaturg.text.thinking import CLOSES, answer_in

SMALLEST = 32
# The factor by which a limit grows, and how far. Long text is more often a loop than a need.
FOR_THINKING, FOR_TEXT = (4, 32768), (2, 8192)
# Our count of a prompt is an estimate, so the room beside it is guessed with a margin.
PROMPT_MARGIN, SMALLEST_GUESS = 1.25, 256


class Needs:
    """What a run has learnt about one model in one role, so that each call need not learn it."""

    def __init__(self) -> None:
        self.least = self.most_written = 0
        self.cap = self.context = sys.maxsize
        self.are_known = self.were_met = False
        self._trial = asyncio.Lock()

    @asynccontextmanager
    async def tried_alone(self) -> AsyncIterator[None]:
        """Calls go one at a time until one shows that the limit will do."""
        if not self.are_known:
            async with self._trial:
                if not self.are_known:
                    yield
                    return
        yield


class TokenLimit:
    """The limit of one call, through its attempts. A fixed one is never more than was asked."""

    def __init__(self, needs: Needs, asked: int, prompt_tokens: int, is_fixed: bool) -> None:
        self._needs, self._asked, self._is_fixed = needs, asked, is_fixed
        self._prompt_tokens = prompt_tokens
        self._too_few, self._too_many = 0, sys.maxsize
        self._room: int | None = None
        self._chosen = 0
        self.was_the_cause = False
        """Whether the last attempt failed only for its limit, which has now changed."""

    @property
    def value(self) -> int:
        needs = self._needs
        if self._chosen:
            return min(self._chosen, needs.cap)
        wanted = min(self._asked if self._is_fixed else max(self._asked, needs.least), needs.cap)
        room = needs.context - int(PROMPT_MARGIN * self._prompt_tokens)
        return min(wanted, room) if room >= SMALLEST_GUESS else wanted

    def learn(self, sent: int, outcome: Completion | CallFailure) -> None:
        needs, self.was_the_cause = self._needs, False
        spent = outcome.spent if isinstance(outcome, CallFailure) else outcome
        if spent:
            needs.most_written = max(needs.most_written, spent.completion_tokens)
        if isinstance(outcome, LimitRefusal):
            self._lower(sent, outcome)
        elif isinstance(outcome, CallFailure):
            if spent and _ran_out(outcome, spent, sent):
                self._raise(sent, spent)
        else:
            needs.were_met = True
            if outcome.completion_tokens > max(self._asked, needs.least):
                needs.least = max(needs.least, sent)
        needs.are_known |= not self.was_the_cause

    def _lower(self, sent: int, refusal: LimitRefusal) -> None:
        needs = self._needs
        needs.cap, needs.context = refusal.cap or needs.cap, refusal.context or needs.context
        self._too_many = sent
        # A figure that the refused limit already kept to is no help.
        self._room = refusal.room if refusal.room is not None and refusal.room < sent else None
        limit = self._likely_to_fit()
        if limit >= SMALLEST and limit > self._too_few:
            self._chosen, self.was_the_cause = limit, True

    def _raise(self, sent: int, spent: Completion) -> None:
        self._too_few = sent
        was_thinking = estimated_tokens(answer_in(spent.text)) < sent / 2
        factor, most = FOR_THINKING if was_thinking else FOR_TEXT
        wanted = self._asked
        if not self._is_fixed:
            wanted = max(wanted, self._needs.least, min(factor * sent, most))
            # Once the limit has sufficed, only an answer that needed more raises it for others.
            if was_thinking and not self._needs.were_met:
                self._needs.least = wanted
        limit = min(wanted, self._needs.cap, self._likely_to_fit())
        if limit > sent:
            self._chosen, self.was_the_cause = limit, was_thinking

    def _likely_to_fit(self) -> int:
        return (self._too_few + self._too_many) // 2 if self._room is None else self._room


def _ran_out(failure: CallFailure, spent: Completion, limit: int) -> bool:
    """Some servers call it a normal end when thinking has used up the limit."""
    is_unclosed = bool(spent.text.strip()) and not CLOSES.search(spent.text)
    return failure.kind == "cut_off" or (
        failure.kind == "empty" and (is_unclosed or spent.completion_tokens >= 0.9 * limit)
    )
