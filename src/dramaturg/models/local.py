"""The embedded chat model, which serves one request at a time."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from dramaturg.core.chat import Completion, Request
from dramaturg.embedded.chat import ChatModel
from dramaturg.embedded.decoder import shared_prefix
from dramaturg.models.messages import alternating
from dramaturg.models.spec import ModelSpec
from dramaturg.models.tools import asking_for_tags, with_tags_read

# Every role that names a model shares one copy of it, and all take turns on the processor.
_loaded = lru_cache(maxsize=3)(ChatModel)
_processor = threading.Lock()
# Long enough for a conversation to queue its next turn, which shares the most with the last.
PAUSE = 0.01


class Local:
    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        self._name = spec.target
        self._stop = threading.Event()
        self._waiting: dict[asyncio.Future[None], str] = {}
        self._last, self._is_busy = "", False

    async def complete(self, request: Request) -> Completion:
        return with_tags_read(await self._in_turn(asking_for_tags(request)), request.tools)

    async def _in_turn(self, request: Request) -> Completion:
        request = replace(request, messages=tuple(alternating(request.messages)))
        loop = asyncio.get_running_loop()
        turn = loop.create_future()
        self._waiting[turn] = "\n".join(message.content for message in request.messages)
        if not self._is_busy:
            self._serve_next()
        try:
            await turn
            return await asyncio.to_thread(self._complete, request)
        except asyncio.CancelledError:
            self._stop.set()
            raise
        finally:
            loop.call_later(PAUSE, self._serve_next)

    def _serve_next(self) -> None:
        """Picks the waiting prompt that can reuse most of what the model has just read."""
        waiting = [turn for turn in self._waiting if not turn.done()]
        self._is_busy = bool(waiting)
        if waiting:
            turn = max(waiting, key=lambda turn: shared_prefix(self._waiting[turn], self._last))
            self._last = self._waiting.pop(turn)
            turn.set_result(None)

    def _complete(self, request: Request) -> Completion:
        with _processor:
            return _loaded(self._name).complete(request, self._stop)

    async def close(self) -> None:
        self._stop.set()
