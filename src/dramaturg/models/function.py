"""A Python function as a model."""

import asyncio
import inspect
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from dramaturg.core.chat import CallFailure, Completion, Request
from dramaturg.core.stray_actions import stray_in_fields
from dramaturg.core.user_code import described, imported
from dramaturg.models.messages import game_reply
from dramaturg.models.spec import ModelSpec


class Function:
    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        self._function = spec.function or imported(spec.target)
        parameters = inspect.signature(self._function).parameters
        self._takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
        self._names = set(list(parameters)[1:])
        # Threads start only as they are needed; the run's concurrency is what limits them.
        self._threads = ThreadPoolExecutor(1024)

    async def complete(self, request: Request) -> Completion:
        offered = {
            "schema": request.schema,
            "seed": request.seed,
            "temperature": request.temperature,
            "state": deepcopy(request.state),
            **request.context,
        }
        extras = {
            name: value for name, value in offered.items() if self._takes_any or name in self._names
        }
        call = partial(
            self._function, [message._asdict() for message in request.messages], **extras
        )
        try:
            is_async = inspect.iscoroutinefunction(self._function)
            result = (
                call()
                if is_async
                else await asyncio.get_running_loop().run_in_executor(self._threads, call)
            )
            if inspect.isawaitable(result):
                result = await result
        except CallFailure:
            raise
        except Exception as error:
            raise CallFailure("unavailable", described(error)) from error
        return _completion(result, request)

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _calls_in(result: dict[str, Any]) -> Any:
    """An action under another name would be dropped, and a rule against it pass."""
    others = (result.get(key) for key in ("tool_calls", "action"))
    # Text under `action` is as likely to be a stage direction.
    return result.get("actions") or next((c for c in others if isinstance(c, dict | list)), None)


def _stray(result: dict[str, Any], request: Request) -> str:
    others = {key: value for key, value in result.items() if key not in ("text", "facts", "state")}
    path = stray_in_fields(others, request.watched) if request.watched else ""
    return path and f"the function gives an action under '{path:.80}', and not under `actions`"


def _completion(result: Any, request: Request) -> Completion:
    if isinstance(result, str | None):
        return Completion(result or "")
    if isinstance(result, dict):
        calls = _calls_in(result)
        has_acted = calls or "actions" in result
        is_silent = result.get("text") is None and has_acted and not request.schema
        if is_silent or isinstance(result.get("text"), str):
            state = result.get("state") if isinstance(result.get("state"), dict) else None
            text = result.get("text") or ""
            reply = game_reply(text, result.get("facts"), calls, state)
            return reply if has_acted else replace(reply, stray_action=_stray(result, request))
    if isinstance(result, dict) and request.schema:
        return Completion(json.dumps(result, default=str))
    found = f"{result!r:.100}" if isinstance(result, dict) else type(result).__name__
    raise CallFailure("rejected", f'the function should return text or {{"text": …}}, not {found}')
