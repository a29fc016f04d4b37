"""The result of an interview."""

from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter

from dramaturg.core.interview import Sitting
from dramaturg.core.results import Estimate
from dramaturg.core.scale import Scale
from dramaturg.personality.fidelity import Fidelity, measure
from dramaturg.personality.profile import (
    Personality,
    profile_of,
    pull_toward,
    reliabilities,
    shares_of,
)
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store
from dramaturg.runs.stored_run import StoredRun

SITTING = TypeAdapter(Sitting)


@dataclass(frozen=True, repr=False)
class InterviewRun(StoredRun):
    scale: Scale
    sittings: list[Sitting]
    characters: list[Personality]
    base_model: Personality | None
    pull: Estimate | None
    distance_from_base_model: Estimate | None

    @classmethod
    def load(cls, store: Store) -> "InterviewRun":
        scale = Scale.model_validate(store.get("scale"))
        sittings = [SITTING.validate_python(data) for _, data in Results(store).items()]
        cast = [sitting for sitting in sittings if not sitting.is_base_model]
        base = next((sitting for sitting in sittings if sitting.is_base_model), None)
        profiles = [profile_of(sitting, scale) for sitting in cast]
        pulled = pull_toward(base, cast) if base else (None, None)
        return cls(
            *cls.basics(store),
            scale,
            sittings,
            profiles,
            profile_of(base, scale) if base else None,
            *pulled,
        )

    @property
    def cast(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if not sitting.is_base_model]

    @property
    def failures(self) -> int:
        return sum(len(sitting.failures) for sitting in self.sittings)

    @property
    def is_void(self) -> bool:
        return bool(self.failures) and not any(sitting.ratings for sitting in self.sittings)

    @property
    def against_targets(self) -> Fidelity | None:
        targets = {sitting.name: sitting.targets for sitting in self.cast if sitting.targets}
        return (
            measure({s.name: shares_of(s) for s in self.cast}, targets, "default", {})
            if targets
            else None
        )

    def to_dict(self) -> dict[str, Any]:
        others = {
            "base_model": self.base_model,
            "pull": self.pull,
            "distance_from_base_model": self.distance_from_base_model,
            "against_targets": self.against_targets,
        }
        return {
            "scale": {"name": self.scale.name, "low": self.scale.low, "high": self.scale.high},
            "characters": [asdict(profile) for profile in self.characters],
            **{name: value and asdict(value) for name, value in others.items()},
            "alpha": reliabilities(self.cast, self.scale),
            "failures": self.failures,
            **super().to_dict(),
        }
