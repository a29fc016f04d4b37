"""Posts JSON. Nothing that it returns or raises holds a secret of the request."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from dramaturg.core.chat import CallFailure
from dramaturg.core.errors import InputError
from dramaturg.models.complaints import failure_of
from dramaturg.models.credentials import Credentials
from dramaturg.models.network import is_address, proxy_for, trusted_certificates
from dramaturg.models.spec import ModelSpec, public_url

LARGEST_RESPONSE = 20_000_000
# More of an error than this is neither read nor shown.
LONGEST_ERROR = 20_000
NOT_TLS = re.compile(r"WRONG_VERSION_NUMBER|RECORD_LAYER_FAILURE|UNKNOWN_PROTOCOL")


class Transport:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._session: aiohttp.ClientSession | None = None
        self._proxy_for, self._trusted = cache(proxy_for), cache(trusted_certificates)
        self.credentials = credentials = Credentials(spec.name)
        self.headers = {
            name: credentials.expanded(value) for name, value in spec.settings.headers.items()
        }
        for name, value in self.headers.items():
            credentials.note_header(name, value)
        credentials.note_body(spec.settings.extra)

    def checked_address(self, url: str) -> str:
        if not is_address(url):
            raise self.bad_address(url)
        return url

    def bad_address(self, url: str) -> InputError:
        shown = self.credentials.in_errors.hidden(public_url(url))
        return InputError(f"{self._spec.name}: {shown} is not a valid address.")

    async def post(self, url: str, body: Any) -> Any:
        """The parsed body of a response that holds no error."""
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(self._spec.settings.timeout, sock_connect=30),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers=self.headers,
            )
        parts = urlsplit(self.checked_address(url))
        if proxy := self._proxy_for(parts.scheme, parts.hostname or "", parts.port):
            self.credentials.note_address(proxy)
        tls = self._trusted() if parts.scheme == "https" else True
        try:
            # A redirect could carry the key to another host.
            async with self._session.post(
                url, json=body, allow_redirects=False, proxy=proxy, ssl=tls
            ) as response:
                data = bytearray()
                async for chunk in response.content.iter_any():
                    data += chunk
                    if len(data) > LARGEST_RESPONSE:
                        raise CallFailure(
                            "rejected", f"the response passed {LARGEST_RESPONSE:,} bytes"
                        )
        except (aiohttp.InvalidURL, UnicodeError):
            raise self.bad_address(url) from None
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise self._not_reached(error, proxy) from None
        return self._checked(response.status, response.headers, data.decode(errors="replace"))

    def _not_reached(self, error: Exception, proxy: str | None) -> Exception:
        name = self._spec.name
        cause = self.credentials.in_errors.hidden(str(error))[:300]
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            return InputError(
                f"The certificate of {name} is not trusted. If your network has an authority of "
                f"its own, name its file in SSL_CERT_FILE or REQUESTS_CA_BUNDLE. {cause}"
            )
        if isinstance(error, aiohttp.ClientSSLError) and NOT_TLS.search(str(error)):
            return InputError(f"{name} does not answer in HTTPS; try http://. {cause}")
        if isinstance(error, aiohttp.ClientHttpProxyError) and error.status in (401, 403, 407):
            return InputError(f"The proxy to {name} refused the connection: {cause}")
        if not isinstance(error, aiohttp.ClientError | TimeoutError):
            return InputError(f"{name}: the request cannot be sent: {cause}")
        cause = cause or f"no answer in {self._spec.settings.timeout:g} s"
        way = f"through the proxy {public_url(proxy)}: " if proxy else ""
        return CallFailure("unavailable", way + cause)

    def _checked(self, status: int, headers: Mapping[str, str], text: str) -> Any:
        is_plain = status == 200 and "text/plain" in headers.get("content-type", "")
        safe = self.credentials.in_replies.hidden(text) if status < 300 else ""
        try:
            body = json.loads(safe)
        except (ValueError, RecursionError):
            body = safe if is_plain else None
        first = body[0] if isinstance(body, list) and body else body
        error = first.get("error") if isinstance(first, dict) else None
        if body is not None and not error:
            return body
        text = text[:LONGEST_ERROR]
        shown = self.credentials.in_errors.hidden(text)
        if status < 300 and not error:
            raise CallFailure("unavailable", f"the response is not JSON: {shown[:100]!r}")
        if status < 300:
            code = str(error.get("code")) if isinstance(error, dict) else ""
            status = int(code) if re.fullmatch(r"[45]\d\d", code) else 502
        raise failure_of(self._spec.name, status, headers, text, shown)

    async def close(self) -> None:
        if self._session:
            await self._session.close()
