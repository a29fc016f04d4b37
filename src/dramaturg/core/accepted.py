"""The findings that a team has agreed to live with."""

import re
from functools import cached_property

from pydantic import Field, field_validator

from dramaturg.core.record import Several, Written
from dramaturg.core.results import Finding

FINDING_ID = re.compile(r"[0-9a-f]{12}")
QUOTED_CHARACTERS = 160
# The kind of a playtest's findings, which no scored run has or misses.
PLAYTEST = "playtest"


class AcceptedFinding(Written):
    """Only `id` is matched. The rest tells a reader of the file what was accepted, and why."""

    id: str
    character: str = ""
    kind: str = ""
    quote: str = ""
    against: str = ""
    reason: str = ""

    @classmethod
    def of(cls, character: str, finding: Finding, reason: str = "") -> "AcceptedFinding":
        return cls(
            id=finding.id,
            character=character,
            kind=finding.kind,
            quote=_shortened(finding.quote),
            against=_shortened(finding.evidence),
            reason=reason,
        )

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        return {"id": text}

    @field_validator("character", "kind", "quote", "against", "reason")
    @classmethod
    def _on_one_line(cls, text: str) -> str:
        return " ".join(text.split())

    @field_validator("id")
    @classmethod
    def _is_an_id(cls, text: str) -> str:
        if not FINDING_ID.fullmatch(name := text.strip().lower()):
            raise ValueError(f"'{text:.40}' is not a finding's id, which is 12 hexadecimal digits")
        return name


class Accepted(Written):
    """What an accepted file says."""

    format: int = 1
    least_confidence: dict[str, float] = Field(default_factory=dict)
    """By kind. A finding that is less sure than this fails nothing."""
    accepted: Several[AcceptedFinding] = ()

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version != 1:
            raise ValueError("this file was written by a newer Dramaturg; upgrade to read it")
        return version

    @field_validator("least_confidence")
    @classmethod
    def _are_confidences(cls, limits: dict[str, float]) -> dict[str, float]:
        for kind, least in limits.items():
            if not 0 <= least <= 1:
                raise ValueError(f"{kind} should be from 0 to 1, not {least:g}")
        return {kind.strip().lower(): least for kind, least in limits.items()}

    @cached_property
    def by_id(self) -> dict[str, AcceptedFinding]:
        return {entry.id: entry for entry in self.accepted}

    def excuse(self, finding: Finding) -> str:
        """Why this fault fails nothing; "" if it still counts."""
        if not finding.cost:
            return ""
        if entry := self.by_id.get(finding.id):
            return entry.reason or "no reason given"
        least = self.least_confidence.get(finding.kind.lower(), 0)
        is_unsure = finding.confidence is not None and finding.confidence < least
        return f"under the least confidence of {least:g}" if is_unsure else ""

    def __bool__(self) -> bool:
        return bool(self.accepted or self.least_confidence)


def _shortened(text: str) -> str:
    return text if len(text) <= QUOTED_CHARACTERS else f"{text[: QUOTED_CHARACTERS - 1]}…"
