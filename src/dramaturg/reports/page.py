"""Renders a template as one HTML file that loads nothing and runs only our own script."""

import base64
import hashlib
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from dramaturg.reports import labels


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("dramaturg.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    assets = files("dramaturg.reports") / "templates"
    script, style = (
        (assets / f"page.{kind}").read_text(encoding="utf-8") for kind in ("js", "css")
    )
    environment.globals |= {
        "labels": labels,
        "script": Markup(script),
        "style": Markup(style),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
