"""The metric's data files."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def resource(name: str) -> dict[str, Any]:
    path = files("dramaturg.cam") / "data" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
