"""What the result of every kind of run has."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dramaturg.core.displayed import Displayed
from dramaturg.core.errors import InputError
from dramaturg.runs.call_log import CallLog, Usage
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.results import Results
from dramaturg.runs.store import REPORT_FILE, Store


def reuse_note(count: int, things: str) -> str:
    named = things.removesuffix("s") if count == 1 else things
    return f"reused {count:,} {named} from an earlier start of this run"


@dataclass(frozen=True, repr=False)
class StoredRun(Displayed):
    path: Path
    settings: dict[str, Any]
    notes: dict[str, int]
    usage: list[Usage]
    reused_calls: int
    """Those of `usage` that were stored before the command was last started."""
    provenance: Provenance
    pending: int
    """Conversations that the same command, run again, would still work on."""

    @staticmethod
    def basics(
        store: Store, pending: int = 0
    ) -> tuple[Path, dict[str, Any], dict[str, int], list[Usage], int, Provenance, int]:
        provenance, reused = Provenance.load(store), store.get("reused", {})
        notes = store.get("notes", {}) | store.get("call_notes", {})
        notes |= dict.fromkeys(provenance.warnings(), 0)
        notes |= {reuse_note(count, what): 0 for what, count in reused.items() if count}
        pending = max(pending, Results(store).pending())
        usage, calls = CallLog(store).usage(), reused.get("calls", 0)
        return store.folder, store.get("settings"), notes, usage, calls, provenance, pending

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} in {self.path}>"

    @property
    def signature(self) -> dict[str, Any]:
        """What the numbers depend on. Only runs with equal signatures can be compared."""
        return dict(self.settings["signature"])

    @property
    def report_path(self) -> Path:
        return self.path / REPORT_FILE

    def with_accepted(self, file: str | os.PathLike[str]) -> "StoredRun":
        """The run as its gate sees it with this file of accepted findings."""
        raise InputError(f"A run of `dramaturg {self.settings['kind']}` has no findings to accept.")

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "notes": self.notes,
            "usage": [asdict(usage) for usage in self.usage],
            "pending": self.pending,
            "reused_calls": self.reused_calls,
            "provenance": asdict(self.provenance),
            "signature": self.signature,
            "run": str(self.path),
            "report": str(self.report_path),
        }
