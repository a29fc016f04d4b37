"""Lets in only the person who has the printed address, from the app's own page."""

import secrets
from collections.abc import Awaitable, Callable

from aiohttp import web

from dramaturg.core.chat import CallFailure
from dramaturg.core.errors import DramaturgError

HOST = "127.0.0.1"
TOKEN_HEADER = "Dramaturg-Token"
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Guard:
    def __init__(self, port: int) -> None:
        self.token = secrets.token_urlsafe(24)
        self.address = f"http://{HOST}:{port}/?token={self.token}"
        # Any other name may be a site that has pointed itself at this machine.
        self._hosts = {f"{HOST}:{port}", f"localhost:{port}"}
        # Browsers send a cookie to every server on this machine, whatever its port. So this one
        # opens only the empty page, whose script keeps the token where no other port can read it.
        self._cookie, self._page_pass = f"dramaturg-{port}", secrets.token_urlsafe(24)

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if refusal := self._refusal(request):
            return web.Response(status=403, text=refusal, headers=HEADERS)
        try:
            response = await handler(request)
        except DramaturgError as error:
            response = web.Response(status=400, text=str(error))
        except CallFailure as failure:
            response = web.Response(status=502, text=f"The model gave no reply: {failure}")
        response.headers.update(HEADERS)
        if _is_same(request.query.get("token", ""), self.token):
            response.set_cookie(self._cookie, self._page_pass, httponly=True, samesite="Strict")
        return response

    def _refusal(self, request: web.Request) -> str:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in self._hosts:
            return f"The review app answers only at {HOST}."
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site")
        if origin not in (None, f"http://{host}") or (is_foreign and request.path != "/"):
            return "The review app answers only its own page."
        if not self._is_known(request):
            return "Open the address that `dramaturg review` printed. It is new at each start."
        if request.method == "POST" and request.content_type != "application/json":
            return "The review app takes only JSON."
        return ""

    def _is_known(self, request: web.Request) -> bool:
        if request.path == "/" and _is_same(request.cookies.get(self._cookie, ""), self._page_pass):
            return True
        given = request.query.get("token") or request.headers.get(TOKEN_HEADER, "")
        return _is_same(given, self.token)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
