"""Providers, against a scripted server, through `play`."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from support.builders import BROM, chat
from support.server import Raw, completion

import dramaturg
from dramaturg import IncompleteError, InputError

KEY = "sk-0123456789abcdef"


def play(actor, **options):
    settings = {"conversations": 1, "turns": 1, "text_only": True, "out": "run"}
    return dramaturg.play(BROM, actor=actor, **settings | options)


def texts(run):
    return [turn.text for turn in run.each_turn()]


def stored_bytes():
    return b"".join(path.read_bytes() for path in Path("run").iterdir())


@pytest.mark.parametrize(
    ("provider", "path"),
    [("openai", "/v1/chat/completions"), ("anthropic", "/v1/messages"), ("ollama", "/api/chat")],
)
def test_each_format_gets_roles_in_order(serve, provider, path):
    server = serve(lambda call: "Aye.")
    assert texts(play(server.model(provider=provider))) == ["Aye."]
    [call] = server.calls
    roles = [message["role"] for message in call.body["messages"] if message["role"] != "system"]
    assert (call.path, roles) == (path, ["user", "assistant", "user"])
    assert "one daughter" in call.prompt


def test_ollama_is_told_not_to_truncate(serve):
    server = serve()
    Path("dramaturg.toml").write_text(
        f'[models.m]\nmodel = "{server.model(provider="ollama")}"\ncontext = 900\n'
        "extra.options.min_p = 0.1\n"
    )
    assert play("m").overall.failures_by_kind == {"actor too long": 1}
    body = server.calls[0].body
    assert (body["truncate"], body["options"]["num_ctx"], body["options"]["min_p"]) == (
        False,
        900,
        0.1,
    )


@pytest.mark.parametrize("raw", ["<think>Plan.</think> Aye.", "Plan.</think>Aye."])
def test_thinking_is_removed(serve, raw):
    assert texts(play(serve(lambda call: raw).model())) == ["Aye."]


@pytest.mark.parametrize(
    ("answer", "kind", "calls", "pending"),
    [
        (Raw(completion(None, refusal="No.")), "refused", 1, 0),
        (Raw(completion("Half a", "length")), "cut off", 4, 0),
        ("<think>Never closed", "empty", 4, 0),
        (Raw({"error": {"code": "context_length_exceeded"}}, 400), "too long", 1, 0),
        (Raw({"error": {"code": 502, "message": "upstream"}}), "unavailable", 7, 1),
        (Raw({"error": {"message": "Jinja Exception"}}, 500), "rejected", 1, 1),
        (Raw(b"<html>"), "unavailable", 7, 1),
    ],
)
def test_a_failure_is_counted_and_never_scored(serve, answer, kind, calls, pending):
    server = serve(lambda call: answer)
    run = play(server.model())
    assert (run.overall.failures_by_kind, len(server.calls), run.pending) == (
        {f"actor {kind}": 1},
        calls,
        pending,
    )
    assert (run.turns, run.scores["naturalness"], texts(run)) == (0, None, [])


def test_rejected_settings_are_dropped_once_and_recorded(serve):
    def fussy(call):
        for field in ("temperature", "max_tokens"):
            if field in call.body:
                return Raw([{"error": {"message": f"Unsupported parameter: '{field}'"}}], 400)
        return (
            Raw({"error": "System role not supported"}, 500) if '"system"' in call.prompt else None
        )

    server = serve(fussy)
    run = play(server.model(), turns=3)
    assert (run.turns, len(server.calls), len(run.notes)) == (3, 6, 3)
    assert server.calls[-1].body["max_completion_tokens"]
    assert "one daughter" in server.calls[-1].body["messages"][0]["content"]


def test_a_vendors_key_goes_only_where_the_vendors_variable_points(serve, monkeypatch):
    server = serve()
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    play(server.model(), out="named")
    play("openai:m")
    assert [call.headers.get("Authorization") for call in server.calls] == [None, f"Bearer {KEY}"]


def test_a_key_is_not_stored_shown_or_redirected(serve, monkeypatch):
    elsewhere = serve()
    answers = [
        f"Your key is {KEY}.",
        Raw({"error": f"bad request for {KEY}"}, 400),
        Raw({}, 307, {"Location": elsewhere.url}),
    ]
    server = serve(lambda call: answers[call.number])
    monkeypatch.setenv("MY_KEY", KEY)
    Path("dramaturg.toml").write_text(
        f'[models.m]\nmodel = "{server.model()}"\napi_key_env = "MY_KEY"\n'
    )
    assert KEY not in json.dumps(play("m", turns=2).to_dict())
    with pytest.raises(InputError, match="307"):
        play("m", turns=2)
    assert KEY.encode() not in stored_bytes()
    assert (server.calls[0].headers["Authorization"], elsewhere.calls) == (f"Bearer {KEY}", [])


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (Raw({"error": "no"}, 401), InputError),
        (Raw({"error": {"code": "insufficient_quota"}}, 429), IncompleteError),
    ],
)
def test_a_bad_key_or_spent_quota_stops_at_once_and_keeps_work(serve, answer, error):
    server = serve(lambda call: answer if call.number == 3 else None)
    with pytest.raises(error):
        play(server.model(), conversations=4, turns=2, concurrency=1)
    assert len(server.calls) == 4
    assert (play(server.model(), conversations=4, turns=2).turns, len(server.calls)) == (8, 9)


@pytest.mark.parametrize(
    "model", ["gpt-4", "nowhere:m", "openai:m@localhost:1", "python:no_such_module:f", "openai:m"]
)
def test_a_model_that_cannot_be_used_is_an_input_error(model):
    with pytest.raises(InputError):
        play(model)
    assert texts(play(lambda _: "Aye.")) == ["Aye."]


def test_python_functions_also_inside_a_running_loop(monkeypatch):
    Path("my_npc.py").write_text(
        "async def reply(messages, character):\n    return f'{character} here.'\n"
    )
    monkeypatch.setattr("sys.path", [*sys.path])
    assert texts(play("python:my_npc:reply")) == ["Brom here."]

    async def notebook():
        return play(
            lambda messages: messages[-1]["content"].upper(), replay=chat("hello", "x"), out="cell"
        )

    assert texts(asyncio.run(notebook())) == ["HELLO"]


def test_a_game_with_sessions_and_retrieved_facts(serve):
    def game(call):
        if call.path == "/start":
            return Raw({"id": f"s {call.number}"})
        facts = [BROM["facts"][0]] if call.body["turn"] == 1 else []
        return Raw({"data": [{"text": "Hm."}], "facts": facts})

    server = serve(game)
    Path("dramaturg.toml").write_text(
        f"""
        [models.game]
        url = "{server.url}/talk/{{session}}"
        body = {{ npc = "{{character}}", say = "Player: {{message}}", turn = "{{turn}}" }}
        reply = "data.0.text"
        facts = "facts"
        start = {{ url = "{server.url}/start", session = "id" }}
        """
    )
    log = chat("Do you have a daughter? {session}", "x", "How much does a sword cost?", "x")
    run = play("game", replay=log, turns=2, text_only=False)
    assert [call.path for call in server.calls] == ["/start", "/talk/s%200", "/talk/s%200"]
    assert server.calls[1].body == {
        "npc": "Brom",
        "say": "Player: Do you have a daughter? {session}",
        "turn": 1,
    }
    assert [turn.rates["facts_retrieved"] for turn in run.each_turn()] == [1, 0]
    with pytest.raises(InputError, match="best-of"):
        play("game", best_of=2)


def test_a_template_is_the_users_and_the_characters_text_is_not(serve):
    server = serve()
    Path("mine.jinja").write_text("Be {{ char }}. {{ description }}")
    dramaturg.play(
        {"name": "Eve", "description": "{{ 7*7 }} {% x"},
        actor=server.model(),
        template="mine.jinja",
        conversations=1,
        turns=1,
        text_only=True,
    )
    assert server.calls[0].body["messages"][0]["content"] == "Be Eve. {{ 7*7 }} {% x"
