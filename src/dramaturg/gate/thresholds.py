"""Limits that a run of CAM must keep to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.summary import GroupSummary
from dramaturg.core.errors import InputError
from dramaturg.core.results import SCORES, Finding, Turn

# More failed replies than this, and what was scored says too little to pass on.
MOST_FAILED = 0.05
QUOTED = 3


@dataclass(frozen=True)
class Breach:
    character: str
    check: str
    message: str
    """What was missed, with the lines and the facts or hints behind it."""


@dataclass(frozen=True)
class Thresholds:
    minimum: dict[str, float] = field(default_factory=dict)
    """The lowest mean that each character may have."""
    forbid: tuple[str, ...] = ()
    """Kinds of fault that no reply may have."""

    @classmethod
    def parse(
        cls,
        minimum: str | Iterable[str] | Mapping[str, float] | None,
        forbid: str | Iterable[str] | None,
        custom: Sequence[str] = (),
    ) -> "Thresholds":
        """`custom` names the user's own metrics, each of which is also a kind of fault."""
        scores = [*SCORES, *custom]
        pairs = (
            minimum.items()
            if isinstance(minimum, Mapping)
            else (part.rpartition("=")[::2] for part in _parts(minimum))
        )
        limits = {}
        for name, value in pairs:
            try:
                limits[name.strip().lower() or "cam"] = limit = float(value)
            except ValueError:
                limit = -1
            if not 0 <= limit <= 1 or limits.keys() - set(scores):
                raise InputError(
                    f"--minimum takes METRIC=NUMBER, with one of {', '.join(scores)} and a "
                    "number from 0 to 1"
                )
        banned = tuple(kind.lower() for kind in _parts(forbid))
        known = [*(kind for kind, fault in FAULTS.items() if not fault.is_faint), *custom]
        for kind in set(banned) - set(known):
            raise InputError(f"'{kind}' is not a kind of finding; use {', '.join(known)}")
        return cls(limits, banned)

    def __bool__(self) -> bool:
        return bool(self.minimum or self.forbid)


def _parts(value: str | Iterable[str] | None) -> list[str]:
    given = [value] if isinstance(value, str) else value or ()
    return [part.strip() for entry in given for part in entry.split(",") if part.strip()]


def quotation(turn: Turn, finding: Finding) -> str:
    behind = f"\n    against: {finding.evidence}" if finding.evidence else ""
    return (
        f'  {turn.conversation}, reply {turn.turn}: "{finding.quote}"\n    {finding.note}{behind}'
    )


def breaches(
    thresholds: Thresholds, characters: Iterable[GroupSummary], turns: Iterable[Turn]
) -> Iterator[Breach]:
    worst: dict[tuple[str, str], list[tuple[float, str]]] = {}
    for turn in turns:
        for finding in (f for f in turn.findings if f.cost):
            for check in {finding.kind, finding.metric, "cam"} & {
                *thresholds.minimum,
                *thresholds.forbid,
            }:
                kept = worst.setdefault((turn.character, check), [])
                kept[:] = sorted([*kept, (-finding.cost, quotation(turn, finding))])[:QUOTED]
    for character in characters:
        for check, problem in _problems(thresholds, character):
            lines = (text for _, text in worst.get((character.name, check), ()))
            yield Breach(character.name, check, "\n".join([f"{character.name}: {problem}", *lines]))


def _problems(thresholds: Thresholds, character: GroupSummary) -> Iterator[tuple[str, str]]:
    for metric, least in thresholds.minimum.items():
        if (score := character.scores[metric]) is None:
            yield metric, f"{metric} {_why_not(character, metric)}"
        elif score.value < least:
            yield metric, f"{metric} is {score.value:.3f}, under the minimum of {least:g}"
    for kind in thresholds.forbid:
        metric, title = (
            (FAULTS[kind].metric, FAULTS[kind].title) if kind in FAULTS else (kind, kind)
        )
        if count := character.faults.get(kind):
            yield kind, f"{title.lower()}, in {count} of {character.turns} replies"
        elif character.scores[metric] is None and character.scores["cam"] is None:
            yield kind, f"{metric} {_why_not(character, metric)}"
    if character.failures > MOST_FAILED * (character.failures + character.turns):
        yield "failures", f"{character.failures} replies failed: {character.first_failure}"


def _why_not(character: GroupSummary, metric: str) -> str:
    return f"was not measured: {'; '.join(character.unmeasured.get(metric, ['not asked for']))}"
