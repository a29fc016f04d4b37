"""That the review app loses no decision, and that its token stays with its own page."""

import json
import re
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from markupsafe import escape
from support.builders import chat
from support.reviewing import scored, serving
from test_review import api, fetch

import dramaturg
from dramaturg.core.errors import InputError
from dramaturg.formats.accepted import read_accepted
from dramaturg.formats.feedback import feedback_in

TALK = {"kind": "assistant_talk", "state": "all"}
FEEDBACK = Path("run/feedback.jsonl")


def decide(app, state):
    return api(app, "problem", {"state": state, "filters": TALK})


def test_the_cookie_that_other_ports_are_sent_opens_nothing_of_the_run():
    scored()
    with serving() as app, build_opener(ProxyHandler({})).open(app.url) as first:
        bare, _, token = app.url.partition("?token=")
        cookie = first.headers["Set-Cookie"].partition(";")[0]
        status, page = fetch(bare, Cookie=cookie)
        assert (status, token in page + cookie) == (200, False)
        assert fetch(f"{bare}api/findings", Cookie=cookie)[0] == 403
        assert fetch(f"{bare}api/findings?token={cookie.partition('=')[2]}")[0] == 403
        assert fetch(f"{bare}api/findings", **{"Dramaturg-Token": token})[0] == 200


@pytest.mark.parametrize("reason", ["", "Known"])
def test_a_confirmed_fault_that_is_let_pass_still_counts_and_outlasts_undo(reason):
    run = scored()
    with serving() as app:
        decide(app, "confirmed")
        dramaturg.accept(run, kind="assistant_talk", reason=reason)
        before = read_accepted(), FEEDBACK.read_text()
        assert "100%" in api(app, "thresholds")["html"]
        api(app, "decisions", {"changes": decide(app, "accepted")["undo"]})
    assert (read_accepted(), FEEDBACK.read_text()) == before


def test_a_decision_that_cannot_be_written_leaves_the_earlier_one(monkeypatch):
    def refuse(*_, **__):
        raise InputError("Cannot write")

    scored()
    monkeypatch.setattr("dramaturg.api.reviewing.decisions.edit_accepted", refuse)
    with serving() as app:
        decide(app, "confirmed")
        assert decide(app, "accepted") == "Cannot write"
        assert api(app, "findings", state="confirmed")["replies"] == 1


def test_a_read_only_run_opens_with_its_writers_work(monkeypatch):
    scored()
    with serving() as app:
        decide(app, "confirmed")
    before = {path: path.read_bytes() for path in Path("run").iterdir()}
    for module in ("api.review", "runs.store"):
        monkeypatch.setattr(f"dramaturg.{module}.is_writable", lambda _: False)
    with serving() as app:
        assert api(app, "findings", state="confirmed", text="cafe")["replies"] == 1
        decide(app, "open")
        assert api(app, "findings", state="confirmed")["replies"] == 0
    assert {path: path.read_bytes() for path in Path("run").iterdir()} == before


def test_a_correction_is_kept_letter_for_letter():
    scored()
    text = 'One\u2028two\x85three\r\n{{ x }} <b>"four"</b>'
    with serving() as app:
        api(app, "marks", {"changes": [{"conversation": "c0", "turn": 1, "correction": text}]})
        assert [mark["correction"] for mark in api(app, "status")["marks"]] == [text]


def test_a_pick_without_words_takes_back_the_earlier_one():
    replies = iter([{"text": "", "actions": [{"name": "nod"}]}])
    scored()
    with serving(actor=lambda messages: next(replies, "Aye.")) as app:
        talk = {"talk": api(app, "begin", {"character": "Brom"})["talk"]}
        api(app, "say", talk | {"line": "Well?"})
        api(app, "others", talk)
        assert api(app, "write", talk | {"text": "No."})["isKept"]
        assert "isKept" not in api(app, "pick", talk | {"take": 0})
    assert not feedback_in(FEEDBACK)


def test_a_failing_actors_key_reaches_no_page(monkeypatch):
    def actor(messages):
        raise RuntimeError(f"bad key {key}")

    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-made-up-0123456789abcdef")
    scored()
    with serving(actor=actor) as app:
        talk = {"talk": api(app, "begin", {"character": "Brom"})["talk"]}
        said = json.dumps(api(app, "say", talk | {"line": "Well?"}))
    assert "bad key" in said
    assert key not in said


def test_every_reason_of_a_reply_is_in_its_script():
    lines = ["Good steel takes time.", "Good steel takes time, and good steel takes coin, friend."]
    talk = chat("Well?", lines[0], "And?", lines[1], "So?", "Well. Well, steel is steel.", id="c")
    run = dramaturg.score(talk, {"name": "A"}, text_only=True, out="run")
    reasons = [reason for turn in run.each_turn() for reason in turn.reasons]
    with serving() as app:
        page = api(app, "script", conversation="c")["html"]
    assert len(re.findall('<li class="faint', page)) == len(reasons) > 0
    assert all(escape(reason.note) in page for reason in reasons)


def test_a_run_without_its_accepted_file_keeps_what_it_had_accepted():
    dramaturg.accept(scored(), kind="rule_broken")
    scored()
    Path("dramaturg-accepted.yaml").unlink()
    with serving() as app:
        assert api(app, "findings", kind="rule_broken")["replies"] == 0
        assert not Path("dramaturg-accepted.yaml").exists()
        decide(app, "accepted")
    assert len(read_accepted().accepted) == 6
