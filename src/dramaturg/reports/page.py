"""Renders a template as one HTML file that loads nothing and runs only our own script.

A template adds files of its own with `{% set assets = ["arena.css", "arena.js"] %}`.
"""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from dramaturg.reports import labels

SHARED_ASSETS = ("page.css", "page.js", "search.js", "tables.js")


def address(**fields: object) -> str:
    """A link within a page. `at` names an element to go to, and other fields are filters."""
    return "#" + urlencode({name: value for name, value in fields.items() if value})


def _bundle(suffix: str, own: Sequence[str]) -> Markup:
    folder = files("dramaturg.reports") / "templates"
    names = (name for name in (*SHARED_ASSETS, *own) if name.endswith(suffix))
    return Markup("".join((folder / name).read_text(encoding="utf-8") for name in names))


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("dramaturg.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"labels": labels, "address": address, "bundle": _bundle}
    environment.filters |= {"sha256": _sha256, "counted": labels.counted}
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def render_part(template: str, macro: str, *arguments: Any) -> str:
    return str(getattr(_environment().get_template(template).module, macro)(*arguments))
