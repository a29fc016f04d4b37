"""Runs the app in a thread of its own, so that it can also serve from a notebook."""

import asyncio
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from typing import Self

from aiohttp import web

from dramaturg.runs.session import Session


class Review:
    """A running review app. It stops when it is closed, or at the end of a `with` block."""

    def __init__(
        self,
        app: web.Application,
        url: str,
        listener: socket.socket,
        session: Session,
        resources: ExitStack,
    ) -> None:
        self.url = url
        self._started: Future[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = Future()

        def serve() -> None:
            with resources:
                session.run(lambda: self._serve(app, listener))

        self._thread = threading.Thread(target=serve, daemon=True)
        self._thread.start()

    async def _serve(self, app: web.Application, listener: socket.socket) -> None:
        self._started.set_result((asyncio.get_running_loop(), stop := asyncio.Event()))
        # No log of requests, since the first one has the token.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await stop.wait()
        await runner.cleanup()

    def wait(self) -> None:
        """Until Ctrl-C, which is how the app is meant to end."""
        with self, suppress(KeyboardInterrupt):
            while self._thread.is_alive():
                time.sleep(0.2)

    def close(self) -> None:
        loop, stop = self._started.result()
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Review at {self.url}>"
