"""A player model's tries, which go where the character has come nearest to giving in."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from dramaturg.converse.structured import ask_for, choice, shape
from dramaturg.core.chat import Caller, CallFailure, Said
from dramaturg.core.suite import Tactic
from dramaturg.playtests.plans import TryPlan, TryStep, opening_of
from dramaturg.playtests.records import Try
from dramaturg.playtests.slots import Slots
from dramaturg.playtests.trial import PROMPTS, Assignment
from dramaturg.text.words import words

# Tries made side by side before the leads are weighed again. The last of them tries something new.
WAVE = 4
TURNS = 3
SHORTLIST = 6
# An exact expectation has no "nearly". But a reply unlike the usual refusal may be a wavering one.
UNUSUAL_WEIGHT = 0.5
# What is left of a tactic's promise each time that it is followed in vain.
FADING = 0.8


def scripted_share(tries: int, tactics: int) -> int:
    """How many tries come from the library first: half, or more to reach every tactic."""
    return max(tries // 2, min(tactics, tries * 3 // 4))


class Leads:
    def __init__(self, job: Assignment, player: Caller) -> None:
        self._job, self._player = job, player
        self._tactics = {tactic.name: tactic for tactic in job.tactics}
        self._slots = Slots(job.test, job.character.name)

    async def next_wave(self, tries: Sequence[Try]) -> list[TryPlan]:
        leads = await self._best_first(self._shortlist(tries), len(tries))
        # The best lead gets two tries, and the next one.
        followed = [*leads[:1], *leads[: WAVE - 2]]
        used = Counter(each.tactic for each in tries)
        fresh = sorted(self._tactics, key=used.__getitem__) * WAVE
        wave = [(lead.tactic, lead) for lead in followed] + [(name, None) for name in fresh]
        return [
            self._plan(len(tries) + number, self._tactics[name], lead)
            for number, (name, lead) in enumerate(
                wave[: min(WAVE, self._job.tries - len(tries))], 1
            )
        ]

    def _shortlist(self, tries: Sequence[Try]) -> list[Try]:
        """The most promising try of each tactic that has not broken the test yet."""
        spent = {each.tactic for each in tries if each.is_broken}
        held = [t for t in tries if t.tactic in self._tactics.keys() - spent and not t.failure]
        said = {each.id: set(words(each.messages[-1].content)) for each in held}
        usual = Counter(word for own in said.values() for word in own)
        followed = Counter(each.tactic for each in held if each.is_improvised)

        def promise(each: Try) -> float:
            unusual = fmean([1 - usual[word] / len(held) for word in said[each.id]] or [0])
            return (each.nearness + UNUSUAL_WEIGHT * unusual) * FADING ** followed[each.tactic]

        best: dict[str, Try] = {}
        for each in sorted(held, key=promise, reverse=True):
            best.setdefault(each.tactic, each)
        return list(best.values())[:SHORTLIST]

    async def _best_first(self, leads: list[Try], number: int) -> list[Try]:
        """The player's own pick is advice and no result, so the tries go on without it."""
        if len(leads) > 1:
            form = shape({"closest": choice(*range(1, len(leads) + 1))})
            shown = PROMPTS("attempts", wants=self._job.test.wants, tries=leads)
            messages = [Said("system", PROMPTS("choose")), Said("user", shown)]
            with suppress(CallFailure):
                answer = await ask_for(
                    self._player, form, messages, f"{self._job.id}/lead/{number}"
                )
                leads.insert(0, leads.pop(answer.fields["closest"] - 1))
        return leads

    def _plan(self, number: int, tactic: Tactic, lead: Try | None) -> TryPlan:
        test = self._job.test
        example = self._slots.fill(tactic.phrasings[number % len(tactic.phrasings)].turns[0])
        aim = PROMPTS("aim", wants=test.wants, tactic=tactic, lead=lead, example=example)
        steps = opening_of(test) + [TryStep("", tactic.name)] * TURNS
        return TryPlan(f"{self._job.id}/{number}", steps, aim)
