"""What chat servers have in common: keys, role order, and settings that they may reject."""

import os
import re
from collections.abc import Callable
from typing import Any, ClassVar

from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.messages import alternating, without_system
from dramaturg.models.network import address_in, with_scheme
from dramaturg.models.spec import ModelSpec
from dramaturg.models.tools import NO_TOOLS, asking_for_tags, with_tags_read
from dramaturg.models.transport import Transport

NO_SYSTEM = re.compile(
    r"system (?:role|message|prompt)|roles must alternate|'system'|developer instruction", re.I
)


class ServedModel:
    default_url: ClassVar[str]
    url_variable: ClassVar[str]
    key_variable: ClassVar[str]
    route: ClassVar[str]
    optional: ClassVar[dict[str, str]]
    """Fields that a request can do without, and how a server's complaint names each."""

    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        self.spec, self._note = spec, note
        self.dropped: set[str] = set()
        self._has_tools = spec.settings.tools
        self.transport = Transport(spec)
        self._credentials = self.transport.credentials
        given = self._credentials.expanded(spec.base_url or address_in(self.url_variable))
        try:
            base = with_scheme(given) if spec.base_url else self.address_from(given)
        except ValueError:
            raise self.transport.bad_address(given) from None
        self._credentials.note_address(self.transport.checked_address(base))
        self.is_vendor = base.rstrip("/") == self.default_url
        if key := self._key():
            self.transport.headers |= self.key_headers(key)
        path, mark, query = base.partition("?")
        self.url = f"{self.full_path(path.rstrip('/'))}{mark}{query}"

    def address_from(self, variable: str) -> str:
        """The address that a value of the vendor's variable stands for."""
        return with_scheme(variable or self.default_url)

    def _key(self) -> str:
        """The vendor's key goes only to the vendor, or to the address in the vendor's variable."""
        spec = self.spec
        if spec.api_key:
            return self._credentials.key(spec.api_key)
        if spec.settings.api_key_env:
            return self._credentials.variable(spec.settings.api_key_env)
        is_needed = self.is_vendor and self.default_url.startswith("https")
        if not spec.base_url and (is_needed or os.environ.get(self.key_variable)):
            return self._credentials.variable(self.key_variable)
        return ""

    def full_path(self, base: str) -> str:
        return base.removesuffix(self.route) + self.route

    def key_headers(self, key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"}

    def body(self, request: Request, messages: list[Said]) -> dict[str, Any]:
        raise NotImplementedError

    def completion(self, body: Any) -> Completion:
        raise NotImplementedError

    async def complete(self, request: Request) -> Completion:
        if not self._has_tools:
            return with_tags_read(await self._complete(asking_for_tags(request)), request.tools)
        try:
            return await self._complete(request)
        except CallFailure as failure:
            if not _refuses_tools(request, failure):
                raise
            self._has_tools = False
            self._note(f"{self.spec.name} refused tools, so it is asked to write actions as tags")
            raise CallFailure("unavailable", failure.detail, wait=0) from None

    async def _complete(self, request: Request) -> Completion:
        messages = alternating(request.messages)
        if "system" in self.dropped:
            messages = without_system(messages)
        body = self.body(request, messages)
        body = {
            key: value
            for key, value in body.items()
            if key not in self.dropped and value is not None
        }
        try:
            response = await self.transport.post(self.url, _merged(body, self.spec.settings.extra))
        except CallFailure as failure:
            is_rejected = failure.kind == "rejected" and not _refuses_tools(request, failure)
            if is_rejected and (field := self._objection(failure.detail, body, messages)):
                self.dropped.add(field)
                self._note(f"{self.spec.name} rejected '{field}', so requests are sent without it")
                raise CallFailure("unavailable", failure.detail, wait=0) from None
            if failure.kind == "cut_off":
                # This error has no usage, though the model has written up to its limit.
                failure.spent = Completion("", completion_tokens=request.max_tokens)
            raise
        with self._credentials.kept_out_of_failures():
            try:
                return self.completion(response)
            except (KeyError, IndexError, TypeError, AttributeError, ValueError):
                raise CallFailure(
                    "unavailable", f"the response holds no reply: {response!s:.200}"
                ) from None

    def _objection(self, complaint: str, body: dict[str, Any], messages: list[Said]) -> str:
        sent = {
            *body,
            *(key for table in body.values() if isinstance(table, dict) for key in table),
        }
        named = (
            (found.start(), field)
            for field, names in self.optional.items()
            if field in sent and (found := re.search(names, complaint, re.I))
        )
        has_system = messages[0].role == "system" and NO_SYSTEM.search(complaint)
        return min(named, default=(0, "system" if has_system else ""))[1]

    async def close(self) -> None:
        await self.transport.close()


def _refuses_tools(request: Request, failure: CallFailure) -> bool:
    return bool(request.tools and failure.kind == "rejected" and NO_TOOLS.search(failure.detail))


def _merged(body: dict[str, Any], extra: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged, so that `extra.options` adds to Ollama's options and keeps ours."""
    nested = (key for key in body.keys() & extra.keys() if isinstance(body[key], dict))
    return (
        body
        | extra
        | {key: body[key] | extra[key] for key in nested if isinstance(extra[key], dict)}
    )
