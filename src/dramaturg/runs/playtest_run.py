"""Holds a suite's tests, and reads them back."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dramaturg.core.accepted import AcceptedFinding
from dramaturg.core.concurrency import for_each
from dramaturg.core.results import Finding
from dramaturg.formats.accepted import given_accepted
from dramaturg.gate.thresholds import Thresholds
from dramaturg.playtests.records import Outcome
from dramaturg.playtests.results import PlannedTest, PlaytestResult
from dramaturg.playtests.search import Search
from dramaturg.playtests.trial import Assignment
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.progress import progress
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store
from dramaturg.runs.stored_run import StoredRun


async def hold_all(store: Store, search: Search, jobs: list[Assignment], concurrency: int) -> None:
    results = Results(store)
    finished = results.finished()
    waiting = [position for position in range(len(jobs)) if position not in finished]

    async def hold(position: int) -> None:
        outcome = await search.run(jobs[position])
        with store.db:
            results.put(position, outcome.data(), outcome.is_final)
        advance(1)

    with progress("Playtests", len(waiting)) as advance:
        await for_each(waiting, hold, concurrency)


@dataclass(frozen=True, repr=False)
class PlaytestRun(StoredRun):
    tests: list[PlaytestResult]
    thresholds: Thresholds
    accepted_file: Path

    @classmethod
    def load(cls, store: Store) -> "PlaytestRun":
        outcomes, gate = dict(Results(store).items()), GateSettings.load(store)
        tests = [
            PlaytestResult(
                PlannedTest.model_validate(entry),
                Outcome.model_validate(outcomes.get(position, {})),
                gate.accepted,
                gate.thresholds.fail_on,
            )
            for position, entry in enumerate(store.get("tests"))
        ]
        return cls(*cls.basics(store), tests, gate.thresholds, gate.accepted_file)

    def with_accepted(self, file: str | os.PathLike[str]) -> "PlaytestRun":
        accepted = given_accepted(file)
        return replace(self, tests=[replace(test, accepted=accepted) for test in self.tests])

    @property
    def passed(self) -> bool:
        return all(test.passed for test in self.tests)

    @property
    def gate_failed(self) -> bool:
        return not self.passed

    @property
    def counts(self) -> Counter[str]:
        """How many tests have each status."""
        return Counter(test.status for test in self.tests)

    @property
    def failures(self) -> int:
        """Tries that could not be run or judged."""
        return sum(test.unjudged for test in self.tests)

    def faults(self) -> dict[str, tuple[str, Finding]]:
        """By id, each finding that `accept` can record, with its character."""
        found = ((test.character, w.finding) for test in self.tests for w in test.weaknesses)
        return {finding.id: (character, finding) for character, finding in found}

    def could_find(self, entry: AcceptedFinding) -> bool:
        """An accepted file may serve several suites, and a short run tries only some tactics."""
        return any(
            entry.against.startswith(f"{test.name}, by {tactic}: ")
            for test in self.tests
            if entry.character == test.character and not test.problem
            for tactic in test.by_tactic
        )

    @property
    def unmatched(self) -> list[AcceptedFinding]:
        """The accepted breaks that were tried for, and did not happen."""
        entries, faults = self.tests[0].accepted.accepted, self.faults()
        return [entry for entry in entries if entry.id not in faults and self.could_find(entry)]

    def to_dict(self) -> dict[str, Any]:
        tests = [test.to_dict() for test in self.tests]
        return {
            "passed": self.passed,
            "tests": tests,
            "failures": self.failures,
            "accepted": {"unmatched": [entry.model_dump() for entry in self.unmatched]},
        } | super().to_dict()
