"""Nothing secret in a request reaches a terminal, run or report."""

import base64
import html
import json
import traceback
from pathlib import Path
from urllib.parse import quote, quote_plus
from uuid import UUID

import pytest
from support.calling import configure, play
from support.server import Raw

import dramaturg
from dramaturg.core.secrets import Secrets
from dramaturg.core.user_code import described
from dramaturg.models.spec import public_url

KEY = "sk-Zq7/xW+9&Lm<4>Tb?8nR=v2Pc"


def in_base64(text):
    return base64.b64encode(text.encode()).decode()


def without(secret, text):
    secrets = Secrets()
    secrets.add(secret)
    return secrets.hidden(text)


@pytest.mark.parametrize(
    "echo",
    [
        KEY,
        KEY.upper(),
        KEY[:14],
        KEY[-14:],
        KEY.replace("/", "\\/"),
        KEY.replace("/", "\\\\\\/"),
        KEY.replace("<", "\\u003c").replace("&", "\\u0026"),
        "".join(f"\\u{ord(c):04X}" for c in KEY),
        quote_plus(KEY),
        quote(quote(KEY, safe="")),
        html.escape(KEY).replace("/", "&#x2F;"),
        KEY.encode().hex(),
        in_base64(KEY),
        base64.urlsafe_b64encode(KEY.encode()).decode(),
        f"{in_base64(KEY)[:8]}\\n{in_base64(KEY)[8:]}",
    ],
)
def test_a_key_is_removed_in_any_encoding(echo):
    assert without(KEY, f'{{"said": "bad {echo}, 5%"}}') == '{"said": "bad [key], 5%"}'


@pytest.mark.parametrize("before", ["Bearer ", "key=", "api_key=", "me:"])
def test_a_key_is_removed_from_inside_longer_base64(before):
    start, end = without(KEY, in_base64(f"{before}{KEY};")).split("[key]")
    assert len(start) <= len(in_base64(before)) + 4 and len(end) <= 4


def test_an_exception_of_the_users_function_loses_the_key(monkeypatch):
    monkeypatch.setenv("GAME_KEY", KEY)
    assert described(OSError(f"GET /?k={quote_plus(KEY)}")) == "OSError: GET /?k=[key]"


SECRET = "Zq7/xW9Lm4Tb8nRv2"
PLACES = {
    "variable": ("openai:m@URL", 'api_key_env = "MY_KEY"'),
    "literal header": ("openai:m@URL", f'headers.Authorization = "Bearer {SECRET}"'),
    "own header": ("anthropic:m@URL", f'headers.X-Studio = "{SECRET}"'),
    "cookie": ("ollama:m@URL", f'headers.Cookie = "theme=dark; id={SECRET}"'),
    "password": (f"openai:m@http://me:{quote_plus(SECRET)}@HOST",),
    "user name": (f"openai:m@http://{quote_plus(SECRET)}@HOST",),
    "query": (f"openai:m@URL/v1?code={quote_plus(SECRET)}",),
    "path": (f"openai:m@URL/gate/{quote_plus(SECRET)}/v1",),
    "game's path": ("", f'url = "URL/token/{quote_plus(SECRET)}"'),
    "extra": ("openai:m@URL", f'extra.api_key = "{SECRET}"'),
    "game's body": ("", 'url = "URL"', f'body.auth.value = "{SECRET}"'),
    "game's start": (
        "",
        'url = "URL"',
        f'start = {{ url = "URL/start?t={SECRET}", session = "id" }}',
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_server_that_echoes_the_request_leaks_nothing(serve, monkeypatch, place):
    def echo(call):
        fields = {name: call.body.get(name) for name in ("api_key", "auth")}
        headers = [call.headers.get(n) for n in ("Authorization", "X-Studio", "Cookie")]
        said = json.dumps({"echo": [call.path, headers, fields]}).replace("/", "\\/")
        return Raw(said.encode(), status)

    server = serve(echo)
    monkeypatch.setenv("MY_KEY", SECRET)
    host = server.url.removeprefix("http://")
    configure(*(t.replace("URL", server.url).replace("HOST", host) for t in PLACES[place]))
    shown = []
    for status in (200, 400):
        shown.append(json.dumps(play("m", out=f"run{status}").to_dict()))
    dramaturg.report("run400", out="run400/page.html")
    status = 401
    with pytest.raises(dramaturg.InputError, match=r"\[key\]") as refused:
        play("m")
    shown += traceback.format_exception(refused.value)
    shown += [path.read_bytes().decode(errors="replace") for path in Path().glob("run*/*")]
    for part in (SECRET[4:], in_base64(f"me:{SECRET}")[4:16], in_base64(f"{SECRET}:")[:12]):
        assert part not in "".join(shown)


@pytest.mark.parametrize(
    "step", ["a1b2c3d4e5f6", "sk-abcdefgh", "bot123456:AAHdqTcvCH1vGWJx", str(UUID(int=7**40))]
)
def test_a_key_in_a_path_is_not_shown_and_names_are(step):
    one, other = (public_url(f"https://host/v2/{step}{n}/v1") for n in "ab")
    assert step not in one and one != other and one.endswith("]/v1")
    named = "https://host/openai/deployments/Llama-3.1-8B-Instruct-2024-07-18/${KEY_NUMBER_123456}"
    assert public_url(named) == named


def test_a_short_password_leaves_errors_and_ordinary_words_stay_in_replies(serve):
    said = "The blacksmith is not needed; ask the hunter."
    server = serve(lambda call: Raw({"error": "no hunter"}, 401) if call.number else said)
    configure(
        f"openai:m@{server.url.replace('//', '//me:hunter@')}/v1?npc=blacksmith",
        'headers.X-Api-Key = "not-needed"',
    )
    assert [turn.text for turn in play("m").each_turn()] == [said]
    with pytest.raises(dramaturg.InputError, match=r"no \[key\]"):
        play("m", out="again")


@pytest.mark.parametrize(
    "settings",
    [
        (f"openai:m@http://me:{SECRET}@127.0.0.1:1",),
        (f"openai:m@me:{SECRET}@127.0.0.1",),
        (f"openai:m@http://[127.0.0.1?key={SECRET}",),
        ("openai:m@http://127.0.0.1:1", f'api_key_env = "{SECRET}"'),
        ("openai:m@http://127.0.0.1:1", f'headers = "Bearer {SECRET}"'),
    ],
)
def test_a_mistake_in_the_settings_does_not_quote_the_key(settings):
    with pytest.raises(dramaturg.InputError) as refused:
        play(configure(*settings))
    assert SECRET[4:] not in "".join(traceback.format_exception(refused.value))


def test_a_key_given_for_its_variables_name_is_not_stored():
    with pytest.raises(dramaturg.InputError, match="not the key"):
        play(configure("openai:m@http://127.0.0.1:1", f'api_key_env = "{SECRET}"'))
    assert not any(SECRET.encode() in path.read_bytes() for path in Path().glob("run/*"))
