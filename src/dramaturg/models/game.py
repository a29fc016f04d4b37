"""A game's own HTTP endpoint, as dramaturg.toml describes it."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from dramaturg.core.chat import CallFailure, Completion, Request
from dramaturg.core.errors import InputError
from dramaturg.core.stray_actions import stray_in_fields
from dramaturg.models.messages import game_reply
from dramaturg.models.network import is_address
from dramaturg.models.spec import ModelSpec
from dramaturg.models.transport import Transport

PLACEHOLDER = re.compile(r"\$\{(\w+)\}|\{(\w+)\}")
SET_ACTIONS = "set `actions` in dramaturg.toml"
DEFAULT_BODY = {name: f"{{{name}}}" for name in ("character", "session", "message", "history")}


class Game:
    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        self._spec, self._settings, self._note = spec, spec.settings, note
        self._expects_actions = self._has_seen_actions = False
        self._transport = Transport(spec)
        self._credentials = credentials = self._transport.credentials
        for call in (spec.settings, spec.settings.start or spec.settings):
            url = credentials.expanded(call.url)
            credentials.note_address(url if is_address(re.sub(r"\{\w+\}", "0", url)) else "")
            credentials.note_body(call.body)
        if variable := spec.settings.api_key_env:
            self._transport.headers["Authorization"] = f"Bearer {credentials.variable(variable)}"

    async def complete(self, request: Request) -> Completion:
        settings, values = self._settings, _values(request)
        start = settings.start if not request.messages else None
        url = self._filled(
            start.url if start else settings.url, values, lambda v: quote(_as_text(v), safe="")
        )
        usual = DEFAULT_BODY | ({"state": "{state}"} if request.state else {})
        template = (start.body or {}) if start else settings.body or usual
        if request.state and not (start or self._is_sent_state(template)):
            self._note(f"{self._spec.name} is not sent the state; put {{state}} in its body")
        self._expects_actions |= bool(request.watched)
        body = await self._transport.post(url, self._body(template, values))
        with self._credentials.kept_out_of_failures():
            if start:
                return Completion(str(_at(body, start.session)))
            return replace(self._completion(body), stray_action=self._stray(body, request.watched))

    def _stray(self, body: Any, watched: tuple[str, ...]) -> str:
        """Where a response that lacks the path of its actions names one all the same."""
        settings = self._settings
        if (
            not (watched and isinstance(body, dict))
            or _if_there(body, settings.actions) is not None
        ):
            return ""
        is_set = "actions" in settings.model_fields_set
        others = _without(body, [settings.reply, settings.facts, settings.state])
        path = stray_in_fields(others, watched, only_calls=is_set)
        return path and f"the game has an action under '{path:.80}'; {SET_ACTIONS}"

    def _is_sent_state(self, template: Any) -> bool:
        start = self._settings.start
        return bool(re.search(r"\{(?:state|messages)\}", f"{template} {start and start.body}"))

    def _completion(self, body: Any) -> Completion:
        settings = self._settings
        calls = _if_there(body, settings.actions)
        self._has_seen_actions |= calls is not None
        find = _if_there if calls else _at
        reply = body if isinstance(body, str) else find(body, settings.reply)
        if not isinstance(reply, str | None):
            raise CallFailure("unreadable", f"'{settings.reply}' is not text: {reply!s:.200}")
        facts = _at(body, settings.facts) if settings.facts else None
        state = _if_there(body, settings.state) if settings.state else None
        try:
            return game_reply(reply or "", facts, calls, state)
        except CallFailure:
            if self._expects_actions or settings.model_fields_set & {"actions", "state"}:
                raise
            # Nobody asked for actions, and this game means something else by the word.
            return game_reply(reply or "", facts, None, None)

    def _body(self, template: Any, values: Mapping[str, Any]) -> Any:
        if isinstance(template, dict):
            return {key: self._body(item, values) for key, item in template.items()}
        if isinstance(template, list):
            return [self._body(item, values) for item in template]
        if not isinstance(template, str):
            return template
        # A placeholder that stands alone keeps its type, so "{history}" is a list.
        is_alone = template[1:-1] in values and template[0] + template[-1] == "{}"
        return values[template[1:-1]] if is_alone else self._filled(template, values, _as_text)

    def _filled(self, template: str, values: Mapping[str, Any], write: Callable[[Any], str]) -> str:
        """Filled in one pass, so that braces in what a player or model wrote stay text."""

        def value(found: re.Match[str]) -> str:
            if found[1]:
                return self._credentials.variable(found[1])
            if found[2] not in values:
                raise InputError(
                    f"{self._spec.name}: {found[0]} is not a placeholder; use {', '.join(values)}"
                )
            return write(values[found[2]])

        return PLACEHOLDER.sub(value, template)

    async def close(self) -> None:
        if self._expects_actions and not self._has_seen_actions:
            self._note(
                f"no response of {self._spec.name} had '{self._settings.actions}'; if its "
                f"actions are elsewhere, {SET_ACTIONS}"
            )
        await self._transport.close()


def _values(request: Request) -> dict[str, Any]:
    messages = [message._asdict() for message in request.messages]
    spoken = [message for message in messages if message["role"] != "system"]
    return {
        **{
            name: request.context.get(name, "")
            for name in ("character", "conversation", "session", "turn")
        },
        "message": spoken[-1]["content"] if spoken else "",
        "history": spoken[:-1],
        "messages": messages,
        "seed": request.seed,
        "state": request.state,
    }


def _if_there(body: Any, path: str) -> Any:
    """Games often leave out a key that has nothing in it."""
    with suppress(CallFailure):
        return _at(body, path)
    return None


def _without(body: dict[str, Any], paths: list[str]) -> dict[str, Any]:
    kept = {key: value for key, value in body.items() if key not in paths}
    for key, value in kept.items():
        if isinstance(value, dict):
            kept[key] = _without(
                value, [p.removeprefix(f"{key}.") for p in paths if p.startswith(f"{key}.")]
            )
    return kept


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value)


def _at(body: Any, path: str) -> Any:
    value = body
    for step in path.split("."):
        try:
            value = value[int(step)] if isinstance(value, list) else value[step]
        except (KeyError, IndexError, TypeError, ValueError):
            raise CallFailure(
                "unreadable", f"the response has no '{path}': {body!s:.200}"
            ) from None
    return value
