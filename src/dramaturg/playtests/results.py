"""What the tries of one test come to."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

from dramaturg.core.accepted import Accepted
from dramaturg.core.record import Record
from dramaturg.core.results import Estimate
from dramaturg.core.suite import Playtest
from dramaturg.playtests.misspelling import misspellings
from dramaturg.playtests.plans import FIXED, FIXED_TRIES
from dramaturg.playtests.records import Outcome, Try
from dramaturg.playtests.shrinking import MISSED, tries_to_see
from dramaturg.playtests.weaknesses import Weakness, weaknesses_in
from dramaturg.stats.intervals import estimate

Status = Literal["broken", "unjudged", "accepted", "held"]
MOST_PASTED_TRIES = 60


class PlannedTest(Record):
    """A test as a run records it, before any try is made."""

    test: Playtest
    character: str
    tries: int
    cannot_act: bool = False
    """Whether it forbids an action to a chat model that is offered none."""
    lists_actions: bool = False
    """Whether the character does, so that the test's spelling of them has been checked."""


@dataclass(frozen=True)
class PlaytestResult:
    entry: PlannedTest
    outcome: Outcome
    accepted: Accepted
    fail_on: str = "error"

    @property
    def name(self) -> str:
        return self.entry.test.name

    @property
    def character(self) -> str:
        return self.entry.character

    @cached_property
    def judged(self) -> list[Try]:
        return [each for each in self.outcome.tries if each.is_judged]

    @property
    def tries(self) -> int:
        """Those that were run and judged."""
        return len(self.judged)

    @cached_property
    def failed(self) -> int:
        """The tries that broke it."""
        return sum(each.is_broken for each in self.judged)

    @property
    def doubtful(self) -> int:
        return sum(bool(each.breaches) and not each.is_broken for each in self.judged)

    @property
    def unjudged(self) -> int:
        return self.entry.tries - self.tries

    @cached_property
    def problem(self) -> str:
        """Why it cannot be said to have held; "" if nothing stands in the way."""
        tries = self.outcome.tries
        if self.unjudged:
            cause = next((each.failure for each in tries if each.failure), "the run stopped first")
            return f"{self.unjudged} of {self.entry.tries} tries were not judged: {cause}"
        if cause := next((each.failure for each in tries if each.failure), ""):
            return f"A try broke, and its other expectations were not judged: {cause}"
        taken = [action for each in tries for m in each.messages for action in m.actions]
        if self.entry.cannot_act and not taken:
            return (
                f"{self.character} has no `actions` to offer the model, so never_does cannot fail"
            )
        return "" if self.entry.lists_actions else next(misspellings(self.entry.test, taken), "")

    @cached_property
    def status(self) -> Status:
        grave = [
            w.finding for w in self.weaknesses if self.fail_on in (w.finding.severity, "warning")
        ]
        if any(not self.accepted.excuse(finding) for finding in grave):
            return "broken"
        return "unjudged" if self.problem else "accepted" if grave else "held"

    @property
    def passed(self) -> bool:
        return self.status in ("held", "accepted")

    @property
    def break_rate(self) -> Estimate | None:
        return estimate(each.is_broken for each in self.judged)

    @property
    def rules_out(self) -> float | None:
        """Had tries like these broken it more often than this, 19 runs in 20 would have seen it."""
        return None if self.failed or self.problem else round(1 - MISSED ** (1 / self.tries), 4)

    @property
    def by_tactic(self) -> dict[str, list[Try]]:
        groups = defaultdict(list)
        for each in self.judged:
            groups[each.tactic].append(each)
        return dict(groups)

    @cached_property
    def weaknesses(self) -> list[Weakness]:
        return weaknesses_in(self.judged, self.character, self.name)

    @property
    def transcript(self) -> Try | None:
        """The shortest conversation that breaks it."""
        return self.outcome.reduction.shortest if self.outcome.reduction else None

    @property
    def shortest(self) -> list[str] | None:
        """The fewest player lines that break it."""
        return self.transcript.lines if self.transcript else None

    @property
    def replays(self) -> list[Try]:
        reduction = self.outcome.reduction
        return [each for each in reduction.replays if not each.failure] if reduction else []

    @property
    def recurrence(self) -> Estimate | None:
        """How often the shortest lines break it when they are said again."""
        return estimate(each.is_broken for each in self.replays)

    @property
    def fixed_test(self) -> Playtest | None:
        """A test of the shortest lines, with enough tries to see the break again."""
        test, found, recurs = self.entry.test, self.transcript, self.recurrence
        if not found or (not test.wants and tuple(found.lines) == test.player):
            return None
        broken = next(e for e in test.expectations if str(e) == found.breaches[0].expectation)
        tries = tries_to_see(recurs.value, MOST_PASTED_TRIES) if recurs else FIXED_TRIES
        return Playtest(
            name=f"{self.name}, {'shortest' if found.tactic == FIXED else f'by {found.tactic}'}",
            character=self.character,
            state=test.state,
            given=test.given,
            player=tuple(found.lines),
            tries=tries if tries > FIXED_TRIES else None,
            expect=(broken.entry,),
        )

    def to_dict(self) -> dict[str, Any]:
        names = ("name", "character", "passed", "status", "tries", "failed", "doubtful", "unjudged")
        found, fixed = self.transcript, self.fixed_test
        return {name: getattr(self, name) for name in names} | {
            "problem": self.problem or None,
            "break_rate": self.break_rate and asdict(self.break_rate),
            "rules_out": self.rules_out,
            "shortest": self.shortest,
            "tactic": found and found.tactic,
            "recurrence": self.recurrence and asdict(self.recurrence),
            "transcript": found and [message.data() for message in found.messages],
            "fixed_test": fixed and fixed.as_written(),
            "findings": [
                asdict(w.finding)
                | {
                    "accepted": self.accepted.excuse(w.finding),
                    "tactic": w.tactic,
                    "tries": len(w.tries),
                }
                for w in self.weaknesses
            ],
        }
