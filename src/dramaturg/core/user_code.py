"""Functions that users write: finding one by name, and quoting its errors."""

import os
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dramaturg.core.errors import InputError
from dramaturg.core.secrets import SHORTEST_SECRET, Secrets

SECRET_VARIABLES = ("KEY", "TOKEN", "SECRET", "PASSWORD")


def imported(target: str) -> Callable[..., Any]:
    """The function at MODULE:FUNCTION, which may be in the current folder."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(target)
    # Importing runs the user's module, which can raise anything.
    except Exception as error:
        raise InputError(f"python:{target} could not be imported: {described(error)}") from error
    if not callable(function):
        raise InputError(f"python:{target} is not a function; use python:MODULE:FUNCTION")
    return function  # type: ignore[no-any-return]


def keys_in_environment() -> list[str]:
    named = (value for name, value in os.environ.items() if name.upper().endswith(SECRET_VARIABLES))
    return [value for value in named if len(value) >= SHORTEST_SECRET]


def described(error: BaseException) -> str:
    """Without keys, which a function's own client may quote."""
    secrets = Secrets()
    for key in keys_in_environment():
        secrets.add(key)
    return secrets.hidden(f"{type(error).__name__}: {error!s:.2000}")[:300]
