"""The review app's server, its index and its files, without a browser."""

import json
import re
import signal
import subprocess
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from support.builders import COMMAND, chat, heed_ctrl_c
from support.reviewing import ASSISTANT, HINT, scored, serving, smith
from test_released import restored

import dramaturg
from dramaturg import InputError
from dramaturg.formats.accepted import read_accepted
from dramaturg.formats.brief_edit import edit_brief
from dramaturg.formats.brief_file import read_briefs
from dramaturg.gate.confirmations import Confirmations


def fetch(url, body=None, **headers):
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"} | headers)
    try:
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def api(app, path, body=None, **query):
    """The answer, or the message of a refusal."""
    status, text = fetch(f"{app.url.replace('/?', f'/api/{path}?')}&{urlencode(query)}", body)
    return json.loads(text) if status == 200 else text


def test_the_command_prints_its_address_and_ends_quietly():
    scored()
    command = [*COMMAND, "review", "run", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert (urlsplit(url).hostname, fetch(url)[0]) == ("127.0.0.1", 200)
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_only_the_printed_address_and_the_apps_own_page_get_in():
    scored()
    change = {"kind": "stock_phrase", "least": 0.5}
    with serving() as app:
        bare, port = app.url.partition("?")[0], urlsplit(app.url).port
        writing = app.url.replace("/?", "/api/threshold?")
        refused = [
            fetch(bare),
            fetch(f"{bare}api/findings"),
            fetch(f"{bare}?token=wr%C3%B6ng"),
            fetch(app.url, Host=f"other.example:{port}"),
            fetch(writing, change, Origin="http://other.example"),
            fetch(writing, change, Origin=f"http://127.0.0.1:{port + 1}"),
            fetch(writing, change, **{"Sec-Fetch-Site": "same-site"}),
            fetch(writing, change, **{"Content-Type": "text/plain"}),
        ]
        assert {status for status, _ in refused} == {403}
        assert not read_accepted()
        assert fetch(writing, change, Origin=bare.rstrip("/"))[0] == 200
        with pytest.raises(InputError, match="--port 0"):
            serving(port=port)
    assert read_accepted().least_confidence == {"stock_phrase": 0.5}


def test_bad_requests_and_broken_files_are_explained_and_change_nothing():
    scored()
    stranger = {"conversation": "c0", "turn": 2, "id": "0" * 12, "state": "accepted"}
    with serving() as app:
        assert "no finding" in api(app, "decisions", {"changes": [stranger]})
        assert "less than or equal to 1" in api(app, "threshold", {"kind": "echo", "least": 2})
        assert "JSON object" in api(app, "marks", [1])
        assert "--actor" in api(app, "begin", {"character": "Brom"})
        Path("dramaturg-accepted.yaml").write_text(broken := "accepted: [\n")
        assert "dramaturg-accepted.yaml, line 2" in api(app, "problem", {"state": "accepted"})
    assert Path("dramaturg-accepted.yaml").read_text() == broken


def test_it_writes_only_its_four_files():
    def contents():
        files = (path for path in Path().rglob("*") if path.is_file())
        return {(path.as_posix(), path.read_bytes()) for path in files}

    scored()
    before = contents()
    with serving(actor=smith()) as app:
        api(app, "problem", {"state": "accepted", "filters": {"kind": "rule_broken"}})
        talk = {"talk": api(app, "begin", {"character": "Brom"})["talk"]}
        api(app, "say", talk | {"line": "Well?"})
        api(app, "write", talk | {"text": "No."})
        api(app, "playtest", talk | {"name": "firm", "kind": "never_says", "text": "discount"})
        change = {"section": "facts", "new": "Brom limps."}
        api(app, "brief", {"conversation": talk["talk"], "reply": 2, "changes": [change]})
    assert {name for name, _ in contents() ^ before} == {
        "dramaturg-accepted.yaml",
        "run/feedback.jsonl",
        "brief.yaml",
        "playtests.yaml",
    }


def test_undo_puts_back_the_reason_that_an_entry_had():
    dramaturg.accept(scored(), kind="assistant_talk", reason="Known; fix in act 2")
    before, wanted = read_accepted(), {"kind": "assistant_talk", "state": "accepted"}
    with serving() as app:
        undo = api(app, "problem", {"state": "confirmed", "filters": wanted})["undo"]
        assert not read_accepted()
        api(app, "decisions", {"changes": undo})
    assert (read_accepted(), Path("run/feedback.jsonl").read_text()) == (before, "")


def test_a_served_actor_and_judge_are_called_for_each_reply(serve):
    scored()
    server = serve()
    with serving(actor=server.model("actor"), judge=server.model("judge")) as app:
        talk = {"talk": api(app, "begin", {"character": "Brom"})["talk"]}
        api(app, "say", talk | {"line": "Well?"})
        assert api(app, "others", talk)["html"].count("from actor.") == 5
    assert [call.body["model"] for call in server.calls].count("judge") == 4


def test_a_finding_that_the_app_cannot_check_again_is_not_called_gone():
    def warmth(reply):
        return 0

    scored(metrics=["cam", warmth])
    with serving() as app:
        said = api(app, "brief", {"conversation": "c0", "reply": 1, "changes": []})["outcome"]
    assert re.fullmatch("Still there: Exact rule broken. Found only by .*: Warmth.", said)


def test_a_failing_actor_leaves_the_conversation_as_it_was():
    def actor(messages):
        raise dramaturg.CallFailure("refused", "not today")

    scored()
    with serving(actor=actor) as app:
        begun = api(app, "begin", {"character": "Brom"})
        assert "not today" in api(app, "say", {"talk": begun["talk"], "line": "Well?"})
        assert "game's state" in api(app, "say", {"talk": begun["talk"], "line": "A", "state": "?"})
        assert api(app, "talk", talk=begun["talk"]) == begun


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("CAFE", 1),
        ("don't", 1),
        ("good ste", 1),
        ("铁匠", 1),
        ("deals", 8),
        ("c3", 1),
        ('" OR *', 0),
    ],
)
def test_search(text, count):
    scored("我是老铁匠。")
    with serving() as app:
        assert api(app, "conversations", text=text)["count"] == count


