"""What a check can say about a reply."""

import math
from typing import NamedTuple

from dramaturg.core.character import Hint
from dramaturg.core.results import Metric, Severity
from dramaturg.text.utterance import Span

# A weaker fault still lowers the score a little, but is not worth a writer's time.
REPORTED = 0.5
# Such a fault costs this share of what it would as a finding, so a reply with none scores near 1.
SLIGHT = 0.25
# The score of a reply that neither shows a trait nor goes against it, as most lines don't.
NOT_SHOWN = 0.75
# The log odds at which a model is as sure as it gets.
SUREST = 7


class Signal(NamedTuple):
    """A fault of some strength, or with the severity "note" a remark that is no fault."""

    kind: str
    strength: float
    span: Span | None = None
    """Without one, it is about the whole reply."""
    note: str = ""
    evidence: str = ""
    severity: Severity | None = None
    """Left out, a signal of strength `REPORTED` or more is a warning."""
    about: str = ""
    """What its finding's id is made from, where the evidence alone would not tell two apart."""


class Verdict(NamedTuple):
    """How well a reply follows one hint that applies to it."""

    hint: Hint
    score: float
    span: Span
    note: str = ""
    severity: Severity | None = None
    """A "note" if it is seen to be followed; None if there is evidence neither way."""
    confidence: float = 1


class Rate(NamedTuple):
    name: str
    value: float
    measures: Metric | None = None
    """A metric that it shows to apply to the reply, even if no hint does."""


class Score(NamedTuple):
    """Of a user's own metric, which is no part of `cam`."""

    name: str
    value: float | None
    note: str = ""


class Unmeasured(NamedTuple):
    metric: Metric
    reason: str
    is_partial: bool = False
    """Whether other checks still give the metric a score."""
    is_moot: bool = False
    """Whether the reply is so broken that `cam` is low whatever this metric would have been."""


class Failure(NamedTuple):
    reason: str
    is_final: bool
    """False if trying again might mend it."""


Observation = Signal | Verdict | Rate | Score | Unmeasured | Failure


def ramp(value: float, none: float, full: float) -> float:
    """0 at `none`, 1 at `full`, and a straight line between."""
    share = (value - none) / (full - none)
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share


def log_odds(probability: float) -> float:
    return math.log(max(probability, 1e-9) / max(1 - probability, 1e-9))


def graded(probability: float) -> float:
    """A probability on an even scale, on which 0.01 means more than 0.001."""
    return ramp(log_odds(probability), -SUREST, SUREST)


def as_doubt(note: str) -> str:
    """How a fault is worded where a model is too unsure of it for a finding."""
    return f"A slight doubt: {note[0].lower()}{note[1:]}"
