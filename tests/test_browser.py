"""The offline pages, in Chromium."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browsers import MARKUP, current, press, rows, settled
from support.builders import chat

import dramaturg
from dramaturg.reports import score_page, transcript_view

CAST = [{"name": "Ada"}, {"name": f"Bo{MARKUP}"}]
FAULTY = f"As an AI {MARKUP}"
CALM = "I don’t like the café."


def logs(reply):
    return [
        chat("Well?", CALM, "And?", "Rain, mostly.", id="calm", character="Ada"),
        *(chat(f"{n}?", reply, id=f"{n}{MARKUP}", character=CAST[1]["name"]) for n in range(8)),
    ]


def show(page, given, cast=CAST, place="", **options):
    run = dramaturg.score(given, cast, text_only=True, **options)
    page.goto("about:blank")
    page.goto(run.report_path.resolve().as_uri() + place)
    settled(page)
    return run


@pytest.fixture
def run(page):
    return show(page, logs(FAULTY))


def go(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()
    expect(page.locator("nav [aria-current]")).to_contain_text(view)
    settled(page)


def test_a_count_leads_to_its_lines_and_the_filter_outlasts_reload_and_back(page, run):
    page.get_by_role("link", name="Talks as an assistant 8").click()
    expect(rows(page)).to_have_count(8)
    expect(current(page)).to_have_text(FAULTY)
    page.reload()
    expect(rows(page)).to_have_count(8)
    page.get_by_label("Character", exact=True).select_option("Ada")
    expect(rows(page)).to_have_count(0)
    page.go_back()
    expect(rows(page)).to_have_count(8)
    expect(page.get_by_label("Character", exact=True)).to_have_value("")


def test_search_marks_its_hits_however_they_are_typed(page, run):
    go(page, "Conversations")
    press(page, "/")
    for typed, found in (("DON'T", "don’t"), ("the cafe", "the café")):
        page.get_by_label("Search").fill(typed)
        expect(rows(page)).to_have_count(1)
        expect(page.locator("#pane mark.hit")).to_have_text([found])
    page.get_by_label("Search").fill("naturalness")
    expect(rows(page)).to_have_count(0)


def test_a_link_to_a_reply_outlasts_more_logs(page):
    show(page, logs(FAULTY)[:1], place="#view=conversations", out="run")
    place = page.get_by_role("link", name="Link to reply 2").get_attribute("href")
    show(page, logs(FAULTY), place=place, out="run")
    expect(current(page)).to_have_text("Rain, mostly.")
    expect(current(page)).to_be_in_viewport()


def test_faulty_lines_go_in_before_clean_ones_and_the_rest_is_counted(page, monkeypatch):
    monkeypatch.setattr(score_page, "FILLED_TO", 3)
    show(page, logs(FAULTY), place="#view=findings&kind=assistant_talk")
    expect(rows(page)).to_have_count(8)
    expect(page.locator("#left-out")).to_contain_text("quick: 2 replies with no fault.")
    monkeypatch.setattr(score_page, "MOST_FAULTY_REPLIES", 5)
    show(page, logs(FAULTY), place="#view=findings&kind=assistant_talk", out="small")
    expect(rows(page)).to_have_count(5)
    expect(page.locator("#left-out")).to_contain_text("3 replies with a fault (3 with an error)")


def test_one_fault_many_times_is_one_row_after_a_worse_one(page):
    reply = "A testament to grit, a rich tapestry; it sends shivers down my spine. As an AI, no."
    run = show(page, [chat("Well?", reply, character="Ada")], place="#view=findings")
    [turn] = run.each_turn()
    times = sum(finding.kind == "stock_phrase" for finding in turn.findings)
    expect(page.locator("#pane li.fault").first).to_contain_text("Talks as an assistant")
    expect(page.locator("#pane li[data-kind=stock_phrase]")).to_contain_text([f"×{times}"])


def test_a_large_cast_sorts_and_searches_and_every_missed_limit_is_there(page):
    given = [chat("Well?", FAULTY, character=f"Guard {n}") for n in range(12)]
    lost = chat("Well?", "", character="Zed")
    lost["messages"][1]["dramaturg"] = {"failure": "actor refused: no"}
    run = show(page, [*given, lost], None, fail_on="error")
    names = page.locator("#cast tbody th:visible")
    expect(names.first).to_have_text("Zed")
    expect(page.get_by_text(f"and {len(run.breaches) - 5} more")).to_be_visible()
    page.get_by_role("button", name="Character").click()
    page.get_by_role("button", name="Character").click()
    page.get_by_label("Find in the table").fill("guard 1")
    page.reload()
    expect(names).to_have_text(["Guard 11", "Guard 10", "Guard 1"])
    assert page.locator("#briefs details").count() == 0


def test_a_low_score_has_its_reason_in_view(page, monkeypatch):
    monkeypatch.setattr(transcript_view, "LOW_SCORE", 1)
    run = show(
        page, [chat("Well?", "Perhaps it burned, I suppose.")], CAST[0], "#view=conversations"
    )
    [turn] = run.each_turn()
    reason = max(turn.reasons, key=lambda reason: reason.cost)
    expect(page.locator("#pane .margin").get_by_text(reason.note)).to_be_visible()


def mark(page, number, aspect, view, button="Save"):
    go(page, "Conversations")
    rows(page).nth(number).click()
    press(page, "m")
    page.get_by_role("group", name=aspect).get_by_label(view).check()
    page.get_by_role("button", name=button, exact=True).click()
    settled(page)


def saved_file(page):
    go(page, "Marks")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save feedback").click()
    return download.value.path()


def saved_marks(page):
    return [json.loads(line)["marks"] for line in saved_file(page).read_text().splitlines()]


def test_marks_are_shown_cancelled_removed_saved_and_loaded_again(page, run):
    mark(page, 0, "Style", "Bad")
    press(page, "r")
    page.get_by_label("What it should have said").fill("Not today.")
    press(page, "Control+Enter")
    expect(page.locator("#pane .marked")).to_have_text("style: bad Not today.")
    mark(page, 1, "Fact", "Good")
    mark(page, 2, "Tone", "Good", "Cancel")
    page.reload()
    saved = saved_file(page)
    expect(rows(page)).to_have_count(2)
    [pair] = map(json.loads, dramaturg.export(run, "preferences", feedback=saved))
    assert (pair["chosen"][0]["content"], pair["rejected"][0]["content"]) == ("Not today.", FAULTY)
    assert set(dramaturg.agree(run, feedback=saved).metrics) == {"style", "fact"}
    mark(page, 0, "Tone", "Bad", "Remove")
    assert saved_marks(page) == [{"fact": "good"}]
    Path("broken.jsonl").write_text(saved.read_text() + "{\n")
    page.locator("#feedback-file").set_input_files("broken.jsonl")
    expect(page.locator("#toast")).to_contain_text("broken.jsonl, line 3")
    confirmation = {"conversation": "other", "turn": 1, "confirmed": ["0" * 12]}
    Path("more.jsonl").write_text(saved.read_text() + json.dumps(confirmation))
    page.locator("#feedback-file").set_input_files("more.jsonl")
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#toast")).to_contain_text("only the review app takes those")


def test_marks_outlive_more_logs_and_stay_with_their_run(page):
    show(page, logs("Aye.")[:2], out="growing")
    mark(page, 0, "Tone", "Bad")
    show(page, logs("Aye."), out="growing")
    assert saved_marks(page) == [{"tone": "bad"}]
    show(page, logs("Aye."), out="other")
    assert saved_marks(page) == []


def test_two_tabs_keep_each_others_marks(page, run):
    other = page.context.new_page()
    other.goto(page.url)
    mark(page, 0, "Fact", "Bad")
    mark(other, 1, "Style", "Good")
    mark(other, 0, "Tone", "Good")
    for tab in (page, other):
        assert saved_marks(tab) == [{"fact": "bad", "tone": "good"}, {"style": "good"}]


def test_right_to_left_text_keeps_its_direction(page):
    show(page, [chat("מה שלומך?", "שלום, חבר!")], CAST[0], "#view=conversations")
    press(page, "m")
    for said in (current(page), page.locator("#feedback-text"), rows(page).locator(".said")):
        expect(said).to_have_css("direction", "rtl")


def test_dark_mode_and_phone_width(page, run):
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.get_by_role("button", name="Light / dark").click()
    assert page.evaluate(background) != light
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.locator("#cast .scroll").evaluate("(e) => { e.scrollLeft = 999; e.scrollIntoView(); }")
    expect(page.locator("#cast tbody th").first).to_be_in_viewport(ratio=0.9)
    go(page, "Findings")
    rows(page).first.click()
    expect(current(page)).to_be_in_viewport()
    page.get_by_role("button", name="List").click()
    expect(rows(page).first).to_be_in_viewport()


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
