"""Whole tasks in the review app, in Chromium and Firefox."""

import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from support.browsers import MARKUP, current, press, rows, settled
from support.builders import write_lines
from support.reviewing import ASSISTANT, HAGGLING, HINT, scored, serving, smith

import dramaturg
from dramaturg.formats.accepted import read_accepted
from dramaturg.formats.feedback import feedback_in
from dramaturg.reports import review_page

pytestmark = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
ERRORS = "#view=findings&severity=error"


def visit(page, app, place=""):
    page.goto(app.url + place)
    return settled(page)


def test_accepting_every_error_turns_the_gate_green_and_undo_turns_it_back(page):
    assert scored(fail_on="error").gate_failed
    with serving() as app:
        visit(page, app, ERRORS)
        expect(page.locator("#shown")).to_have_text("2 problems in 6 replies")
        expect(current(page)).to_have_text(ASSISTANT)
        press(page, "a")
        expect(page.locator("#pane li.fault.current q")).to_have_text(HINT)
        assert scored(fail_on="error").gate_failed
        press(page, "Shift+A")
        expect(page.locator("#shown")).to_have_text("0 problems in 0 replies")
        assert not scored(fail_on="error").gate_failed
        press(page, "u")
        expect(page.locator("#shown")).to_have_text("1 problem in 5 replies")
        assert scored(fail_on="error").gate_failed


def test_a_loaded_file_brings_its_confirmations_and_picks_and_can_be_undone(page):
    run = scored()
    [fault] = [
        f.id for t in run.each_turn() if t.conversation == "c0" for f in t.findings if f.cost
    ]
    pick = {"prompt": [["user", "Deals?"]], "chosen": "No.", "rejected": ["Yes."], "source": "pick"}
    entries = [
        {"conversation": "c0", "turn": 1, "text": HAGGLING[0], "confirmed": [fault, "0" * 12]},
        {"conversation": "c1", "turn": 1, "marks": {"tone": "bad"}},
        {"conversation": "talk", "turn": 1, "choice": pick | {"character": "Brom"}},
        {"conversation": "talk", "turn": 2, "choice": pick | {"character": "Ada"}},
    ]
    write_lines(Path("theirs.jsonl"), entries)
    own = write_lines(Path("run/feedback.jsonl"), [entries[1] | {"marks": {"fact": "good"}}])
    before = feedback_in(own)
    with serving() as app:
        visit(page, app, "#view=findings&state=confirmed")
        page.locator("#feedback-file").set_input_files("theirs.jsonl")
        expect(page.locator("#toast")).to_contain_text(
            "1 mark, 1 confirmation and 1 pick. Left out 2"
        )
        expect(rows(page)).to_have_count(1)
        assert feedback_in(own)["c1", 1].marks == {"fact": "good", "tone": "bad"}
        [pair] = map(json.loads, dramaturg.export(run, "preferences"))
        assert pair["source"] == "pick"
        press(page, "u")
        expect(rows(page)).to_have_count(0)
        assert feedback_in(own) == before


def test_different_decisions_outlast_a_restart_and_added_logs(page):
    scored()
    with serving() as app:
        visit(page, app, "#view=findings&kind=rule_broken")
        press(page, "c", "a", "m", "1", "Enter", "j", "r")
        page.keyboard.press("Control+a")
        page.keyboard.type("Full price.")
        press(page, "Control+Enter")
        link = page.url.partition("#")[2]
    with serving() as app:
        visit(page, app, f"#{link}")
        expect(current(page)).to_have_text(HAGGLING[3])
        expect(page.locator("#pane .marked")).to_have_text("Full price.")
        expect(rows(page)).to_have_count(3)
        scored(f"No discount {MARKUP}", "A testament to my craft.")
        expect(page.locator("#sieve option[value=stock_phrase]")).to_have_count(1)
        expect(rows(page)).to_have_count(4)
        expect(current(page)).to_have_text(HAGGLING[3])
        for state, reply in (("confirmed", HAGGLING[0]), ("accepted", HAGGLING[1])):
            page.get_by_label("State").select_option(state)
            expect(rows(page).locator(".said")).to_have_text([reply])
    [pair] = map(json.loads, dramaturg.export("run", "preferences"))
    assert (pair["chosen"][0]["content"], pair["conversation"]) == ("Full price.", "c3")
    assert dramaturg.agree("run").metrics["style"].replies == 1


def test_two_tabs_see_and_keep_each_others_work(page):
    scored()
    with serving() as app:
        other = visit(page.context.new_page(), app, ERRORS)
        press(other, "m", "1")
        visit(page, app, ERRORS).bring_to_front()
        press(page, "m", "3", "3", "Enter", "j", "a")
        other.bring_to_front()
        press(other, "Enter", "c")
        for tab in (page, other):
            tab.bring_to_front()
            expect(tab.locator("#shown")).to_have_text("1 problem in 4 replies")
    [mark] = map(json.loads, Path("run/feedback.jsonl").read_text("utf-8").splitlines())
    assert (mark["marks"], len(mark["confirmed"])) == ({"tone": "good", "style": "bad"}, 1)
    assert len(read_accepted().accepted) == 1


