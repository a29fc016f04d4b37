import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.builders import chat

import dramaturg

CHROMIUM = (
    os.environ.get("DRAMATURG_CHROMIUM")
    or shutil.which("chromium")
    or shutil.which("google-chrome")
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="needs chromium on PATH, or DRAMATURG_CHROMIUM"
)
MARKUP = '</script><img src=x onerror="window.ran=1">'
CAST = [{"name": "Ada"}, {"name": f"Bo{MARKUP}"}]


def logs(reply):
    return [
        chat("Well?", "A quiet day.", id="calm", character="Ada"),
        *(chat(f"{n}?", reply, id=f"{n}{MARKUP}", character=CAST[1]["name"]) for n in range(8)),
    ]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )


@pytest.fixture
def page(browser):
    """Fails if the page logs an error, asks for anything, or runs a transcript's script."""
    page, events = browser.new_page(), []
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", events.append)
    page.on(
        "request", lambda request: request.is_navigation_request() or events.append(request.url)
    )
    yield page
    assert (events, page.evaluate("window.ran"), page.locator("img").count()) == ([], None, 0)
    page.close()


@pytest.fixture
def run(page):
    run = dramaturg.score(logs(f"As an AI {MARKUP}"), CAST, text_only=True)
    page.goto(run.report_path.resolve().as_uri())
    return run


def test_navigation_and_filters(page, run):
    talks = page.locator(".talk:visible")
    page.get_by_role("link", name="Ada", exact=True).click()
    expect(talks).to_have_count(1)
    page.locator(".problem").last.click()
    expect(page.locator(".line.targeted .said")).to_have_text(f"As an AI {MARKUP}")
    expect(page.locator(".line.targeted")).to_be_in_viewport()
    page.get_by_label("Fault").select_option("assistant_talk")
    expect(talks).to_have_count(8)
    page.get_by_role("button", name="Clear").click()
    page.keyboard.press("/")
    page.keyboard.type("QUIET")
    expect(talks).to_have_count(1)


def test_feedback_survives_a_reload_and_is_read_back(page, run):
    page.locator("button.mark").first.press("Enter")
    page.get_by_role("group", name="Style").get_by_label("Bad").check()
    page.get_by_label("What it should have said").fill("Not today.")
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("button.marked")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save feedback (1)").click()
    [pair] = map(json.loads, dramaturg.export(run, "preferences", feedback=download.value.path()))
    assert (pair["chosen"][0]["content"], pair["rejected"][0]["content"], pair["source"]) == (
        "Not today.",
        f"As an AI {MARKUP}",
        "correction",
    )
    assert dramaturg.agree(run, feedback=download.value.path()).metrics["style"].replies == 1


def mark(page, place, aspect, view):
    page.evaluate("document.querySelectorAll('.talk').forEach((talk) => { talk.open = true; })")
    page.locator("button.mark").nth(place).click()
    page.get_by_role("group", name=aspect).get_by_label(view).check()
    page.get_by_role("button", name="Done").click()


def saved_marks(page):
    with page.expect_download() as download:
        page.locator("#save-feedback").click()
    return [json.loads(line)["marks"] for line in download.value.path().read_text().splitlines()]


def test_marks_of_two_replies_stay_apart(page, run):
    mark(page, 0, "Fact", "Bad")
    mark(page, 1, "Style", "Good")
    assert saved_marks(page) == [{"fact": "bad"}, {"style": "good"}]


def test_marks_outlive_more_logs_and_stay_with_their_run(page):
    def show(given, out):
        run = dramaturg.score(given, CAST, text_only=True, out=out)
        page.goto(run.report_path.resolve().as_uri())

    show(logs("Aye.")[:2], "growing")
    mark(page, 0, "Tone", "Bad")
    show(logs("Aye."), "growing")
    expect(page.locator("button.marked")).to_have_count(1)
    assert saved_marks(page) == [{"tone": "bad"}]
    show(logs("Aye."), "other")
    assert saved_marks(page) == []


def test_two_tabs_keep_each_others_marks(browser):
    address = dramaturg.score(logs("Aye."), CAST, text_only=True).report_path.resolve().as_uri()
    with browser.new_context() as context:
        first, second = context.new_page(), context.new_page()
        for tab in (first, second):
            tab.goto(address)
        mark(first, 0, "Fact", "Bad")
        mark(second, 1, "Style", "Good")
        mark(second, 0, "Tone", "Good")
        mark(first, 1, "Style", "No view")
        mark(second, 2, "Safety", "Bad")
        for tab in (first, second):
            expect(tab.locator("button.marked")).to_have_count(2)
            assert saved_marks(tab) == [{"fact": "bad", "tone": "good"}, {"safety": "bad"}]


def test_dark_mode_and_phone_width(page, run):
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.get_by_role("button", name="Light / dark").click()
    assert page.evaluate(background) != light
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_every_other_page_shows_markup_as_text(page, run, serve):
    server = serve(lambda call: None if call.schema else MARKUP)
    models = {"actor": server.model(MARKUP), "judge": server.model()}
    duel = dramaturg.arena(CAST, baseline=server.model(), **models)
    pages = [
        duel.report_path,
        dramaturg.leaderboard(duel).folder / "leaderboard.html",
        dramaturg.interview(
            CAST[1] | {"personality": {"openness": 3}}, base_model=True, **models
        ).report_path,
        dramaturg.compare(dramaturg.score(logs("Aye."), CAST, text_only=True), run).folder
        / "comparison.html",
    ]
    for path in pages:
        page.goto(path.resolve().as_uri())
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert (page.evaluate("window.ran"), page.locator("img").count()) == (None, 0)
