"""Why a model stopped writing. Only a reason that is known to mean "finished" gives an answer."""

import re

from dramaturg.core.chat import CallFailure, Completion, FailureKind

FAILURES: dict[FailureKind, str] = {
    "too_long": r"context",
    "cut_off": r"length|max_\w*tokens|token_limit|^limit|repetition",
    "refused": r"refusal|filter|safety|prohibited|recitation|blocklist|spii|sensitive|guardrail",
    "unreadable": r"schema|malformed",
    "unavailable": r"error|abort|cancel|timeout|insufficient|load",
}
CALLED = ("tool_calls", "tool_call", "tool_use", "function_call")
FINISHED = re.compile(r"|(?:stop|eos|eot|end|complete|finished|normal|success|done|null).*")


def check_ending(
    completion: Completion, reason: object, upstream: object = None, has_calls: bool = False
) -> None:
    """`upstream` is the reason before a gateway translated it, in any vendor's words."""
    said, first_said = (str(text or "").lower() for text in (reason, upstream))
    for kind, pattern in FAILURES.items():
        for text in (said, first_said):
            if re.search(pattern, text):
                detail = "the token limit was reached" if kind == "cut_off" else text[:100]
                raise CallFailure(kind, detail, spent=completion)
    if not (FINISHED.fullmatch(said) or (has_calls and said in CALLED)):
        raise CallFailure("unreadable", f"it stopped for '{said:.100}'", spent=completion)
