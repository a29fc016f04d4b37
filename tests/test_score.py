import csv
import io
import json
import os
import pickle
import sqlite3
from pathlib import Path

import pytest
from support.builders import BROM, chat, run_command, write_lines

import dramaturg
from dramaturg import InputError
from dramaturg.cam.scoring.scorer import Scorer
from dramaturg.runs import scoring, store

LOGS = [
    chat(
        "Any family?", "A daughter.", "How much is a sword?", "A sword costs ninety gold.", id="a"
    ),
    chat("Busy?", "I have been hammering horseshoes since the sun came up.", id="b"),
    chat(
        "Busy?",
        "I have been hammering horseshoes since the sun came up.",
        "Why?",
        "The army wants them.",
        id="c",
    ),
]


def test_the_demo_through_the_command():
    done = run_command("demo", "--out", "run", "--json")
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["turns"], summary["failures"]) == (0, 44, 0)
    assert all(0 <= e["low"] < e["value"] < e["high"] <= 1 for e in summary["scores"].values())
    rows = [
        json.loads(line)
        for line in run_command("export", "run", "--as", "turns").stdout.splitlines()
    ]
    errors = (row for row in rows if any(f["severity"] == "error" for f in row["findings"]))
    flagged = {row["conversation"] for row in errors}
    flawed = {
        "tamsin-new-prompt",
        "oswin-confession",
        "quill-on-a-loop",
        "quill-runaway",
        "harl-off-duty",
    }
    assert flagged == flawed
    Path("run/report.html").unlink()
    assert "<svg" in Path(run_command("report", "run").stdout.strip()).read_text(encoding="utf-8")


def test_scores_do_not_depend_on_order_or_batches(scored, monkeypatch):
    together = scored(LOGS)
    monkeypatch.setattr(scoring, "BATCH", 1)
    assert sorted(scored(LOGS[::-1]), key=lambda turn: (turn.conversation, turn.turn)) == together


def test_cam_is_the_weighted_mean(scored):
    scores = scored(LOGS[0])[1].scores
    weights = {"naturalness": 0.3, "usefulness": 0.2, "factuality": 0.3, "coherence": 0.2}
    assert scores["cam"] == pytest.approx(sum(w * scores[m] for m, w in weights.items()), abs=1e-4)


def test_what_cannot_be_measured_is_null_with_a_reason(scored):
    [bare] = scored(chat("Hello.", "Hello."), {"name": "Sam"})
    assert (bare.scores["usefulness"], bare.scores["factuality"]) == (None, None)
    assert bare.scores["cam"] is not None
    for lines in (
        ("你有孩子吗？", "我没有孩子。"),
        ("Hast du Kinder?", "Nein, ich habe keine Kinder."),
    ):
        [foreign] = scored(chat(*lines))
        assert [name for name, score in foreign.scores.items() if score is None] == [
            "factuality",
            "coherence",
            "cam",
        ]
        assert "only English" in foreign.unmeasured["factuality"]


def test_context_is_not_scored_and_labels_are_kept(scored):
    log = chat("A?", "One.", "B?", "Two.")
    log["messages"][1]["weight"] = 0
    log["messages"][3]["labels"] = {"factuality": 1}
    [turn] = scored(log, text_only=True)
    assert (turn.turn, turn.labels) == (2, {"factuality": 1})


def test_a_rerun_scores_only_what_is_new(monkeypatch):
    seen, score = [], Scorer.score
    monkeypatch.setattr(
        Scorer,
        "score",
        lambda self, batch: seen.extend(s.conversation.id for s in batch) or score(self, batch),
    )
    for logs in (LOGS[:2], LOGS[:2], LOGS):
        grown = dramaturg.score(logs, BROM, out="run")
    assert seen == ["a", "b", "c"]
    assert list(grown.each_turn()) == list(dramaturg.score(LOGS, BROM, out="fresh").each_turn())


