"""A metric as a reward function, in the form that TRL's trainers take."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any, Unpack

from dramaturg.api.assessor import Assessor, Messages, Speaker, answered
from dramaturg.api.options import CheckOptions, MetricLike
from dramaturg.core.errors import InputError
from dramaturg.core.results import METRICS
from dramaturg.formats.inputs import Inputs, listed
from dramaturg.text.thinking import answer_in


class Reward:
    """Give it to a trainer in `reward_funcs`. A `character` column says who speaks in each row."""

    def __init__(
        self, character: Inputs = None, metric: MetricLike = "cam", **options: Unpack[CheckOptions]
    ) -> None:
        character = listed(character)
        self._rebuild = partial(type(self), character, metric, **options)
        self._assessor = Assessor(character, metrics=metric, **options)
        ours, custom = self._assessor.setup.metrics
        names = [*(["cam"] if ours == METRICS else ours), *(entry.name for entry in custom)]
        if len(names) > 1:
            raise InputError("A reward is one metric; give the trainer a Reward for each.")
        [self._metric] = names
        # Trainers log a reward under this name.
        self.__name__ = f"dramaturg_{self._metric}"

    def __reduce__(self) -> tuple[Any, ...]:
        """Loaded models do not pickle, so a trainer's other process loads its own."""
        return self._rebuild, (), {"__name__": self.__name__}

    def __call__(
        self,
        prompts: Sequence[str | Messages],
        completions: Sequence[str | Sequence[dict[str, Any]]],
        character: Sequence[Speaker] | None = None,
        **_: object,
    ) -> list[float | None]:
        """A score for each completion, or None, which trainers leave out, if it has none."""
        talks = [
            answered(_history(prompt), _reply(completion))
            for prompt, completion in zip(prompts, completions, strict=True)
        ]
        speakers = character or [None] * len(talks)
        turns = [t[-1] for t in self._assessor.score(list(zip(talks, speakers, strict=True)))]
        for turn in turns:
            if turn.scores[self._metric] is None:
                cause = turn.failure or "; ".join(dict.fromkeys(turn.unmeasured.values()))
                warnings.warn(f"{self.__name__} gives no reward: {cause}", stacklevel=2)
        return [turn.scores[self._metric] for turn in turns]


def _history(prompt: str | Messages) -> Messages:
    return [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt


def _reply(completion: str | Sequence[dict[str, Any]]) -> str:
    """What a player would see. Thinking with no answer is an empty reply, and scores as one."""
    text = completion if isinstance(completion, str) else completion[-1].get("content") or ""
    return answer_in(text)
