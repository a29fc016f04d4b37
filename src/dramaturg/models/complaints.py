"""Classifies a server's error by its body as well as its status."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from dramaturg.core.chat import CallFailure, FailureKind
from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.models.limit_refusal import limit_refusal
from dramaturg.models.tools import NO_TOOLS

QUOTA = re.compile(
    r"insufficient_quota|credit balance|insufficient.credits|billing.hard.limit"
    r"|check your plan and billing",
    re.I,
)
BAD_KEY = re.compile(
    r"invalid.(?:x-)?api.key|api key not valid|authentication_error|incorrect api key", re.I
)
OUTCOMES: dict[FailureKind, str] = {
    "cut_off": r"(?:output limit|max_\w*tokens) (?:was |is )?reached|higher max_\w*tokens",
    "too_long": r"context.(?:length|size|window)|prompt is too long|input length exceeds"
    r"|maximum context",
    "refused": r"content.filter|invalid_prompt|moderation|flagged|content.policy",
    # llama.cpp reports these with a 500, which no retry can cure.
    "rejected": r"jinja|chat.template|roles must alternate|system role not supported",
}


def failure_of(
    name: str, status: int, headers: Mapping[str, str], text: str, shown: str
) -> Exception:
    """`shown` is the text without secrets, which alone may be quoted."""
    wait = _wait_asked(headers)
    detail = f"HTTP {status}: {' '.join(shown.split())[:400]}"
    is_spent = QUOTA.search(text) and "RESOURCE_EXHAUSTED" not in text
    if (is_spent or status == 402) and (wait is None or "insufficient_quota" in text):
        return IncompleteError(
            f"{name} is out of quota or credit. Finished work is stored. {detail}"
        )
    if status == 429:
        return CallFailure("rate_limited", detail, wait=wait)
    if status == 407:
        return InputError(f"The proxy to {name} refused its user name or password. {detail}")
    # Some say this with a 404 or a 500.
    if NO_TOOLS.search(text):
        return CallFailure("rejected", detail)
    if refusal := limit_refusal(text, detail):
        return refusal
    for kind, pattern in OUTCOMES.items():
        if re.search(pattern, text, re.I):
            return CallFailure(kind, detail)
    if status in (401, 403) or BAD_KEY.search(text):
        return InputError(
            f"{name} refused the key; see api_key_env in the docs. Finished work is "
            f"stored. {detail}"
        )
    if status in (404, 405) or status < 400:
        return InputError(f"{name} was not found; check the name and the address. {detail}")
    should_retry = headers.get("x-should-retry")
    if should_retry == "true" or (
        should_retry != "false" and (status in (402, 408, 409) or status >= 500)
    ):
        return CallFailure("unavailable", detail, wait=wait)
    return CallFailure("too_long" if status == 413 else "rejected", detail)


def _wait_asked(headers: Mapping[str, str]) -> float | None:
    try:
        if "retry-after-ms" in headers:
            return float(headers["retry-after-ms"]) / 1000
        asked = headers["retry-after"]
        is_date = asked[:1].isalpha()
        return max(
            0, parsedate_to_datetime(asked).timestamp() - time.time() if is_date else float(asked)
        )
    except (KeyError, ValueError):
        return None
