"""What a model name stands for, with the settings that a configuration file gives it."""

import os
import re
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from dramaturg.core.errors import InputError
from dramaturg.core.record import validated
from dramaturg.models.spec import FORMS, Config, ModelLike, ModelSettings, ModelSpec, public_url

CONFIG_FILE = Path("dramaturg.toml")
MAY_HOLD_KEYS = re.compile(r"models\..*?\.(?:model|api_key_env|headers|extra|url|body|start)\b")
PathLike = str | os.PathLike[str]


def read_setting(path: PathLike) -> str:
    try:
        return Path(path).read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"{path}: {getattr(error, 'strerror', None) or 'save it as UTF-8'}"
        ) from None


def with_template(spec: ModelSpec, path: PathLike | None) -> ModelSpec:
    """A template that the command names takes the place of the model's own."""
    return replace(spec, template=read_setting(path)) if path else spec


class Catalogue:
    def __init__(self, config: PathLike | Iterable[PathLike] | None = None) -> None:
        paths = (
            [Path(config)] if isinstance(config, str | os.PathLike) else [*map(Path, config or ())]
        )
        self._settings: dict[str, tuple[ModelSettings, Path]] = {}
        self.imported: dict[str, ModelSpec] = {}
        for path in paths or filter(Path.exists, [CONFIG_FILE]):
            text = read_setting(path)
            try:
                if path.suffix.lower() in (".yaml", ".yml"):
                    from dramaturg.models.rpbench_config import specs_in

                    self.imported |= specs_in(text)
                else:
                    models = validated(Config, tomllib.loads(text)).models
                    self._settings |= {name: (entry, path.parent) for name, entry in models.items()}
            except (ValueError, RecursionError) as error:
                cause = str(error)
                if MAY_HOLD_KEYS.match(cause):
                    cause = cause.partition(", not ")[0]
                raise InputError(f"{path}: {cause}") from None

    def resolve(self, model: ModelLike) -> ModelSpec:
        if callable(model):
            owner = model if hasattr(model, "__qualname__") else type(model)
            return ModelSpec(
                f"python:{owner.__module__}:{owner.__qualname__}", "python", function=model
            )
        if model in self.imported:
            return self.imported[model]
        settings, folder = self._settings.get(model, (ModelSettings(), Path()))
        template = read_setting(folder / settings.template) if settings.template else ""
        if settings.url:
            return ModelSpec(model, "http", settings=settings, template=template)
        provider, _, rest = (settings.model or model).partition(":")
        target, *address = re.split(r"@(?=https?://)", rest, maxsplit=1)
        url = "".join(address)
        name = re.sub(r"https?://.*", lambda found: public_url(found[0]), model)
        if not (target or provider == "local"):
            known = [*self._settings, *self.imported]
            raise InputError(
                f"'{name}' is not a model; use {FORMS}{''.join(f', or {n}' for n in known[:8])}"
            )
        # Taken for part of the name, it would send the request to the vendor instead.
        if (
            re.search(r"@(?:localhost|\d+(?:\.\d+){3}|[\w.-]+:\d+|[\w.-]+/|.*:.*@)", target)
            and provider != "local"
        ):
            raise InputError(
                f"The address after @ in '{provider}:…' must start with http:// or https://"
            )
        return ModelSpec(name, provider, target, url, settings, template)
