"""Reads the choice of metrics: ours by name, and a user's own as functions."""

from collections.abc import Iterable
from typing import NamedTuple

from dramaturg.api.options import MetricLike
from dramaturg.cam.checks.custom import CustomMetric
from dramaturg.core.errors import InputError
from dramaturg.core.results import METRICS, Metric
from dramaturg.core.user_code import imported

PYTHON = "python:"


class Metrics(NamedTuple):
    ours: tuple[Metric, ...]
    custom: tuple[CustomMetric, ...]

    @property
    def names(self) -> list[str]:
        """Of the scores that were asked for."""
        whole = ["cam"] if self.ours == METRICS else []
        return [*self.ours, *whole, *(metric.name for metric in self.custom)]

    @classmethod
    def chosen(cls, metrics: MetricLike | Iterable[MetricLike] | None) -> "Metrics":
        given = [metrics] if isinstance(metrics, str) or callable(metrics) else [*(metrics or ())]
        typed = [
            part.strip() for text in given if isinstance(text, str) for part in text.split(",")
        ]
        functions = [entry for entry in given if callable(entry)]
        functions += [imported(t.removeprefix(PYTHON)) for t in typed if t.startswith(PYTHON)]
        names = {text.lower() for text in typed if text and not text.startswith(PYTHON)}
        if unknown := sorted(names - {*METRICS, "cam"}):
            raise InputError(
                f"'{unknown[0]}' is not a metric; use {', '.join(METRICS)}, cam or "
                "python:MODULE:FUNCTION"
            )
        # By identity, since a callable object need not be hashable.
        distinct = {metric.identity: metric for metric in map(CustomMetric.of, functions)}
        custom = sorted(distinct.values(), key=lambda m: m.name)
        if len({metric.name for metric in custom}) < len(custom):
            raise InputError("Two of the metrics' functions have the same name.")
        is_all = "cam" in names or not (names or custom)
        return cls(tuple(m for m in METRICS if is_all or m in names), tuple(custom))
