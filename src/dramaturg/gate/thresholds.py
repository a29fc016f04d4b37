"""Limits that a run of CAM must keep to."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from dramaturg.cam.faults import FAULTS
from dramaturg.core.errors import InputError
from dramaturg.core.results import SCORES, Finding

WHOLE_RUN = "All"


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
        for option, given in (("minimum", minimum), ("forbid", forbid), ("fail-on", fail_on)):
            # As when a variable in a CI script is not set.
            if given == "" or (isinstance(given, list) and "" in given):
                raise InputError(f"--{option} is empty, and would pass anything.")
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
            metric = FAULTS[kind].metric if kind in FAULTS else "its file"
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
