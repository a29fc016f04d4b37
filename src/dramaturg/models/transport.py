"""Posts JSON, and classifies what comes back by its body as well as its status."""

import json
import os
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from dramaturg.core.chat import CallFailure, FailureKind
from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.models.spec import ModelSpec, public_url

LARGEST_RESPONSE = 20_000_000
# A shorter "key" is a placeholder such as "none", and hiding it would damage replies.
SHORTEST_SECRET = 8
QUOTA = re.compile(
    r"insufficient_quota|credit balance|insufficient.credits|billing.hard.limit"
    r"|check your plan and billing",
    re.I,
)
BAD_KEY = re.compile(
    r"invalid.(?:x-)?api.key|api key not valid|authentication_error|incorrect api key", re.I
)
OUTCOMES: list[tuple[FailureKind, re.Pattern[str]]] = [
    (
        "too_long",
        re.compile(
            r"context.(?:length|size|window)|prompt is too long|input length exceeds"
            r"|maximum context",
            re.I,
        ),
    ),
    (
        "refused",
        re.compile(r"content.filter|invalid_prompt|moderation|flagged|content.policy", re.I),
    ),
    # llama.cpp reports these with a 500, which no retry can cure.
    (
        "rejected",
        re.compile(r"jinja|chat.template|roles must alternate|system role not supported", re.I),
    ),
]


@cache
def _proxy_for(scheme: str, host: str) -> str | None:
    is_local = host in ("localhost", "127.0.0.1", "::1")
    return None if is_local or proxy_bypass(host) else getproxies().get(scheme)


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


class Transport:
    def __init__(self, spec: ModelSpec, url: str) -> None:
        self._spec = spec
        self._session: aiohttp.ClientSession | None = None
        self._secrets: set[str] = set()
        self.headers = {
            name: self.with_environment(value) for name, value in spec.settings.headers.items()
        }
        parts = urlsplit(url)
        self._secrets |= {
            parts.password or "",
            *(v for k, v in parse_qsl(parts.query) if "version" not in k),
        }

    def secret(self, variable: str) -> str:
        value = os.environ.get(variable, "").strip()
        if not value:
            raise InputError(
                f"{self._spec.name} needs the environment variable {variable}, which is not set."
            )
        return self.keep_secret(value)

    def keep_secret(self, value: str) -> str:
        if not (value.isascii() and value.isprintable()):
            raise InputError(f"The key for {self._spec.name} has a character that no key has.")
        self._secrets.add(value)
        return value

    def with_environment(self, text: str) -> str:
        return re.sub(r"\$\{(\w+)\}", lambda found: self.secret(found[1]), text)

    def redacted(self, text: str) -> str:
        for secret in self._secrets:
            if len(secret) >= SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
        return text

    async def post(self, url: str, body: Any) -> Any:
        """The parsed body of a response that holds no error."""
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(self._spec.settings.timeout, sock_connect=30),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers=self.headers,
            )
        parts = urlsplit(url)
        try:
            # A redirect could carry the key to another host.
            async with self._session.post(
                url,
                json=body,
                allow_redirects=False,
                proxy=_proxy_for(parts.scheme, parts.hostname or ""),
            ) as response:
                data = bytearray()
                async for chunk in response.content.iter_any():
                    data += chunk
                    if len(data) > LARGEST_RESPONSE:
                        raise CallFailure(
                            "rejected", f"the response passed {LARGEST_RESPONSE:,} bytes"
                        )
        except (aiohttp.InvalidURL, UnicodeError) as error:
            raise InputError(
                f"{self._spec.name}: {public_url(url)} is not a valid address."
            ) from error
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = self.redacted(str(error)) or f"no answer in {self._spec.settings.timeout:g} s"
            raise CallFailure("unavailable", cause[:300]) from None
        return self._checked(
            response.status, response.headers, self.redacted(data.decode(errors="replace"))
        )

    def _checked(self, status: int, headers: Mapping[str, str], text: str) -> Any:
        try:
            body = json.loads(text)
        except (ValueError, RecursionError):
            body = (
                text if status == 200 and "text/plain" in headers.get("content-type", "") else None
            )
        first = body[0] if isinstance(body, list) and body else body
        error = first.get("error") if isinstance(first, dict) else None
        if status < 300 and not error:
            if body is None:
                raise CallFailure("unavailable", f"the response is not JSON: {text[:100]!r}")
            return body
        if status < 300:
            code = str(error.get("code")) if isinstance(error, dict) else ""
            status = int(code) if re.fullmatch(r"[45]\d\d", code) else 502
        raise self._failure(status, headers, text)

    def _failure(self, status: int, headers: Mapping[str, str], text: str) -> Exception:
        name, wait = self._spec.name, _wait_asked(headers)
        detail = f"HTTP {status}: {' '.join(text.split())[:400]}"
        is_spent = QUOTA.search(text) and "RESOURCE_EXHAUSTED" not in text
        if (is_spent or status == 402) and (wait is None or "insufficient_quota" in text):
            return IncompleteError(
                f"{name} is out of quota or credit. Finished work is stored. {detail}"
            )
        if status == 429:
            return CallFailure("rate_limited", detail, wait=wait)
        for kind, pattern in OUTCOMES:
            if pattern.search(text):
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

    async def close(self) -> None:
        if self._session:
            await self._session.close()
