"""A model and its settings."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue, NonNegativeFloat, PositiveFloat, PositiveInt

from dramaturg.core.record import Written, digest

FORMS = (
    "openai:NAME, openai:NAME@BASE_URL, anthropic:NAME, ollama:NAME, local, local:NAME or "
    "python:MODULE:FUNCTION"
)
ModelLike = str | Callable[..., Any]

# A whole step of a path: one that follows a word such as "token", or that looks made at random.
KEY_IN_PATH = re.compile(
    r"(?<![^/])(?![^/]*[{\[])"
    r"(?:(?<=key/)|(?<=keys/)|(?<=token/)|(?<=secret/)|(?=sk[-_]|[^/]*(?:key|token|secret)[-_=:])"
    r"|(?=[^/]*(?:(?=[a-z]{0,11}\d)(?=\d{0,11}[a-z])[a-z\d]{12}|[a-z\d]{24}|-[\da-f]{12}))"
    r")[^/]{8,}",
    re.I,
)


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
    think: bool | str | None = None
    reasoning_effort: str = ""
    context: PositiveInt = 16384
    extra: dict[str, JsonValue] = {}  # noqa: RUF012
    tools: bool = True
    """False to have actions written as tags, for a server that ignores tools."""
    template: str = ""
    checkpoint: str = ""
    price: Price | None = None
    timeout: PositiveFloat = 300
    # A game's own endpoint.
    url: str = ""
    body: JsonValue = None
    reply: str = "reply"
    facts: str = ""
    actions: str = "actions"
    state: str = ""
    stateful: bool = False
    start: SessionStart | None = None

    @property
    def thinking(self) -> bool | str | None:
        """On, off or a level, by either name, for each provider to put in its own words."""
        wish = self.reasoning_effort or self.think
        return False if wish == "none" else wish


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
    title: str = ""
    """A name for leaderboards."""
    function: Callable[..., Any] | None = field(default=None, repr=False)
    api_key: str = field(default="", repr=False)

    @property
    def takes_limits(self) -> bool:
        return self.is_embedded or self.provider == "ollama"

    @property
    def is_embedded(self) -> bool:
        return self.provider == "local"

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
    """Without a login, a query or keys in its path, even if the address is not a valid one."""
    scheme, mark, rest = url.partition("://") if "://" in url else ("", "", url)
    # What follows a colon and is no port is a password, which may hold an unescaped "/" or "#".
    rest = re.sub(r"^[^/?#:@\[]*:(?!\d+[/?#]|\$\{\w+\}/).*@|^[^/?#]*@", "", rest)
    host, slash, path = re.split(r"[?#]", rest)[0].partition("/")
    # A little of each one's digest keeps two addresses apart.
    path = KEY_IN_PATH.sub(lambda key: f"[key-{digest(key[0])[:4]}]", path)
    return scheme + mark + host + slash + path
