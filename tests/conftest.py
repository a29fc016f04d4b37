import itertools
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from support import browsers
from support.builders import BROM
from support.server import Server

import dramaturg
from dramaturg.runs import caller

pytest_plugins = ["pytester"]
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
DATA = os.environ.get("DRAMATURG_DATA") and Path(os.environ["DRAMATURG_DATA"]).resolve()


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has an empty folder, no vendor's key or address, and quick retries."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(caller, "FIRST_WAIT", 0.002)
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_")):
            monkeypatch.delenv(name)


@pytest.fixture
def data():
    if not DATA:
        pytest.skip("set DRAMATURG_DATA to the folder of public data")
    return DATA


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Server(*arguments, **options))


@pytest.fixture(scope="module")
def browser(request):
    path = browsers.program(name := getattr(request, "param", "chromium"))
    with sync_playwright() as playwright:
        yield browsers.launch(playwright, name, path)


@pytest.fixture
def page(browser):
    with browsers.watched(browser) as tabs:
        yield tabs.new_page()


@pytest.fixture
def scored():
    numbers = itertools.count()

    def score(logs, character=BROM, **options):
        return list(
            dramaturg.score(logs, character, out=f"run{next(numbers)}", **options).each_turn()
        )

    return score
