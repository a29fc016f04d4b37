"""Our fixtures. pytest loads this in every project, so it imports nothing heavy."""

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


@pytest.fixture
def playtest(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Any]:
    """Runs `dramaturg.playtest`, and fails with the lines that break each test."""

    def check(suite: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        from dramaturg.reports.labels import harmless
        from dramaturg.reports.playtest_labels import account, worst_first

        options.setdefault("out", tmp_path_factory.mktemp("dramaturg"))
        run = dramaturg.playtest(suite, **options)
        if not run.passed:
            told = [
                f"{t.character}: {t.name}\n{account(t)}" for t in worst_first(run) if not t.passed
            ]
            pytest.fail(harmless("\n\n".join([*told, f"Report: {run.report_path}"])), pytrace=False)
        return run

    return check
