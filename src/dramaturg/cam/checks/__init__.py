"""Every check, in the order in which they run. A new one is a file and a line in a list."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal

from dramaturg.cam.checks import (
    actions,
    broken,
    keywords,
    manner,
    planted,
    promises,
    rules,
    storyline,
)
from dramaturg.cam.checks.judge import Judged
from dramaturg.cam.checks.judge.confirming import Confirming
from dramaturg.cam.checks.protocol import Check, Models
from dramaturg.cam.checks.style import (
    curt,
    length,
    recital,
    repetition,
    sameness,
    shape,
    tells,
    vocatives,
)
from dramaturg.cam.checks.trained import Trained
from dramaturg.cam.checks.unread import Unread
from dramaturg.cam.faults import FAULTS
from dramaturg.core.record import digest
from dramaturg.core.resources import resource
from dramaturg.core.results import Metric

Judging = Literal["served", "embedded", "confirming"] | None
ALWAYS: list[Check] = [
    *broken.CHECKS,
    tells.CHECK,
    repetition.CHECK,
    vocatives.CHECK,
    length.CHECK,
    shape.CHECK,
    curt.CHECK,
    recital.CHECK,
    sameness.CHECK,
    rules.CHECK,
    actions.CHECK,
    manner.CHECK,
    keywords.CHECK,
    planted.CHECK,
]


def active_checks(metrics: Sequence[Metric], models: Models, judging: Judging) -> list[Check]:
    """The checks that these models allow, and that can find something in these metrics."""
    checks = [check for check in ALWAYS if models.embedder or not check.spec.needs]
    if models.checker:
        checks += [storyline.CHECK, Trained(tuple(metrics), models.checker.is_trained)]
        checks += [promises.CHECK] if models.checker.is_trained else []
    is_local = judging == "embedded"
    if judging == "confirming":
        checks.append(Confirming(tuple(metrics)))
    elif judging:
        checks.append(Judged(tuple(metrics), is_local, is_beside_checker=bool(models.checker)))
    wanted = [c for c in checks if any(FAULTS[kind].metric in metrics for kind in c.spec.kinds)]
    return wanted if judging == "served" else [*wanted, Unread(tuple(metrics), is_local)]


def version_of(checks: Sequence[Check]) -> str:
    """A digest of the checks and the weights. Runs of different versions are not compared."""
    return digest([[asdict(check.spec) for check in checks], resource("cam/data/weights")])[:8]


def findable(checks: Sequence[Check], metrics: Sequence[Metric], at_all: bool = False) -> set[str]:
    """The kinds of fault that these checks can be relied on to look for, or can find `at_all`."""
    specs = (check.spec for check in checks if at_all or check.spec.is_thorough)
    kinds = {kind for spec in specs for kind in spec.kinds}
    return {kind for kind in kinds if kind not in FAULTS or FAULTS[kind].metric in metrics}
