"""The data files inside the package."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def resource(path: str) -> dict[str, Any]:
    return tomllib.loads((files("dramaturg") / f"{path}.toml").read_text(encoding="utf-8"))
