"""What lay behind a run: its models, addresses, settings and templates, and never a key."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from dramaturg.core.fingerprint import fingerprint
from dramaturg.core.user_code import imported, keys_in_environment
from dramaturg.models.providers import provider_of
from dramaturg.models.spec import ModelSpec, public_url
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.store import Store

CONTESTANTS = ("actor", "baseline")
HIDDEN = "[hidden]"
SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|credential|cookie|signature", re.I)
SECRET_TEXT = re.compile(r"[^\s{}]{16}|^(?:bearer|basic) ", re.I)


class ModelRole(NamedTuple):
    name: str
    spec: ModelSpec
    template: str

    @property
    def function(self) -> Callable[..., Any] | None:
        if self.spec.provider != "python":
            return None
        return self.spec.function or imported(self.spec.target)


@dataclass(frozen=True)
class ModelRecord:
    role: str
    name: str
    """As the command gave it."""
    model: str
    """The provider, and the name that it was asked for."""
    address: str
    code: str
    """The fingerprint of a Python function."""
    settings: dict[str, Any]
    template: str
    served_by: list[str] = field(default_factory=list)
    """The names that the answers for this role came under."""
    source: str = ""
    """The run that it spoke in, if this one only judges what it said."""

    @classmethod
    def of(cls, role: ModelRole) -> "ModelRecord":
        spec, function = role.spec, role.function
        return cls(
            role.name,
            spec.name,
            spec.name if spec.function else ":".join(filter(None, [spec.provider, spec.target])),
            _address(spec),
            fingerprint(function) if function else "",
            _settings(spec),
            _without_keys(role.template),
        )

    def is_same_model(self, other: "ModelRecord") -> bool:
        """Whichever server has it, unless the servers' own names tell the two apart."""
        if self.served_by and other.served_by and not {*self.served_by} & {*other.served_by}:
            return False
        if self.code or self.model == "http":
            return (self.code, self.address) == (other.code, other.address)
        return self.model.split(":", 1)[-1].lower() == other.model.split(":", 1)[-1].lower()


@dataclass(frozen=True)
class Provenance:
    version: str = ""
    """Of Dramaturg. Runs of 0.1 and 0.2 recorded none of this."""
    options: dict[str, Any] = field(default_factory=dict)
    models: list[ModelRecord] = field(default_factory=list)

    @classmethod
    def load(cls, store: Store) -> "Provenance":
        data, served = store.get("provenance", {}), CallLog(store).served_by()
        models = (ModelRecord(**model) for model in data.pop("models", ()))
        return cls(
            **data,
            models=[
                m if m.source else replace(m, served_by=served.get(m.role, [])) for m in models
            ],
        )

    def save(self, store: Store) -> None:
        store.set("provenance", asdict(self))

    def speakers(self, source: object) -> list[ModelRecord]:
        """What a run that judges this one's replies again has to know of it."""
        spoke = (model for model in self.models if model.role != "judge")
        return [replace(model, source=model.source or str(source)) for model in spoke]

    def warnings(self) -> Iterator[str]:
        for judge in (model for model in self.models if model.role == "judge"):
            for model in self.models:
                if model.role in CONTESTANTS and judge.is_same_model(model):
                    yield (
                        f"self-judging: the judge, {judge.name}, is the same model as the "
                        f"{model.role}, and models tend to favour their own replies"
                    )


def _address(spec: ModelSpec) -> str:
    url = spec.base_url or spec.settings.url
    if not url and spec.provider not in ("local", "python"):
        provider = provider_of(spec)
        variable = getattr(provider, "url_variable", "")
        url = os.environ.get(variable, "").strip() or getattr(provider, "default_url", "")
    return _public(url)


def _public(url: str) -> str:
    try:
        scheme = "" if "://" in url else "http://"
        return _without_keys(public_url(scheme + url).removeprefix(scheme))
    except ValueError:
        return HIDDEN


def _without_keys(text: str) -> str:
    for key in keys_in_environment():
        text = text.replace(key, HIDDEN)
    return text


def _settings(spec: ModelSpec) -> dict[str, Any]:
    settings = {k: v for k, v in spec.settings.data().items() if k not in ("model", "url")}
    # What names no variable may be the key itself, given by mistake.
    if (variable := settings.get("api_key_env")) and variable not in os.environ:
        settings["api_key_env"] = HIDDEN
    if headers := settings.get("headers"):
        settings["headers"] = dict.fromkeys(headers, HIDDEN)
    if start := settings.get("start"):
        settings["start"] = start | {
            "url": _public(start["url"]),
            "body": _masked(start.get("body")),
        }
    return settings | {k: _masked(settings[k]) for k in settings.keys() & {"extra", "body"}}


def _masked(value: Any, is_secret: bool = False) -> Any:
    """Anything can be typed into a request's body, so whatever may be a key is left out."""
    if isinstance(value, dict):
        return {k: _masked(v, is_secret or bool(SECRET_NAME.search(k))) for k, v in value.items()}
    if isinstance(value, list):
        return [_masked(item, is_secret) for item in value]
    if isinstance(value, str):
        return HIDDEN if is_secret or SECRET_TEXT.search(value) else _without_keys(value)
    return value
