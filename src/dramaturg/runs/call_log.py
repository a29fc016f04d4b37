"""Every finished call of a run, and what each role has used."""

import json
import re
from dataclasses import dataclass, field

from dramaturg.core.actions import read_actions
from dramaturg.core.chat import CallFailure, Completion
from dramaturg.core.errors import InputError
from dramaturg.runs.store import Store, to_json

# A router adds which of its hosts had the model, and that changes from call to call.
ROUTED = re.compile(r"^([\w.-]+/[\w.:-]+) [^/]*$")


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
        self._store, self._db = store, store.db
        self._known: dict[tuple[str, str], list[str]] | None = None

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM calls").fetchone()[0])

    def served_by(self) -> dict[str, list[str]]:
        """For each role that has answered, the models that its servers said they used."""
        query = "SELECT DISTINCT role, json_extract(data, '$.served_by') FROM calls"
        names: dict[str, set[str]] = {}
        for role, name in self._db.execute(query):
            names.setdefault(role, set()).update([ROUTED.sub(r"\1", name)] if name else [])
        return {role: sorted(found) for role, found in names.items()}

    def find(self, key: str) -> Completion | CallFailure | None:
        row = self._db.execute("SELECT data FROM calls WHERE key = ?", (key,)).fetchone()
        if row is None:
            return None
        data = json.loads(row[0])
        if "refused" in data:
            return CallFailure("refused", data["refused"])
        return Completion(**data | {"actions": read_actions(data.get("actions"))})

    def record(
        self, key: str, role: str, model: str, outcome: Completion | CallFailure, cost: float | None
    ) -> None:
        """Keeps an answer, or a refusal, so that asking again cannot make it disappear."""
        self._check_unchanged(role, model, outcome)
        failed = isinstance(outcome, CallFailure)
        kept: dict[str, object] | None
        if isinstance(outcome, CallFailure):
            kind, spent = outcome.kind, outcome.spent or Completion("")
            kept = {"refused": outcome.detail} if kind == "refused" else None
        else:
            spent, kept = outcome, {k: v for k, v in vars(outcome).items() if v or v == []}
            if outcome.actions:
                kept |= {"text": outcome.text, "actions": [a.data() for a in outcome.actions]}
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

    def _check_unchanged(self, role: str, model: str, outcome: Completion | CallFailure) -> None:
        """Stops a resumed run whose server now answers with another model."""
        if self._known is None:
            served = self.served_by()
            answered = self._db.execute(
                "SELECT role, model FROM usage WHERE failure = ''"
            ).fetchall()
            roles = [role for role, _ in answered]
            # With more names than models, a router chooses among them, and may choose another.
            self._known = {
                (role, model): served[role]
                for role, model in answered
                if 0 < len(served.get(role, ())) <= roles.count(role)
            }
        name = ROUTED.sub(r"\1", outcome.served_by) if isinstance(outcome, Completion) else ""
        known = self._known.get((role, model))
        if name and known and name not in known:
            reason = f"{model} answered as {', '.join(known)}, and now as {name}"
            with self._db:
                self._store.set("superseded", reason)
            raise InputError(
                f"{reason}, so {self._store.folder} cannot go on. Run the command again, with "
                "another --out or none, to start afresh."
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
