"""Lets in only the person who has the printed address, from the app's own page."""

import secrets
from collections.abc import Awaitable, Callable

from aiohttp import web

from dramaturg.core.chat import CallFailure
from dramaturg.core.errors import DramaturgError

HOST = "127.0.0.1"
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
        # Browsers share cookies between ports, and two apps may run at once.
        self._cookie = f"dramaturg-{port}"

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
        if self._is_token(request.query.get("token", "")):
            response.set_cookie(self._cookie, self.token, httponly=True, samesite="Strict")
        return response

    def _refusal(self, request: web.Request) -> str:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in self._hosts:
            return f"The review app answers only at {HOST}."
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site")
        if origin not in (None, f"http://{host}") or (is_foreign and request.path != "/"):
            return "The review app answers only its own page."
        given = (request.query.get("token", ""), request.cookies.get(self._cookie, ""))
        if not any(map(self._is_token, given)):
            return "Open the address that `dramaturg review` printed. It is new at each start."
        if request.method == "POST" and request.content_type != "application/json":
            return "The review app takes only JSON."
        return ""

    def _is_token(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self.token.encode())
