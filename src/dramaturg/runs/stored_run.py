"""What the result of every kind of run has."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dramaturg.core.displayed import Displayed
from dramaturg.runs.call_log import CallLog, Usage
from dramaturg.runs.results import Results
from dramaturg.runs.store import REPORT_FILE, Store


@dataclass(frozen=True, repr=False)
class StoredRun(Displayed):
    path: Path
    settings: dict[str, Any]
    notes: dict[str, int]
    usage: list[Usage]
    pending: int
    """Conversations that the same command, run again, would still work on."""

    @staticmethod
    def basics(
        store: Store, pending: int = 0
    ) -> tuple[Path, dict[str, Any], dict[str, int], list[Usage], int]:
        notes = store.get("notes", {}) | store.get("call_notes", {})
        pending = max(pending, Results(store).pending())
        return store.folder, store.get("settings"), notes, CallLog(store).usage(), pending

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

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "notes": self.notes,
            "usage": [asdict(usage) for usage in self.usage],
            "pending": self.pending,
            "signature": self.signature,
            "run": str(self.path),
            "report": str(self.report_path),
        }
