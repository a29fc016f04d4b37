"""What scoring produces."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from dramaturg.core.actions import Action, State
from dramaturg.core.character import Character
from dramaturg.core.conversation import Message

Metric = Literal["naturalness", "usefulness", "factuality", "coherence"]
METRICS: tuple[Metric, ...] = get_args(Metric)
SCORES = (*METRICS, "cam")
Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% interval, from `n` independent units."""

    value: float
    low: float
    high: float
    n: int


@dataclass(frozen=True, slots=True)
class Reply:
    """What a user's own metric is given."""

    text: str
    prompt: str
    """The player's line that it answers, or ""."""
    history: tuple[Message, ...]
    character: Character
    actions: tuple[Action, ...] = ()
    state: State = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Finding:
    """One observation about a reply. `quote` is `reply[start:end]`."""

    kind: str
    metric: str
    note: str
    quote: str
    start: int
    end: int
    evidence: str = ""
    """The fact, hint or earlier line behind it."""
    cost: float = 0
    """The share of the metric's score that it takes away; 0 if it is no fault."""
    id: str = ""
    """The same in any run that has this character, reply and note."""
    severity: Severity = "note"
    """An error is what a build should fail on, and a note is no fault."""
    confidence: float | None = None
    """From 0 to 1. None in a run that was scored before there were confidences."""
    accepted: str = ""
    """Why this fault fails no gate, if the accepted file says so."""

    @property
    def is_likely(self) -> bool:
        """Whether it is a fault, and more likely real than not."""
        return bool(self.cost) and (self.confidence is None or self.confidence >= 0.5)


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a score lost a little to something too slight to be a finding."""

    kind: str
    metric: str
    note: str
    start: int
    end: int
    cost: float


@dataclass(frozen=True, slots=True)
class Turn:
    """A scored reply. `turn` counts the character's messages from 1; `message` indexes them all."""

    conversation: str
    turn: int
    message: int
    character: str
    prompt: str
    text: str
    scores: dict[str, float | None]
    findings: list[Finding]
    unmeasured: dict[str, str] = field(default_factory=dict)
    """Why a score is null, or which part of it could not be checked."""
    signals: dict[str, float] = field(default_factory=dict)
    """The strength of every fault, including those too faint to be findings."""
    rates: dict[str, float] = field(default_factory=dict)
    labels: dict[str, float] = field(default_factory=dict)
    failure: str = ""
    actions: tuple[Action, ...] = ()
    state: State = field(default_factory=dict)
    """The game's, as the reply was written."""
    reasons: list[Reason] = field(default_factory=list)
