"""Prompt templates. What users and models wrote is only ever a value, never a template."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from dramaturg.core.record import digest

ENVIRONMENT = ImmutableSandboxedEnvironment(
    undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
# As a JSON string, a line cannot end its own quotation or pose as another part of the prompt.
ENVIRONMENT.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)


class Prompts:
    """The templates of one package, which are the macros of its prompts.jinja."""

    def __init__(self, package: str) -> None:
        self._package = package

    def __call__(self, macro: str, /, **values: Any) -> str:
        return str(getattr(_compiled(self._package).module, macro)(**values)).strip()

    @property
    def source(self) -> str:
        return _source(self._package)

    @property
    def version(self) -> str:
        return digest(_source(self._package))[:8]


def _source(package: str) -> str:
    return (files(package) / "prompts.jinja").read_text(encoding="utf-8")


@cache
def _compiled(package: str) -> Template:
    return ENVIRONMENT.from_string(_source(package))
