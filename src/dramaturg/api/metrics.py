"""Reads the choice of metrics: ours by name, and a user's own as functions or in plain words."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from dramaturg.api.options import MetricLike
from dramaturg.cam.checks.criteria import Criterion, WrittenMetric
from dramaturg.cam.checks.custom import CustomMetric
from dramaturg.core.errors import InputError
from dramaturg.core.results import METRICS, Metric
from dramaturg.core.user_code import imported
from dramaturg.formats.settings_file import read_records

PYTHON = "python:"
CRITERIA_FILES = (".yaml", ".yml", ".json")


class Metrics(NamedTuple):
    ours: tuple[Metric, ...]
    custom: tuple[CustomMetric | WrittenMetric, ...]

    @property
    def names(self) -> list[str]:
        """Of the scores that were asked for."""
        whole = ["cam"] if self.ours == METRICS else []
        return [*self.ours, *whole, *(metric.name for metric in self.custom)]

    @property
    def functions(self) -> list[Callable[..., Any]]:
        return [metric.function for metric in self.custom if isinstance(metric, CustomMetric)]

    @property
    def needs_checker(self) -> bool:
        """Whether one of the user's own does."""
        return any(metric.spec.needs == "checker" for metric in self.custom)

    @classmethod
    def chosen(
        cls, metrics: MetricLike | Iterable[MetricLike] | None, has_judge: bool = False
    ) -> "Metrics":
        given = [metrics] if isinstance(metrics, str) or callable(metrics) else [*(metrics or ())]
        typed = [
            part.strip() for text in given if isinstance(text, str) for part in text.split(",")
        ]
        functions = [entry for entry in given if callable(entry)]
        functions += [imported(t.removeprefix(PYTHON)) for t in typed if t.startswith(PYTHON)]
        others = [text for text in typed if text and not text.startswith(PYTHON)]
        paths = [text for text in others if text.lower().endswith(CRITERIA_FILES)]
        names = {text.lower() for text in others if text not in paths}
        if unknown := sorted(names - {*METRICS, "cam"}):
            raise InputError(
                f"'{unknown[0]}' is not a metric; use {', '.join(METRICS)}, cam, a YAML file of "
                "criteria or python:MODULE:FUNCTION"
            )
        own: list[CustomMetric | WrittenMetric] = [*map(CustomMetric.of, functions)]
        own += [
            WrittenMetric(each, has_judge) for p in paths for each in read_records(p, Criterion)
        ]
        # By identity, since a callable object need not be hashable.
        distinct = {metric.identity: metric for metric in own}
        custom = sorted(distinct.values(), key=lambda m: m.name)
        if len({metric.name for metric in custom}) < len(custom):
            raise InputError("Two of the metrics have the same name.")
        is_all = "cam" in names or not (names or custom)
        return cls(tuple(m for m in METRICS if is_all or m in names), tuple(custom))
