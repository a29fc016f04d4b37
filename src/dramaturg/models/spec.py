"""What a model name stands for, with the settings that dramaturg.toml gives it."""

import os
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import JsonValue, NonNegativeFloat, PositiveFloat, PositiveInt

from dramaturg.core.errors import InputError
from dramaturg.core.record import Written, digest, validated

CONFIG_FILE = "dramaturg.toml"
FORMS = "openai:NAME, openai:NAME@BASE_URL, anthropic:NAME, ollama:NAME, local, local:NAME or python:MODULE:FUNCTION"
ModelLike = str | Callable[..., Any]


class Price(Written):
    """For a million tokens, in any currency."""

    input: NonNegativeFloat
    output: NonNegativeFloat


class SessionStart(Written):
    url: str
    body: JsonValue = None
    session: str
    """Where the new session's id is in the response."""


class ModelSettings(Written):
    model: str = ""
    api_key_env: str = ""
    headers: dict[str, str] = {}  # noqa: RUF012
    temperature: NonNegativeFloat | None = None
    max_tokens: PositiveInt | None = None
    context: PositiveInt = 16384
    extra: dict[str, JsonValue] = {}  # noqa: RUF012
    template: str = ""
    checkpoint: str = ""
    price: Price | None = None
    timeout: PositiveFloat = 300
    # A game's own endpoint.
    url: str = ""
    body: JsonValue = None
    reply: str = "reply"
    facts: str = ""
    stateful: bool = False
    start: SessionStart | None = None


class Config(Written):
    models: dict[str, ModelSettings] = {}  # noqa: RUF012


@dataclass(frozen=True)
class ModelSpec:
    name: str
    """As shown and stored: never with a password or a query."""
    provider: str
    target: str = ""
    base_url: str = field(default="", repr=False)
    settings: ModelSettings = field(default_factory=ModelSettings, repr=False)
    template: str = field(default="", repr=False)
    function: Callable[..., Any] | None = field(default=None, repr=False)
    api_key: str = field(default="", repr=False)

    @property
    def is_stateful(self) -> bool:
        return self.settings.stateful or self.settings.start is not None

    @property
    def identity(self) -> str:
        """The name, and a digest of each setting that can change an answer."""
        harmless = ("api_key_env", "headers", "price", "timeout", "template")
        settings = {
            key: value for key, value in self.settings.data().items() if key not in harmless
        }
        if settings == {"model": self.name}:
            settings = {}
        return (
            f"{self.name}#{digest([settings, self.template])[:8]}"
            if settings or self.template
            else self.name
        )


def public_url(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


class Catalogue:
    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        extra: Mapping[str, ModelSpec] | None = None,
    ) -> None:
        self._path = Path(path or CONFIG_FILE)
        self._extra = extra or {}
        self._models: dict[str, ModelSettings] = {}
        if path or self._path.exists():
            try:
                self._models = validated(
                    Config, tomllib.loads(self._path.read_text("utf-8-sig"))
                ).models
            except (OSError, ValueError) as error:
                raise InputError(f"{self._path}: {getattr(error, 'strerror', error)}") from None

    def resolve(self, model: ModelLike) -> ModelSpec:
        if callable(model):
            owner = model if hasattr(model, "__qualname__") else type(model)
            return ModelSpec(
                f"python:{owner.__module__}:{owner.__qualname__}", "python", function=model
            )
        if model in self._extra:
            return self._extra[model]
        settings = self._models.get(model, ModelSettings())
        template = read_template(self._path.parent / settings.template) if settings.template else ""
        if settings.url:
            return ModelSpec(model, "http", settings=settings, template=template)
        provider, _, rest = (settings.model or model).partition(":")
        target, url = re.fullmatch(r"(.*?)(?:@(https?://.*))?", rest, re.DOTALL).groups("")  # type: ignore[union-attr]
        name = model.replace(url, public_url(url)) if url else model
        if not (target or provider == "local"):
            named = f", or one of {', '.join(self._models)}" if self._models else ""
            raise InputError(f"'{name}' is not a model; use {FORMS}{named}")
        if (
            re.search(r"@(?:localhost|[\d.]+|[\w.-]+:\d+)(?:[:/]|$)", target)
            and provider != "local"
        ):
            raise InputError(
                f"The address after @ in '{provider}:…' must start with http:// or https://"
            )
        return ModelSpec(name, provider, target, url, settings, template)


def read_template(path: str | os.PathLike[str]) -> str:
    try:
        return Path(path).read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"{path}: {getattr(error, 'strerror', None) or 'save it as UTF-8'}"
        ) from None