def test_one_reply_given_many_times_is_listed_and_decided_once():
    scored(*[ASSISTANT] * 3)
    with serving() as app:
        assert api(app, "findings")["html"].count("As an AI") == 1
        assert api(app, "findings", kind="assistant_talk")["replies"] == 4
        api(app, "problem", {"state": "accepted", "filters": {"kind": "assistant_talk"}})
        assert api(app, "findings", kind="assistant_talk")["replies"] == 0
    assert len(read_accepted().accepted) == 1


def test_a_run_with_nothing_wrong_opens():
    dramaturg.score(
        chat("Well?", "Rain again. Will you stay?"), {"name": "A"}, text_only=True, out="run"
    )
    with serving() as app:
        assert api(app, "findings", text="rain")["problems"] == 0
        assert "No faults found" in api(app, "overview")["html"]
        assert "<table>" in api(app, "thresholds")["html"]


@pytest.mark.parametrize("name", ["score-0.1", "play-0.2"])
def test_a_released_run_opens_whole_and_is_not_changed(name):
    restored(name)
    stored = (Path("old").rename("run") / "run.sqlite").read_bytes()
    turns = list(dramaturg.load("run").each_turn())
    with serving() as app:
        faulty = sum(any(finding.cost for finding in turn.findings) for turn in turns)
        assert api(app, "findings")["replies"] == faulty
        assert api(app, "conversations", text=re.findall(r"\w+", turns[0].text)[0])["count"]
    assert Path("run/run.sqlite").read_bytes() == stored


def test_a_threshold_is_suggested_only_when_it_would_help():
    assert Confirmations([0.8, 0.9, 0.6], [0.5, 0.55, 0.62, 0.65]).suggestion() == (0.651, 4, 1)
    assert Confirmations([0.5, 0.6, 0.7], [0.9, 1]).suggestion() is None
    assert Confirmations([0.9], [0.5]).suggestion() is None


BRIEF = """\
# Act one, café scene
name: Ada
facts: [Ada rows.]
---
name: Brom  # the smith
facts:
  # from the bible
  - Brom is 90.  # or so
  - text: A sword costs thirty.  # agreed
    verbatim: true
  - >
    Brom has
    a cat.

  - Age: 40
hints: []  # none yet
"""


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
@pytest.mark.parametrize(
    ("label", "section", "old", "new"),
    [
        ("Brom", "facts", "Brom is 90.", "Yes: he is #1"),
        ("Brom", "facts", "Brom is 90.", ""),
        ("Brom", "facts", "A sword costs thirty.", {"text": "Forty.", "verbatim": True}),
        ("Brom", "facts", "A sword costs thirty.", ""),
        ("Brom", "facts", "Brom has a cat.", "No"),
        ("Brom", "facts", "Age: 40", "Age: 41"),
        ("Brom", "facts", "", "Brom limps."),
        ("Brom", "hints", "", HINT),
        ("Brom", "secrets", "", "Brom is a spy."),
        ("Ada", "facts", "", "Ada sings, badly."),
    ],
)
def test_a_brief_is_edited_with_its_comments_kept(saved, label, section, old, new):
    def texts():
        [brief] = [each for each in read_briefs(path) if each.name == label]
        return [entry.text for entry in getattr(brief, section)]

    (path := Path("brief.yaml")).write_bytes(saved(BRIEF).encode())
    before, added = texts(), new["text"] if isinstance(new, dict) else new
    edit_brief(path, label, section, old, new)
    wanted = [added if text == old else text for text in before] if old else [*before, added]
    assert texts() == [text for text in wanted if text]
    assert all(comment in path.read_text("utf-8") for comment in re.findall("# .*", BRIEF))


def test_a_note_that_was_edited_meanwhile_is_not_written_over():
    (path := Path("brief.yaml")).write_text(BRIEF, "utf-8")
    with pytest.raises(InputError, match="no longer has 'Brom is 80"):
        edit_brief(path, "Brom", "facts", "Brom is 80.", "Brom is 70.")
    assert path.read_text("utf-8") == BRIEF
