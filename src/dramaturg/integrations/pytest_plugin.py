"""The `believable` fixture. pytest loads this in every project, so it imports nothing heavy."""

from collections.abc import Callable
from typing import Any

import pytest

import dramaturg


@pytest.fixture
def believable(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Any]:
    """Scores `logs`, or plays `character` with `actor=`, and fails with the lines at fault."""

    def check(logs: Any = None, character: Any = None, **options: Any) -> Any:
        __tracebackhide__ = True
        if not options.keys() & {"minimum", "forbid"}:
            options.setdefault("fail_on", "error")
        options.setdefault("out", tmp_path_factory.mktemp("dramaturg"))
        if "actor" in options:
            run = dramaturg.play(character, replay=logs, **options)
        else:
            is_one_conversation = isinstance(logs, list) and all(
                isinstance(m, dict) and "role" in m for m in logs
            )
            run = dramaturg.score(
                {"id": "test", "messages": logs} if is_one_conversation else logs,
                character,
                **options,
            )
        if run.breaches:
            messages = [breach.message for breach in run.breaches]
            pytest.fail("\n".join([*messages, f"Report: {run.report_path}"]), pytrace=False)
        return run

    return check
