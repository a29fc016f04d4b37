"""A finished run is never passed off as a new one, and a run says what lay behind it."""

import json
import os
import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest
from support.builders import BROM, chat, run_command, write_lines
from support.server import Raw, completion, usual_answer

import dramaturg
from dramaturg import IncompleteError, InputError
from dramaturg.core.fingerprint import fingerprint

LOG = chat("Any family?", "A daughter.")
KEY = "sk-0123456789abcdef"


def play(actor, **options):
    settings = {"conversations": 1, "turns": 2, "text_only": True}
    return dramaturg.play(BROM, actor=actor, **settings | options)


def texts(run):
    return [turn.text for turn in run.each_turn()]


def saying(line):
    def npc(messages):
        return line

    return npc


def answering_as(names):
    """A script whose answers come under `names[0]`, whatever model is asked for."""

    def script(call):
        answer = usual_answer(call)
        text = answer if isinstance(answer, str) else json.dumps(answer)
        return Raw(completion(text) | {"model": names[0]})

    return script


def duel(server, **options):
    models = {role: server.model(role) for role in ("actor", "baseline", "judge")}
    return dramaturg.arena(BROM, turns=2, **models | options)


COMMANDS = {
    "play": lambda server, **options: play(server.model(), **options),
    "arena": duel,
    "interview": lambda server, **options: dramaturg.interview(
        BROM, actor=server.model(), judge=server.model("judge"), short=True, **options
    ),
}


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_only_an_unfinished_run_is_resumed(serve, command):
    server = serve()
    first = command(server)
    calls = len(server.calls)
    with pytest.raises(IncompleteError):
        command(server, max_calls=1)
    resumed, third = command(server), command(server)
    assert len(server.calls) == 3 * calls
    assert [run.reused_calls for run in (first, resumed, third)] == [0, 1, 0]
    assert [resumed.path.name, third.path.name] == [f"{first.path.name}-{n}" for n in (2, 3)]
    assert "reused 1 call from" in resumed.report_path.read_text(encoding="utf-8")
    with pytest.raises(InputError, match=r"finished run.*another --out.*dramaturg report"):
        command(server, out=first.path)
    assert (len(server.calls), dramaturg.load(first).to_dict()) == (3 * calls, first.to_dict())


def test_two_closures_are_two_actors_even_if_the_first_did_not_finish():
    with pytest.raises(IncompleteError):
        play(saying("Aye."), max_calls=1)
    assert [texts(play(saying(line))) for line in ("Nay.", "Hm.")] == [["Nay."] * 2, ["Hm."] * 2]
    assert play(saying("Aye.")).reused_calls == 1


def test_an_actor_that_keeps_count_is_resumed():
    seen = []

    def npc(messages):
        seen.append(messages)
        return "Aye."

    with pytest.raises(IncompleteError):
        play(npc, max_calls=1, out="run")
    assert (play(npc, out="run").reused_calls, len(seen)) == (1, 2)


def test_an_edited_function_is_not_mixed_with_its_old_replies():
    def command(line, *more):
        Path("lines.py").write_text(f"LINES = {{'hello': {line!r}, 'tags': {{'a', 'b', 'c'}}}}")
        return run_command(*arguments, *more, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})

    Path("npc.py").write_text("import lines\ndef reply(messages): return lines.LINES['hello']")
    arguments = ["play", write_lines(Path("brom.json"), [BROM]), "--actor", "python:npc:reply"]
    arguments += ["--conversations", 1, "--turns", 2, "--text-only", "--out", "run"]
    assert command("Aye.", "--max-calls", 1).returncode == 3
    edited = command("Nay.")
    assert (edited.returncode, "function has changed" in edited.stderr) == (2, True)
    assert "reused 1 call" in command("Aye.").stdout


def test_another_address_is_another_actor(serve, monkeypatch):
    old, new = serve(lambda call: "Old."), serve(lambda call: "New.")
    monkeypatch.setenv("OPENAI_BASE_URL", old.url)
    for out in (None, "run"):
        with pytest.raises(IncompleteError):
            play("openai:m", max_calls=1, out=out)
    monkeypatch.setenv("OPENAI_BASE_URL", new.url)
    assert texts(play("openai:m")) == ["New."] * 2
    with pytest.raises(InputError, match=f"was at {old.url}, now {new.url}"):
        play("openai:m", out="run")