def test_keys_page_through_every_line_and_search_marks_its_hits(page, monkeypatch):
    monkeypatch.setattr(review_page, "ROWS_ON_A_PAGE", 2)
    scored()
    with serving() as app:
        visit(page, app, ERRORS).get_by_role("link", name="2 more").click()
        for reply in HAGGLING:
            expect(current(page)).to_have_text(reply)
            press(page, "j")
        page.get_by_role("button", name="Clear").click()
        page.get_by_label("Search").fill("don't run a cafe")
        expect(page.locator("#pane mark.hit")).to_have_text(["don’t run a café"])
        expect(page.locator("#shown")).to_contain_text("1 reply")


def test_a_threshold_is_set_from_the_page(page):
    scored("A testament to my craft.")
    with serving() as app:
        visit(page, app, "#view=findings&kind=rule_broken")
        press(page, "c", "c", "c", "a")
        page.get_by_role("link", name="Overview").click()
        page.get_by_role("link", name="Exact rule broken 4").click()
        expect(rows(page)).to_have_count(4)
        page.get_by_role("link", name="Thresholds").click()
        expect(page.locator("tr[data-kind=rule_broken] .rate")).to_contain_text("75%")
        page.get_by_label("Least confidence for Stock phrase").fill("1")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="1 under it").click()
        expect(current(page)).to_have_text("A testament to my craft.")
    assert read_accepted().least_confidence == {"stock_phrase": 1}


def test_an_edited_hint_is_checked_again_and_comments_stay(page):
    scored()
    dramaturg.brief("brom.json")
    Path("brief.yaml").write_text(Path("brief.yaml").read_text() + "# Ask about the axe.\n")
    with serving() as app:
        press(visit(page, app, "#view=findings&kind=rule_broken"), "e")
        expect(page.locator("#brief textarea:focus")).to_have_value(HINT)
        page.locator("#brief textarea:focus").fill('Never says "bargain".')
        page.keyboard.press("Control+Enter")
        expect(page.locator("#brief-result")).to_contain_text("Saved. Gone: Exact rule broken.")
        expect(page.locator("#brief-line [data-kind=rule_broken]")).to_have_count(0)
    assert "# Ask about the axe." in Path("brief.yaml").read_text()
    again = dramaturg.score("run", brief="brief.yaml", text_only=True)
    assert "rule_broken" not in again.overall.faults


def say(page, line):
    page.get_by_label("Your line").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator("#talk > article .cue.user .said").last).to_have_text(line)


def test_the_simulator_gives_findings_preferences_and_a_playtest(page):
    scored()
    last = page.locator("#talk > article .cue").last
    with serving(actor=smith()) as app:
        visit(page, app, "#view=simulator")
        say(page, f"Any deals? {MARKUP}")
        expect(last).to_contain_text("Exact rule broken")
        page.get_by_role("button", name="Other replies").click()
        expect(page.locator(".take")).to_have_count(4)
        page.get_by_role("button", name="Write the right one").click()
        page.get_by_label("The right reply", exact=True).fill("Full price.")
        page.get_by_role("button", name="Use this reply").click()
        expect(last.locator(".said")).to_have_text("Full price.")
        page.reload()
        settled(page).get_by_label("Game state").fill("anvil_found = true")
        say(page, "The axe, please.")
        expect(last).to_contain_text('give(item="axe")')
        page.get_by_role("button", name="Save as playtest").click()
        page.get_by_role("button", name="Save playtest").click()
        expect(page.locator("#toast")).to_contain_text("Saved the playtest")
        page.get_by_role("link", name="Findings").click()
        expect(current(page)).to_have_text(ASSISTANT)
        press(page, "t")
        page.get_by_role("button", name="Pick this one").first.click()
        expect(last).to_contain_text("A discount of")
    pairs = [json.loads(line) for line in dramaturg.export("run", "preferences")]
    assert [pair["source"] for pair in pairs] == ["correction"] * 4 + ["pick"] * 3
    assert pairs[0]["chosen"][0]["content"] == "Full price."
    assert pairs[4]["rejected"][0]["content"] == ASSISTANT
    [test] = yaml.safe_load(Path("playtests.yaml").read_text("utf-8"))["tests"]
    assert (test["state"], test["expect"]) == ({"anvil_found": True}, [{"never_does": "give"}])
    assert test["player"] == [f"Any deals? {MARKUP}", "The axe, please."]


def test_a_correction_that_cannot_be_saved_stays_in_its_box(page):
    scored()
    with serving() as app:
        visit(page, app, ERRORS).reload()
        press(page, "r")
    page.locator("#feedback textarea").fill("No deals.")
    press(page, "Control+Enter")
    expect(page.locator("#toast")).to_contain_text("not running")
    expect(page.locator("#feedback[open] textarea")).to_have_value("No deals.")
