"""What happened in a duel. Sides are named by role, so a model can meet itself."""

from dataclasses import dataclass, field
from statistics import fmean

SIDES = ("actor", "baseline")
POINTS = {"actor": 1.0, "tie": 0.5, "baseline": 0.0}


def other(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]


@dataclass(frozen=True)
class Offer:
    text: str
    ends_scene: bool = False


@dataclass(frozen=True)
class PairVerdict:
    judge: str
    first: str
    """The side that was shown first."""
    winner: str
    reason: str
    next_line: str = ""


@dataclass(frozen=True)
class Round:
    line: str
    replies: dict[str, Offer]
    verdicts: list[PairVerdict]
    kept: str
    """The side whose reply the conversation goes on from."""

    @property
    def score(self) -> float:
        return score_of(self.verdicts)


def score_of(verdicts: list[PairVerdict]) -> float:
    return fmean([POINTS[verdict.winner] for verdict in verdicts])


@dataclass
class Bout:
    id: str
    character: str
    persona: str
    setting: str
    greeting: str
    rounds: list[Round] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    """By role. A bout ends at a failure, and that turn is in no score."""
    is_final: bool = True

    @property
    def score(self) -> float | None:
        return fmean(turn.score for turn in self.rounds) if self.rounds else None
