"""What is secret in a model's requests, wherever the user put it."""

import base64
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import unquote, unquote_plus, urlsplit

from dramaturg.core.chat import CallFailure
from dramaturg.core.errors import InputError
from dramaturg.core.secrets import SHORTEST_SECRET, Secrets
from dramaturg.models.spec import KEY_IN_PATH

SECRET_NAME = re.compile(
    r"auth(?!or\b)|key|token|secret|pass(?!age)|pwd|cookie|credential|jwt|\bsig", re.I
)
PUBLIC_NAME = re.compile(r"version|model|content.type|accept|user.agent|referer|title|beta", re.I)
# Unlike any word of a reply, so it is safe to hide there.
LIKE_A_KEY = re.compile(r"(?=\S*\d)\S+|\S{16,}")
PLACEHOLDER = re.compile(r"\$?\{\w+\}")


class Credentials:
    """Errors lose whatever may be secret. Replies, which are scored, lose only what surely is."""

    def __init__(self, model: str) -> None:
        self._model = model
        self.in_replies, self.in_errors = Secrets(), Secrets()

    def variable(self, name: str) -> str:
        if value := os.environ.get(name, "").strip():
            return self.key(value)
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*|[A-Za-z_]+\d?", name):
            raise InputError(
                f"{self._model} names an environment variable that is not set. Give the name of "
                "the variable that holds the key, not the key."
            )
        raise InputError(f"{self._model} needs the environment variable {name}, which is not set.")

    def key(self, value: str) -> str:
        if not (value.isascii() and value.isprintable()):
            raise InputError(f"The key for {self._model} has a character that no key has.")
        self._keep(value)
        return value

    def expanded(self, text: str) -> str:
        return re.sub(r"\$\{(\w+)\}", lambda found: self.variable(found[1]), text)

    def note_header(self, name: str, value: str) -> None:
        if not SECRET_NAME.search(name):
            self._note_field(name, value)
        elif "cookie" in name.lower():
            for cookie in value.split(";"):
                self._note_field(*cookie.strip().partition("=")[::2])
        else:
            scheme, _, token = value.strip().partition(" ")
            self._keep(token.strip() or scheme)
            if scheme.lower() == "basic":
                with suppress(ValueError):
                    self._note_login(*base64.b64decode(token).decode().partition(":")[::2])

    def note_address(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.username or parts.password:
            self._note_login(unquote(parts.username or ""), unquote(parts.password or ""))
        for key in KEY_IN_PATH.findall(parts.path):
            self._keep(unquote(key))
        for field in parts.query.split("&"):
            name, is_named, value = field.partition("=")
            for reading in (unquote, unquote_plus):
                self._note_field(name if is_named else "", reading(value if is_named else name))

    def note_body(self, body: Any, name: str = "") -> None:
        if isinstance(body, dict):
            for key, value in body.items():
                self.note_body(value, f"{name}.{key}")
        elif isinstance(body, list):
            for value in body:
                self.note_body(value, name)
        elif isinstance(body, str) and SECRET_NAME.search(name) and not PLACEHOLDER.search(body):
            # A field such as "npc_key" may hold a name that replies use.
            self._keep(body, is_sure=bool(LIKE_A_KEY.fullmatch(body)))

    @contextmanager
    def kept_out_of_failures(self) -> Iterator[None]:
        """For failures that quote a response which had passed for an answer."""
        try:
            yield
        except CallFailure as failure:
            detail = self.in_errors.hidden(failure.detail)
            raise CallFailure(
                failure.kind, detail, wait=failure.wait, spent=failure.spent
            ) from None

    def _note_login(self, user: str, password: str) -> None:
        self._keep(password or user)
        # aiohttp sends the pair in Latin-1.
        for encoding in ("latin-1", "utf-8"):
            self._keep(base64.b64encode(f"{user}:{password}".encode(encoding, "replace")).decode())

    def _note_field(self, name: str, value: str) -> None:
        if PLACEHOLDER.search(value):
            return
        if SECRET_NAME.search(name):
            self._keep(value)
        elif len(value) >= SHORTEST_SECRET and not PUBLIC_NAME.search(name):
            self._keep(value, is_sure=bool(LIKE_A_KEY.fullmatch(value)))

    def _keep(self, value: str, is_sure: bool = True) -> None:
        if value not in self.in_errors:
            self.in_errors.add(value)
        if is_sure and len(value) >= SHORTEST_SECRET and value not in self.in_replies:
            self.in_replies.add(value)
