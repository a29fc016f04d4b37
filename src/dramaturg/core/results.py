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
    """A value with its 95% interval.

    Args:
        value: The best estimate.
        low: The interval's lower end.
        high: Its upper end.
        n: The independent units behind it, such as conversations or personas.
    """

    value: float
    low: float
    high: float
    n: int


@dataclass(frozen=True, slots=True)
class Reply:
    """What a user's own metric is given.

    Args:
        text: The reply to score.
        prompt: The player's line that it answers, or "".
        history: The messages before it.
        character: Who says it.
        actions: What the character did with it.
        state: The game's, as it was written.
    """

    text: str
    prompt: str
    history: tuple[Message, ...]
    character: Character
    actions: tuple[Action, ...] = ()
    state: State = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Finding:
    """One observation about a reply.

    Args:
        kind: What was found, such as "contradicted".
        metric: The score that it bears on.
        note: The same in a sentence.
        quote: The words in question, `reply[start:end]`.
        start: Where they begin.
        end: Where they end.
        evidence: The fact, hint or earlier line behind it.
        cost: The share of the metric's score that it takes away; 0 if it is no fault.
        id: The same in any run that has this character, reply and note.
        severity: An error is what a build should fail on, and a note is no fault.
        confidence: From 0 to 1. None in a run that was scored before there were confidences.
        accepted: Why this fault fails no gate, if the accepted file says so.
    """

    kind: str
    metric: str
    note: str
    quote: str
    start: int
    end: int
    evidence: str = ""
    cost: float = 0
    id: str = ""
    severity: Severity = "note"
    confidence: float | None = None
    accepted: str = ""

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
    """A scored reply.

    Args:
        conversation: Its conversation's id.
        turn: Its place among the character's messages, from 1.
        message: Its index among all the messages.
        character: Who said it.
        prompt: The player's line that it answers, or "".
        text: The reply.
        scores: From 0 to 1 by metric; None if not measured.
        findings: What was found in it.
        unmeasured: Why a score is None, or which part of it could not be checked.
        signals: The strength of every fault, including those too faint to be findings.
        rates: What it adds to each of the run's rates.
        labels: People's ratings of it, from the log.
        failure: Why it could not be produced or judged, or "".
        actions: What the character did with it.
        state: The game's, as the reply was written.
        reasons: What was too slight to be a finding, and still cost a little.
    """

    conversation: str
    turn: int
    message: int
    character: str
    prompt: str
    text: str
    scores: dict[str, float | None]
    findings: list[Finding]
    unmeasured: dict[str, str] = field(default_factory=dict)
    signals: dict[str, float] = field(default_factory=dict)
    rates: dict[str, float] = field(default_factory=dict)
    labels: dict[str, float] = field(default_factory=dict)
    failure: str = ""
    actions: tuple[Action, ...] = ()
    state: State = field(default_factory=dict)
    reasons: list[Reason] = field(default_factory=list)
