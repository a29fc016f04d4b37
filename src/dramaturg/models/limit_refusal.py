"""Reads a server's complaint that the output limit is more than it can give."""

import re

from dramaturg.core.chat import CallFailure

LIMIT = r"max(?:_?|imum )(?:completion_|new_|output_?)?tokens"
COMPLAINT = re.compile(
    rf"{LIMIT}.{{0,60}}?(?:too large|exceed|greater than max|less than|at most|<=|\d > \d|range)"
    rf"|range of {LIMIT}|\d+ (?:in|tokens for) the (?:completion|output)"
    r"|requested \d+ output tokens",
    re.I,
)
CONTEXT = re.compile(
    r"context length (?:is|of) (?:only )?(\d+)|\+ \d+ > (\d+)|max_model_len\D{1,20}(\d+)"
    r"|\+ .max_new_tokens. must be <= (\d+)"
)
# Not vLLM's "at least" or "passed" so many, which is only where it stopped counting.
PROMPT = re.compile(
    r"(\d+) (?:in the messages|of text input|tokens from the input|.inputs. tokens)"
    r"|(?:has|contains) (\d+) input tokens|(\d+) \+ \d+ >"
)
CAP = re.compile(
    r"at most (\d+) (?:completion|output)|> (\d+), which is the maximum|\[1, ?(\d+)\]"
    r"|less than or equal to .?(\d+)|model limit of (\d+)"
)


class LimitRefusal(CallFailure):
    """A smaller limit may be taken. Each number is None unless the server states it."""

    def __init__(
        self, detail: str, context: int | None, prompt: int | None, cap: int | None
    ) -> None:
        super().__init__("too_long", detail)
        self.context, self.cap = context, cap
        self.room = context - prompt if context and prompt else cap


def limit_refusal(text: str, detail: str) -> LimitRefusal | None:
    # Servers written in Go escape these signs.
    text = text.replace("\\u003e", ">").replace("\\u003c", "<")
    if not COMPLAINT.search(text):
        return None
    found = (pattern.search(text) for pattern in (CONTEXT, PROMPT, CAP))
    return LimitRefusal(detail, *(int(f[f.lastindex or 0]) if f else None for f in found))
