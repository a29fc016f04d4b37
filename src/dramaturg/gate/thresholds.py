"""Limits that a run of CAM must keep to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.summary import GroupSummary
from dramaturg.core.character import Brief
from dramaturg.core.errors import InputError
from dramaturg.core.results import SCORES, Finding, Turn
from dramaturg.gate import coverage

QUOTED = 3
WHOLE_RUN = "All"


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
    fail_on: str = ""
    """The least severity that no finding may have."""

    @classmethod
    def parse(
        cls,
        minimum: str | Iterable[str] | Mapping[str, float] | None,
        forbid: str | Iterable[str] | None,
        custom: Sequence[str] = (),
        fail_on: str | None = None,
    ) -> "Thresholds":
        """`custom` names the user's own metrics, each of which is also a kind of fault."""
        scores = [*SCORES, *custom]
        pairs = (
            minimum.items()
            if isinstance(minimum, Mapping)
            else (part.rpartition("=")[::2] for part in listed(minimum))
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
        banned = tuple(kind.lower() for kind in listed(forbid))
        known = [*(kind for kind, fault in FAULTS.items() if not fault.is_faint), *custom]
        for kind in set(banned) - set(known):
            raise InputError(f"'{kind}' is not a kind of finding; use {', '.join(known)}")
        if (severity := (fail_on or "").lower()) not in ("", "error", "warning"):
            raise InputError(f"--fail-on should be error or warning, not '{fail_on}'")
        return cls(limits, banned, severity)

    def require_findable(self, findable: Collection[str], only_warns: bool) -> None:
        """`findable` has the kinds that the run's checks can find."""
        if self.fail_on == "error" and only_warns:
            raise InputError(
                "--fail-on error would pass a contradiction, since these models' findings are only "
                "warnings. Use --forbid or --minimum, or a served --judge."
            )
        for kind in (kind for kind in self.forbid if kind not in findable):
            needs = (
                "a --judge"
                if kind in ("unnatural", "incoherent")
                else "the default models or a served --judge"
            )
            metric = FAULTS[kind].metric
            raise InputError(
                f"--forbid {kind} would pass whatever was said, since no active check can find "
                f"that kind. It needs {needs}, and {metric} among the --metrics."
            )

    @property
    def checks(self) -> list[str]:
        """The name of each limit that a character is held to."""
        return list(
            dict.fromkeys(filter(None, [*self.minimum, *self.forbid, self.fail_on, "failures"]))
        )

    def failed_by(self, finding: Finding) -> set[str]:
        """The limits that this fault counts against."""
        is_grave = self.fail_on in (finding.severity, "warning")
        kind = {finding.kind} & set(self.forbid) if finding.is_likely else set()
        return (
            kind
            | ({finding.metric, "cam"} & self.minimum.keys())
            | ({self.fail_on} if is_grave else set())
        )

    def __bool__(self) -> bool:
        return bool(self.minimum or self.forbid or self.fail_on)


def listed(value: str | Iterable[str] | None) -> list[str]:
    given = [value] if isinstance(value, str) else value or ()
    return [part.strip() for entry in given for part in entry.split(",") if part.strip()]


def quotation(turn: Turn, finding: Finding) -> str:
    behind = f"\n    against: {finding.evidence}" if finding.evidence else ""
    return (
        f'  {turn.conversation}, reply {turn.turn}: "{finding.quote}"\n    {finding.note}{behind}'
    )


def breaches(
    thresholds: Thresholds,
    characters: Iterable[GroupSummary],
    turns: Iterable[Turn],
    briefs: Mapping[str, list[Brief]],
) -> Iterator[Breach]:
    """`briefs` has what each character was checked against."""
    worst: dict[tuple[str, str], list[tuple[float, str]]] = defaultdict(list)
    counts: Counter[tuple[str, str]] = Counter()
    for turn in turns:
        hits = [(f, check) for f in turn.findings if f.cost for check in thresholds.failed_by(f)]
        counts.update({(turn.character, check) for _, check in hits})
        for finding, check in hits:
            kept = worst[turn.character, check]
            kept[:] = sorted([*kept, (-finding.cost, quotation(turn, finding))])[:QUOTED]
    for kind in thresholds.forbid:
        if why := coverage.nothing_to_check(kind, (b for own in briefs.values() for b in own)):
            yield Breach(WHOLE_RUN, kind, f"{kind}: {why}")
    for group in characters:
        for check in thresholds.checks:
            key = group.name, check
            if problem := _problem(
                thresholds, check, group, counts[key], briefs.get(group.name, [])
            ):
                lines = (text for _, text in worst.get(key, ()))
                yield Breach(*key, "\n".join([f"{group.name}: {problem}", *lines]))


def _problem(
    thresholds: Thresholds, check: str, group: GroupSummary, count: int, briefs: list[Brief]
) -> str:
    """`count` is how many of the character's replies have a fault under this limit."""
    if check == "failures":
        return coverage.failed(group)
    share = f"in {count} of {group.turns} replies"
    if check == thresholds.fail_on:
        return f"{check}s, {share}" if count else coverage.unsearched(group)
    if check in thresholds.minimum:
        score, least = group.scores[check], thresholds.minimum[check]
        if score and score.value < least:
            return f"{check} is {score.value:.3f}, under the minimum of {least:g}"
        # A user's own metric is a kind of fault too, and may be under both limits.
        if check not in thresholds.forbid:
            return coverage.unscored(check, group)
    if count:
        return f"{FAULTS[check].title.lower() if check in FAULTS else check}, {share}"
    return coverage.unchecked_kind(check, group, briefs)
