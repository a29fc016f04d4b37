"""Calls a command's function, prints its result, and sets the exit status."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from typing import Any

from typer import Exit

import dramaturg
from dramaturg.core.errors import IncompleteError

GATE_FAILED = 1


def call(
    function: Callable[..., Any], *arguments: Any, json: bool, dry_run: bool = False, **options: Any
) -> None:
    # A user's model function may print, which must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        result = (partial(dramaturg.dry_run, function) if dry_run else function)(
            *arguments, **options
        )
    if json:
        from dramaturg.reports.exports import json_text

        print(json_text(result.to_dict(), indent=2))
    else:
        from dramaturg.reports.views import show

        show(result)
    if getattr(result, "pending", 0) or getattr(result, "is_void", False):
        raise Exit(IncompleteError.exit_status)
    if getattr(result, "gate_failed", False):
        raise Exit(GATE_FAILED)