@pytest.mark.parametrize(
    "change", [{"logs": LOGS[:1]}, {"character": BROM | {"facts": []}}, {"metrics": "naturalness"}]
)
def test_other_settings_are_refused_and_the_run_is_untouched(change):
    settings = {"logs": LOGS, "character": BROM, "out": "run", "text_only": True}
    before = dramaturg.score(**settings).to_dict()
    with pytest.raises(InputError, match="another --out"):
        dramaturg.score(**settings | change)
    assert dramaturg.load("run").to_dict() == before


def test_a_run_can_be_scored_again_and_keeps_namesakes():
    first = dramaturg.score(
        [LOGS[1], LOGS[1], LOGS[0] | {"id": "b"}], BROM, out="one", text_only=True
    )
    again = dramaturg.score(first, out="two")
    assert [c.id for c in again.each_conversation()] == ["b", "b#2", "b#3"]
    assert again.scores["factuality"].n == 3


def test_a_run_has_one_writer_and_a_known_format():
    dramaturg.score(LOGS, BROM, out="run", text_only=True)
    with store.writing(Path("run")):
        done = run_command(
            "score", write_lines(Path("logs.jsonl"), LOGS), "--text-only", "--out", "run"
        )
    assert (done.returncode, "in use" in done.stderr) == (2, True)
    db = sqlite3.connect("run/run.sqlite")
    db.execute("PRAGMA user_version = 999")
    db.close()
    with pytest.raises(InputError, match="newer"):
        dramaturg.load("run")


def test_a_full_disk_is_a_clear_error_and_the_run_resumes(monkeypatch):
    connect = sqlite3.connect

    def small_disk(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 40")
        return db

    logs = [chat("Hi.", f"Word {n}. " * 30) for n in range(200)]
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", small_disk)
        with pytest.raises(dramaturg.IncompleteError, match="Free some space"):
            dramaturg.score(logs, BROM, out="run", text_only=True)
    assert dramaturg.score(logs, BROM, out="run", text_only=True).turns == 200


def test_bad_input_names_the_place_and_does_not_spoil_the_folder():
    Path("logs.jsonl").write_text(
        json.dumps(LOGS[0]) + '\n{"messages": [{"role": "wizard", "content": "x"}]}\n'
    )
    done = run_command("score", "logs.jsonl", "--text-only", "--out", "run", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "logs.jsonl, line 2: messages[1].role" in done.stderr
    assert dramaturg.score(LOGS, BROM, out="run", metrics="naturalness", text_only=True).turns == 5


def test_text_stays_text_in_a_terminal_and_a_spreadsheet():
    name = "[red]\x1b[2JEve"
    write_lines(Path("logs.jsonl"), [chat("@cmd", "=1+1 As an AI \x1b]0;x\x07", character=name)])
    shown = run_command("score", "logs.jsonl", "--text-only", "--out", "run").stdout
    assert "[red]" in shown
    assert "\x1b" not in shown
    [row] = csv.DictReader(io.StringIO("".join(dramaturg.export("run", "csv"))))
    assert (row["prompt"], row["text"][:5]) == ("'@cmd", "'=1+1")


def test_results_display_and_convert():
    run = dramaturg.score(chat("Hi.", "<b>Hello</b>"), BROM, text_only=True)
    assert "&lt;b&gt;" in run._repr_html_()
    assert run.to_frame()["text"].tolist() == ["<b>Hello</b>"]
    with pytest.raises(TypeError, match="metric"):
        dramaturg.score(LOGS, metric="cam")


def test_help_imports_nothing_heavy():
    done = run_command("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("| ")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "pydantic", "onnxruntime", "aiohttp", "rich"}


def test_the_shell_completes_commands():
    asking = {"_DRAMATURG_COMPLETE": "complete_bash", "COMP_WORDS": "dramaturg lea"}
    assert run_command(env=os.environ | asking | {"COMP_CWORD": "1"}).stdout == "leaderboard\n"


def test_a_result_can_be_sent_to_another_process():
    run = dramaturg.score(LOGS, BROM, text_only=True)
    assert pickle.loads(pickle.dumps(run)).to_dict() == run.to_dict()
