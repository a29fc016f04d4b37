"""Metrics that users add: a function from a reply to a score."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.observations import Failure, Observation, Score
from dramaturg.core.errors import InputError
from dramaturg.core.fingerprint import fingerprint
from dramaturg.core.results import SCORES, Reply, Turn
from dramaturg.core.user_code import described

TAKEN = {*SCORES, *FAULTS, *Turn.__annotations__, "faults", "failures", "mentioned", "stated"}
# These came to `Turn` later, and clash with no column of an export.
TAKEN -= {"actions", "state"}


@dataclass(frozen=True)
class CustomMetric:
    name: str
    function: Callable[[Reply], Any]
    identity: str
    """Changes with the function's code and parameters, so that two versions are not mixed."""

    @classmethod
    def of(cls, function: Callable[[Reply], Any]) -> "CustomMetric":
        name = getattr(function, "__name__", type(function).__name__).lower()
        if not re.fullmatch(r"\w+", name) or name in TAKEN:
            raise InputError(f"A metric is named after its function, and '{name}' is not free.")
        return cls(name, function, f"{name}#{fingerprint(function)}")

    @property
    def spec(self) -> CheckSpec:
        return CheckSpec(self.name, (self.name,), parameters={"identity": self.identity})

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        return [[self._score(exchange)] for exchange in replies]

    def _score(self, exchange: Exchange) -> Score | Failure:
        line = exchange.reply
        history = exchange.dialogue.conversation.messages[: line.index]
        prompt = line.prompt.text if line.prompt else ""
        try:
            game = (exchange.actions, deepcopy(exchange.state))
            reply = Reply(line.text, prompt, history, exchange.profile.character, *game)
            result = self.function(reply)
            given, note = result if isinstance(result, tuple) else (result, "")
            score = None if given is None else float(given)
            if score is not None and not 0 <= score <= 1:
                raise ValueError(f"a score runs from 0 to 1, and this is {score}")
        # It is the user's code, which can raise anything.
        except Exception as error:
            return Failure(f"metric {self.name} failed: {described(error)}", is_final=False)
        return Score(self.name, score, str(note))
