"""The keyword options that several functions take, as the commands' options of the same names."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict

from dramaturg.api.folders import PathLike
from dramaturg.core.errors import InputError
from dramaturg.models.spec import ModelLike

MetricLike = str | Callable[..., Any]
# The first four only pace a run, and may change when it resumes. The others have a record of their
# own, which holds no password.
UNRECORDED = (
    "concurrency",
    "max_calls",
    "max_cost",
    "scheduler",
    "judge",
    "confirm",
    "metrics",
    "accepted",
)


class ReadingOptions(TypedDict, total=False):
    skip_bad_rows: bool
    columns: str | Mapping[str, str] | None
    user_name: str | None
    action_pattern: str | None


class Calling(TypedDict, total=False):
    concurrency: int | None
    seed: int
    max_calls: int | None
    max_cost: float | None
    config: PathLike | Iterable[PathLike] | None


class CheckOptions(TypedDict, total=False):
    brief: PathLike | None
    phrases: PathLike | Iterable[PathLike] | None
    text_only: bool
    embedding_model: str | None
    nli_model: str | None
    multilingual: bool
    full_precision: bool


class Scoring(CheckOptions, total=False):
    metrics: MetricLike | Iterable[MetricLike] | None


class ModelOptions(ReadingOptions, Calling, total=False):
    pass


class ScoreOptions(ModelOptions, Scoring, total=False):
    judge: ModelLike | None
    confirm: ModelLike | None
    minimum: str | Iterable[str] | Mapping[str, float] | None
    scheduler: str | None
    forbid: str | Iterable[str] | None
    fail_on: str | None
    accepted: PathLike | None


def checked(options: Mapping[str, Any], known: Any) -> None:
    """`**options` would otherwise take a misspelt name in silence."""
    for name in options.keys() - known.__optional_keys__:
        raise TypeError(f"unexpected keyword argument '{name}'")


def only(options: Mapping[str, Any], group: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name in group.__optional_keys__}


def recorded(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that make a run what it is, as JSON."""
    given = {name: value for name, value in options.items() if value and name not in UNRECORDED}
    return dict(json.loads(json.dumps(given, sort_keys=True, default=_plain)))


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    return sorted(map(str, value)) if isinstance(value, Iterable) else str(value)


def one_of(option: str, value: str, *allowed: str) -> str:
    if value.lower() not in allowed:
        raise InputError(f"{option} should be one of {', '.join(allowed)}, not '{value}'")
    return value.lower()


def at_least_one(**counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and count < 1:
            raise InputError(f"--{name.replace('_', '-')} must be at least 1.")
