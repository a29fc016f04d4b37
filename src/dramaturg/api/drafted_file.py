"""What the results of `brief` and `suite` share: each adds drafts to a file that a writer edits."""

from pathlib import Path
from typing import Any


class DraftedFile:
    path: Path
    failed: dict[str, str]

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    def pending(self) -> int:
        return len(self.failed)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"path": str(self.path)}
