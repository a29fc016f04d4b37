"""Every finished call of a run, and what each role has used."""

import json
from dataclasses import dataclass, field

from dramaturg.core.chat import CallFailure, Completion
from dramaturg.runs.store import Store, to_json


@dataclass
class Usage:
    role: str
    model: str
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None
    failed_attempts: dict[str, int] = field(default_factory=dict)
    """By kind, including attempts that a retry made good."""


class CallLog:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def find(self, key: str) -> Completion | CallFailure | None:
        row = self._db.execute("SELECT data FROM calls WHERE key = ?", (key,)).fetchone()
        if row is None:
            return None
        data = json.loads(row[0])
        return CallFailure("refused", data["refused"]) if "refused" in data else Completion(**data)

    def record(
        self, key: str, role: str, model: str, outcome: Completion | CallFailure, cost: float | None
    ) -> None:
        """Keeps an answer, or a refusal, so that asking again cannot make it disappear."""
        failed = isinstance(outcome, CallFailure)
        if isinstance(outcome, CallFailure):
            kind, spent = outcome.kind, outcome.spent or Completion("")
            kept = {"refused": outcome.detail} if kind == "refused" else None
        else:
            spent, kept = outcome, {k: v for k, v in vars(outcome).items() if v or v == []}
        with self._db:
            if kept:
                self._db.execute("REPLACE INTO calls VALUES (?, ?, ?)", (key, role, to_json(kept)))
            self._db.execute(
                """
                INSERT INTO usage VALUES (?, ?, ?, 1, ?, ?, ?)
                ON CONFLICT (role, model, failure) DO UPDATE SET
                    calls = calls + 1,
                    prompt_tokens = prompt_tokens + excluded.prompt_tokens,
                    completion_tokens = completion_tokens + excluded.completion_tokens,
                    cost = coalesce(cost + excluded.cost, cost, excluded.cost)
                """,
                (
                    role,
                    model,
                    kind if failed else "",
                    spent.prompt_tokens,
                    spent.completion_tokens,
                    cost,
                ),
            )

    def usage(self) -> list[Usage]:
        totals: dict[tuple[str, str], Usage] = {}
        for role, model, failure, calls, prompt, completion, cost in self._db.execute(
            "SELECT * FROM usage ORDER BY 1, 2, 3"
        ):
            total = totals.setdefault((role, model), Usage(role, model))
            total.calls += calls
            total.prompt_tokens += prompt
            total.completion_tokens += completion
            if cost is not None:
                total.cost = round((total.cost or 0) + cost, 8)
            if failure:
                total.failed_attempts[failure] = calls
        return list(totals.values())
