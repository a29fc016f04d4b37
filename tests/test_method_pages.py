"""The pages of the arena, the leaderboard, an interview and its fidelity, in a browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import contests
from support.contests import LONG_NAME, LOSERS

import dramaturg
from dramaturg.reports import arena_page, interview_page

ADA = {
    "name": "Ada",
    "personality": {"openness": -4.5, "extraversion": "high", "agreeableness": -1.5},
}


def visit(page, path):
    page.goto(Path(path).resolve().as_uri())


def votes(first, second, won, lost):
    winners = ["model_a"] * won + ["model_b"] * lost
    return [{"model_a": first, "model_b": second, "winner": winner} for winner in winners]


def row(page, table, name):
    heading = page.get_by_role("rowheader", name=name, exact=True)
    return page.locator(f"#{table} tr").filter(has=heading)


@pytest.fixture
def duel(serve):
    return contests.duel(serve(contests.duelling))


@pytest.fixture
def interview(serve):
    return contests.interview(serve(contests.interviewing), [{"name": LONG_NAME}, ADA])


def test_lost_turns_are_listed_and_lead_to_their_duel(page, duel):
    visit(page, duel.report_path)
    turns = page.locator(".turn:visible")
    expect(page.locator("a.card.lost")).to_be_in_viewport()
    page.get_by_role("link", name="Actor lost 3 turns").click()
    expect(turns.locator("h3")).to_have_text(["Turn 3 Actor lost"] * 3)
    assert {*page.locator(".talk:visible summary strong").all_inner_texts()} == {*LOSERS}
    page.reload()
    expect(page.locator("#shown")).to_have_text("3 of 36 turns")
    turns.last.get_by_role("link", name="Turn 3").click()
    whole = page.locator(".talk:has(.targeted) .turn:visible h3")
    expect(whole).to_have_text(["Turn 1 Actor won", "Turn 2 Tied", "Turn 3 Actor lost"])
    page.go_back()
    expect(turns).to_have_count(3)


def test_filters_meet_in_one_turn_and_rates_lead_to_turns(page, duel):
    visit(page, duel.report_path)
    turns = page.locator(".turn:visible")
    page.get_by_role("link", name="The judge calls a tie").click()
    expect(turns.locator("h3")).to_have_text(["Turn 2 Tied"] * 12)
    page.get_by_label("Outcome").select_option("lost")
    expect(page.locator(".talk:visible")).to_have_count(0)
    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Search").fill("fine words on turn 3, from the old")
    expect(turns).to_have_count(3)


def test_a_tie_says_which_reply_the_duel_went_on_from(page, duel):
    visit(page, duel.report_path)
    page.get_by_role("link", name="Tied 12 turns").click()
    kept = {bout.character: bout.rounds[1].kept for bout in duel.bouts}
    assert {*kept.values()} == {"actor", "baseline"}
    for name, side in kept.items():
        tossed = page.locator(f".talk[data-character={name}] h4:visible", has_text="coin toss")
        expect(tossed).to_contain_text(f"{side.capitalize()} · the duel goes on from this")


def test_a_duel_with_no_judged_turn_says_so(page, serve):
    visit(page, contests.duel(serve(contests.judge_refuses), size=1).report_path)
    expect(page.locator("h1")).to_have_text("No turn was judged")
    expect(page.locator(".card")).to_have_count(0)
    page.get_by_role("link", name="1 failed call", exact=True).click()
    expect(page.locator(".turn:visible")).to_contain_text("The judge failed")


def test_duels_that_are_left_out_are_counted(page, duel, monkeypatch):
    monkeypatch.setattr(arena_page, "SHOWN_BOUTS", 11)
    visit(page, dramaturg.report(duel))
    expect(page.locator("#transcripts")).to_contain_text(
        "best 1 duel, in which it won 2 turns, tied 1 and lost 0"
    )


def test_the_public_votes_say_who_is_clearly_ahead(page, data):
    visit(page, dramaturg.leaderboard(data / "votes/human_votes.csv").folder / "leaderboard.html")
    expect(page.locator("h1")).to_contain_text("No clear winner")
    expect(page.locator("#standings td strong")).to_have_text([str(n) for n in range(1, 12)])
    second = row(page, "standings", "mistral_small_creative")
    expect(second).to_be_in_viewport()
    expect(second).to_contain_text("could be 1–8")
    expect(second.locator(".beaten")).to_have_text("qwen3_5_flash, llama_4_maverick, gpt_4_1")


def test_few_votes_earn_no_place_and_no_colour(page):
    rows = votes("top", "mid", 70, 30) + votes("new", "mid", 1, 3) + votes("lucky", "top", 3, 0)
    visit(page, dramaturg.leaderboard(rows).folder / "leaderboard.html")
    expect(page.locator("h1")).to_have_text("top is clearly first of those with enough votes")
    expect(page.locator("#standings tbody th")).to_have_text(["top", "mid", "lucky", "new"])
    expect(row(page, "standings", "new")).to_contain_text("Too few votes")
    expect(page.locator("#meetings thead th")).to_have_text(["Model", "top", "mid", "lucky", "new"])
    sure, unsure = (row(page, "meetings", name).locator(".heat").first for name in ("top", "lucky"))
    expect(sure).to_have_text(re.compile(r"70% \d+%–\d+% 100 votes"))
    expect(unsure).to_have_text(re.compile(r"100% \d+%–100% 3 votes"))
    assert unsure.get_attribute("style") == "--heat:0%" != sure.get_attribute("style")
    sure.click()
    expect(page.locator("tr.targeted td")).to_contain_text(["Clearly ahead", "70", "0", "30"])


@pytest.mark.parametrize(("model", "losses"), [("new", 3), ("old", 21)])
def test_a_record_leads_to_the_turns_lost_wherever_the_folder_moves(page, serve, model, losses):
    run = contests.duel(serve(contests.duelling), out="here/a duel #1")
    dramaturg.leaderboard(run, out="here/board")
    shutil.move("here", "there")
    visit(page, "there/board/leaderboard.html")
    page.locator("#standings").get_by_role("link", name=f"openai:{model}").click()
    page.get_by_role("link", name="turns lost").click()
    expect(page.locator(".turn:visible")).to_have_count(losses)


def test_the_79th_of_80_characters_opens(page, serve, monkeypatch):
    monkeypatch.setattr(interview_page, "SHOWN_ANSWERS", 79)
    answers = [
        {"character": f"C{n}", "dimension": "openness", "answer": f"I am {n}."}
        for n in range(1, 81)
    ]
    judge = serve(lambda call: {"analysis": "Plain.", "score": "2"}).model()
    visit(page, dramaturg.interview(answers=answers, judge=judge).report_path)
    page.get_by_role("link", name="C79", exact=True).click()
    expect(page.locator(".talk.targeted > summary")).to_have_text("C79")
    expect(page.locator(".talk.targeted .profile")).to_be_in_viewport()
    for name, shown in (("C79", "I am 79."), ("C80", "has the answers of the first 79")):
        row(page, "cast", name).get_by_role("link", name="2.0").click()
        expect(page.locator(".dimension.targeted").get_by_text(shown)).to_be_in_viewport()


def test_targets_stand_beside_scores_and_four_dimensions_are_drawn(page, interview):
    visit(page, interview.report_path)
    expect(page.locator("h1")).to_have_text("Ada meets 1 of 3 targets")
    expect(page.locator("#cast tbody tr").first.locator(".aim")).to_have_text(
        ["target -4.5: right side, 3.5 off", "target high: wrong side", "target -1.5: met"]
    )
    radar = page.get_by_role("img", name="Ada on each dimension")
    assert len(radar.locator("polygon.measured").get_attribute("points").split()) == 4
    expect(radar.locator("text", has_text="not rated")).to_contain_text("neuroticism")
    page.get_by_role("link", name="On the wrong side").click()
    expect(page.locator(".talk:visible > summary strong")).to_have_text(["Ada"])


def test_an_experts_answers_are_numbered_as_it_read_them(page, interview):
    visit(page, interview.report_path)
    row(page, "cast", "Ada").get_by_role("link", name="3.5 off").click()
    batches = page.locator(".dimension.targeted .batch:visible")
    expect(batches.locator("h4")).to_have_text(
        [f"Batch {n} of 3: 4 answers, rated together at -1.0" for n in (1, 2, 3)]
    )
    for batch in batches.all():
        cited = batch.locator("bdi").inner_text().removeprefix("Answer 2 is about: ")
        expect(batch.locator("ol > li").nth(1)).to_contain_text(f"On openness, I say: {cited}")
    page.get_by_label("Search").fill("on neuroticism")
    expect(page.locator("mark.hit:visible")).to_have_count(24)


def test_fidelity_has_misses_first_and_each_letters_accuracy(page, data):
    folder = data / "personality"
    dramaturg.fidelity(folder / "paper_ratings.csv", folder / "paper_labels.csv", out="f.html")
    visit(page, "f.html")
    misses = [*map(int, page.locator("#cast td:nth-child(2)").all_inner_texts())]
    assert (len(misses), sum(misses), misses) == (32, 23, sorted(misses, reverse=True))
    assert page.locator("#cast .scroll").evaluate("box => box.scrollHeight <= box.clientHeight")
    expect(page.get_by_role("link", name="J: 10 of 16")).to_be_in_viewport()
    page.get_by_role("link", name="J: 10 of 16").click()
    expect(page.locator("tr.talk:visible")).to_have_count(16)
    expect(page.locator("tr.talk:visible", has_text="should be J")).to_have_count(6)


def test_a_miss_leads_to_its_answers(page, interview):
    dramaturg.fidelity(interview, out="f.html")
    visit(page, "f.html")
    expect(page.locator("h1")).to_have_text("2 of 3 labels matched, across 1 character")
    expect(page.locator(".notice")).to_contain_text("1 character has no label")
    page.locator("td.miss a").click()
    expect(page.locator(".dimension.targeted .said:visible").last).to_contain_text("extraversion")


def test_on_a_phone_numbers_are_in_view_and_row_names_stay(page, duel, interview):
    board = dramaturg.leaderboard(votes(LONG_NAME, "b", 9, 3)).folder / "leaderboard.html"
    dramaturg.fidelity(interview, [{"character": LONG_NAME, "openness": 0.9}], out="f.html")
    page.set_viewport_size({"width": 390, "height": 2000})
    for path in (duel.report_path, interview.report_path, board, "f.html"):
        visit(page, path)
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        if path != duel.report_path:
            named = page.locator(".scroll tr", has_text=LONG_NAME).first
            expect(named.locator("td").first).to_be_in_viewport(ratio=0.95)
            page.evaluate("document.querySelectorAll('.scroll').forEach((s) => s.scroll(999, 0))")
            expect(named.locator("th")).to_be_in_viewport(ratio=0.95)
