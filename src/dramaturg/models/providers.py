"""Opens the model that a spec names. Each provider is imported only when it is used."""

import pkgutil
from collections.abc import Callable
from importlib.metadata import entry_points

from dramaturg.core.chat import Model
from dramaturg.core.errors import InputError
from dramaturg.models.spec import FORMS, ModelSpec

Provider = Callable[[ModelSpec, Callable[[str], None]], Model]
BUILT_IN = {
    "openai": "dramaturg.models.openai:OpenAI",
    "anthropic": "dramaturg.models.anthropic:Anthropic",
    "ollama": "dramaturg.models.ollama:Ollama",
    "local": "dramaturg.models.local:Local",
    "python": "dramaturg.models.function:Function",
    "http": "dramaturg.models.game:Game",
}


def provider_of(spec: ModelSpec) -> Provider:
    if spec.provider in BUILT_IN and (spec.provider != "http" or spec.settings.url):
        provider: Provider = pkgutil.resolve_name(BUILT_IN[spec.provider])
        return provider
    for entry in entry_points(group="dramaturg.providers", name=spec.provider):
        plugged_in: Provider = entry.load()
        return plugged_in
    raise InputError(f"'{spec.name}' is not a model; use {FORMS}")
