"""RPBench-Auto's api_config.yaml, as model settings."""

from typing import Any

import yaml
from pydantic import BaseModel

from dramaturg.core.record import Several, validated
from dramaturg.models.spec import ModelSettings, ModelSpec

# Vendors with an OpenAI-style route, and the variable that holds their key.
COMPATIBLE = {
    "mistral": ("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
    "cohere": ("https://api.cohere.ai/compatibility/v1", "COHERE_API_KEY"),
    "gemini": ("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
}


class Endpoint(BaseModel, coerce_numbers_to_str=True):
    api_base: str | None = None
    api_key: str | None = None
    api_version: Any = None


class RpBenchModel(BaseModel):
    model_name: str
    beautiful_name: str = ""
    api_type: str = "openai"
    endpoints: Several[Endpoint] = ()


def specs_in(text: str) -> dict[str, ModelSpec]:
    try:
        entries = yaml.safe_load(text)
    except yaml.YAMLError as error:
        # The library's own message quotes the line, which may hold a key.
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise ValueError(f"line {line}: not valid YAML") from None
    if not isinstance(entries, dict):
        raise ValueError("should map each name to its model_name, api_type and endpoints")
    specs = {}
    for name, entry in entries.items():
        try:
            specs[str(name)] = _spec(str(name), validated(RpBenchModel, entry))
        except ValueError as error:
            raise ValueError(f"{name}.{str(error).partition(', not ')[0]}") from None
    return specs


def _spec(name: str, entry: RpBenchModel) -> ModelSpec:
    endpoint = entry.endpoints[0] if entry.endpoints else Endpoint()
    url, variable = (
        (endpoint.api_base, "") if endpoint.api_base else COMPATIBLE.get(entry.api_type, ("", ""))
    )
    if entry.api_type == "azure" and endpoint.api_version:
        route = f"openai/deployments/{entry.model_name}?api-version={endpoint.api_version}"
        url = f"{url.rstrip('/')}/{route}"
    provider = "anthropic" if entry.api_type == "anthropic" else "openai"
    settings = ModelSettings(model=f"{provider}:{entry.model_name}", api_key_env=variable)
    return ModelSpec(
        name,
        provider,
        entry.model_name,
        url,
        settings,
        title=entry.beautiful_name,
        api_key=endpoint.api_key or "",
    )
