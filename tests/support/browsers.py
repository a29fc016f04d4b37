"""Chromium, and Firefox for the tests of whole tasks. Each is skipped if it is not found."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

# Firefox is tried only if it is named, since few Playwrights can drive a given one.
PROGRAMS = {"chromium": ("chromium", "google-chrome"), "firefox": ()}
MARKUP = '</script><img src=x onerror="window.ran=1">'
expect.set_options(timeout=20_000)


def program(name):
    found = map(shutil.which, PROGRAMS[name])
    path = os.environ.get(f"DRAMATURG_{name.upper()}") or next(filter(None, found), None)
    if not path:
        pytest.skip(f"set DRAMATURG_{name.upper()} to the path of {name}")
    return path


def launch(playwright, name, path):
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

    with browser.new_context() as context:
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
