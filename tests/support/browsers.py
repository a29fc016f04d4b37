"""Chromium, and Firefox for the tests of whole tasks. Each is skipped if it is not installed."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, expect

PROGRAMS = {"chromium": ("chromium", "google-chrome"), "firefox": ("firefox-esr", "firefox")}
MARKUP = '</script><img src=x onerror="window.ran=1">'
expect.set_options(timeout=20_000)


def launch(playwright, name):
    found = (shutil.which(program) for program in PROGRAMS[name])
    path = os.environ.get(f"DRAMATURG_{name.upper()}") or next(filter(None, found), None)
    if not path:
        pytest.skip(f"needs {name} on PATH, or DRAMATURG_{name.upper()}")
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-background-networking"]
    )


@contextmanager
def watched(browser):
    """Tabs that fail the test if one has an error, loads from outside or runs a log's script."""
    events = []

    def watch(page):
        page.on("pageerror", lambda error: events.append(error))
        page.on("console", lambda m: "Content Security" in m.text and events.append(m.text))
        ours = ("file:", "data:", "blob:", "http://127.0.0.1:")
        page.on("request", lambda r: r.url.startswith(ours) or events.append(r.url))

    try:
        context = browser.new_context()
    except Error as error:
        if "unknown command" not in error.message:
            raise
        pytest.skip("this Playwright is too new for this Firefox; 1.58 drives Debian's")
    with context:
        context.on("page", watch)
        yield context
        for page in context.pages:
            assert (page.evaluate("window.ran"), page.locator("img").count()) == (None, 0)
        assert events == []


def settled(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return page


def press(page, *keys):
    for key in keys:
        settled(page).keyboard.press(key)
    settled(page)


def rows(page):
    return page.locator(".lists .row:visible")


def current(page):
    return page.locator("#pane .cue.current .speech > .said")