def test_an_address_that_never_answered_can_be_put_right(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", serve(lambda call: Raw({}, 503)).url)
    assert play("openai:m", out="run").pending == 1
    monkeypatch.setenv("OPENAI_BASE_URL", serve().url)
    assert play("openai:m", out="run").turns == 2


@dataclass
class Brief:
    most: int

    def __call__(self, reply):
        return len(reply.text) <= self.most


def brief(reply, most):
    return len(reply.text) <= most


def brief_closure(most):
    def short(reply):
        return len(reply.text) <= most

    return short


def brief_pattern(most):
    pattern = re.compile(f".{{,{most}}}")

    def short(reply):
        return bool(pattern.fullmatch(reply.text))

    return short


@pytest.mark.parametrize(
    "make",
    [
        Brief,
        lambda n: Brief(n).__call__,
        lambda n: partial(brief, most=n),
        brief_closure,
        brief_pattern,
    ],
)
def test_a_metric_with_another_parameter_is_another_metric(make):
    strict, lax = (dramaturg.score(LOG, metrics=make(most)) for most in (3, 30))
    assert [[e.value for e in run.scores.values() if e] for run in (strict, lax)] == [[0], [1]]
    assert fingerprint(make(3)) == fingerprint(make(3))
    with pytest.raises(InputError, match="other settings"):
        dramaturg.score(LOG, metrics=make(30), out=strict.path)
    with pytest.raises(InputError, match="not scored alike"):
        dramaturg.compare(strict, lax)


def test_a_metric_that_reads_a_file_scores_again():
    def allowed(reply):
        return Path("banned.txt").read_text() not in reply.text

    logs, found = write_lines(Path("logs.jsonl"), [LOG]), []
    for word in ("elf", "daughter"):
        Path("banned.txt").write_text(word)
        found.append(dramaturg.score(logs, metrics=allowed).scores["allowed"].value)
    assert found == [1, 0]


def test_a_folder_of_logs_that_holds_its_run_is_still_logs():
    Path("all/logs").mkdir(parents=True)
    for count in (1, 2):
        write_lines(Path(f"all/logs/{count}.jsonl"), [chat("Hi.", f"Day {count}.")])
        run = dramaturg.score("all/logs", text_only=True, out="all/logs")
        assert run.turns == count
    assert "reused 1 conversation from an earlier start of this run" in run.notes
    write_lines(Path("all/logs/3.jsonl"), [LOG])
    given = ("all/logs", "all", "all/logs/run.sqlite")
    assert [dramaturg.score(logs, text_only=True).turns for logs in given] == [3, 3, 2]


def test_a_changed_option_starts_a_new_default_folder():
    Path("log.csv").write_text("speaker,text,draft\nPlayer,Hi.,Ho.\nBrom,Aye.,Nay.\n")
    score = partial(dramaturg.score, "log.csv", BROM, text_only=True)
    changes = [{}, {"columns": "text=draft"}, {"user_name": "Player"}, {"skip_bad_rows": True}]
    runs = [score(**{"columns": "text=text"} | change) for change in changes]
    assert len({run.path for run in runs}) == len(changes)
    assert [texts(run) for run in runs[:2]] == [["Aye."], ["Nay."]]
    assert score(columns="text=text", concurrency=2).path == runs[0].path


def test_runs_judged_by_two_models_under_one_name_are_not_compared(serve):
    names = ["big-1"]
    server = serve(answering_as(names))
    score = partial(dramaturg.score, LOG, BROM, judge=server.model(), text_only=True)
    before, same, first_duel = score(out="before"), score(out="same"), duel(server)
    assert dramaturg.compare(before, same).verdict != "worse"
    names[0] = "small-2"
    with pytest.raises(InputError, match="big-1 and small-2"):
        dramaturg.compare(before, score(out="after"))
    with pytest.raises(InputError, match=r"different judges.*big-1.*small-2"):
        dramaturg.leaderboard([first_duel, duel(server)])


def test_a_run_does_not_go_on_with_another_model_under_one_name(serve):
    names = ["big-1"]
    server = serve(answering_as(names))
    with pytest.raises(IncompleteError):
        play(server.model(), max_calls=1)
    names[0] = "small-2"
    with pytest.raises(InputError, match="answered as big-1, and now as small-2"):
        play(server.model())
    run = play(server.model())
    assert (run.reused_calls, run.provenance.models[0].served_by) == (0, ["small-2"])


def test_a_run_says_what_lay_behind_it_and_never_a_key(serve, monkeypatch):
    server = serve()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("//", "//me:hunter22@") + "?k=" + KEY)
    Path("mine.jinja").write_text("Be {{ char }}, briefly.")
    Path("dramaturg.toml").write_text(
        f'[models.critic]\nmodel = "{server.model("big")}"\ntemperature = 0.25\n'
        f'headers.X-Team = "{KEY}"\nextra = {{ top_p = 0.5, auth.pw = "hunter22", x = "{KEY}" }}\n'
    )
    run = play("openai:small", judge="critic", template="mine.jinja", out="run")
    judge, actor = dramaturg.load("run").to_dict()["provenance"]["models"]
    assert (judge["model"], judge["address"], judge["served_by"]) == (
        "openai:big",
        server.url,
        ["scripted"],
    )
    assert (actor["address"], actor["template"]) == (server.url, "Be {{ char }}, briefly.")
    page = run.report_path.read_text(encoding="utf-8")
    for shown in ("openai:big", "temperature = 0.25", "top_p", "mine.jinja", "}}, briefly."):
        assert shown in page
    stored = b"".join(path.read_bytes() for path in Path("run").iterdir())
    assert not re.search(f"{KEY}|hunter22|self-judging".encode(), stored)


def test_self_judging_is_named_wherever_it_happens(serve):
    server = serve()
    Path("dramaturg.toml").write_text(f'[models.critic]\nmodel = "{server.model("baseline")}"\n')
    played = play(server.model("baseline"))
    for run in (
        duel(server, judge="critic"),
        play(server.model("baseline"), judge="critic"),
        dramaturg.score(played, judge="critic", text_only=True),
    ):
        assert "self-judging: the judge, critic" in run.report_path.read_text(encoding="utf-8")
    assert not any("self-judging" in note for note in duel(server).notes)
