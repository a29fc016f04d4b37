"""Addresses, proxies and certificates. Only the tests' own servers are ever contacted."""

import os
import shutil
import socket
import ssl
import subprocess

import pytest
from support.calling import play
from support.server import Raw

from dramaturg import IncompleteError, InputError
from dramaturg.models.catalogue import Catalogue
from dramaturg.models.network import proxy_for
from dramaturg.models.providers import provider_of


@pytest.fixture(autouse=True)
def plain_network(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith(("_PROXY", "_CA_BUNDLE")):
            monkeypatch.delenv(name)


def address_of(model):
    spec = Catalogue().resolve(model)
    return provider_of(spec)(spec, print).url


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("ollama.com", "https://ollama.com:443"),
        ("ollama.com:443/api/", "https://ollama.com:443"),
        (" box ", "http://box:11434"),
        (' " box:1234 " ', "http://box:1234"),
        ("::1", "http://[::1]:11434"),
        ("[::1]:1337", "http://[::1]:1337"),
        ("[::]", "http://[::1]:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":21434", "http://127.0.0.1:21434"),
        (":66000", "http://127.0.0.1:11434"),
        ("http://box", "http://box:80"),
        ("https://box/ollama", "https://box:443/ollama"),
        ("box/ollama", "http://box:11434/ollama"),
        ("https://me:pw@box", "https://me:pw@box:443"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(monkeypatch, value, address):
    monkeypatch.setenv("OLLAMA_HOST", value)
    assert address_of("ollama:m") == f"{address}/api/chat"


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("gateway.example/v1", "https://gateway.example"),
        (' "localhost:8000" ', "http://localhost:8000"),
    ],
)
def test_a_key_goes_to_a_public_name_in_https(monkeypatch, value, address):
    monkeypatch.setenv("OPENAI_BASE_URL", value)
    assert address_of("openai:m") == f"{address}/v1/chat/completions"


@pytest.mark.parametrize("value", ["my box", "[box", "ftp://box"])
@pytest.mark.parametrize("names", [("OLLAMA_HOST", "ollama:m"), ("OPENAI_BASE_URL", "openai:m")])
def test_an_address_that_is_none_is_an_input_error(monkeypatch, names, value):
    monkeypatch.setenv(names[0], value)
    with pytest.raises(InputError, match="not a valid address"):
        address_of(names[1])


def test_a_proxy_needs_no_scheme(serve, monkeypatch):
    proxy = serve()
    monkeypatch.setenv("HTTP_PROXY", proxy.url.removeprefix("http://"))
    assert play("openai:m@http://model.invalid").turns == 1
    assert proxy.calls[0].headers["Host"] == "model.invalid"
    monkeypatch.setenv("HTTPS_PROXY", "proxy.invalid:3128")
    monkeypatch.setenv("NO_PROXY", "near.invalid:8000")
    assert [proxy_for("https", host, 8000) for host in ("far.invalid", "near.invalid", "::1")] == [
        "http://proxy.invalid:3128",
        None,
        None,
    ]


def test_a_fault_of_the_proxy_is_blamed_on_the_proxy(serve, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", serve(lambda call: Raw({}, 407)).url)
    with pytest.raises(InputError, match="proxy"):
        play("openai:m@http://model.invalid")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("HTTPS_PROXY", f"me:opensesame@{place}")
        with pytest.raises(IncompleteError, match=f"through the proxy http://{place}"):
            play("openai:m@https://model.invalid", conversations=8, out="closed")
        monkeypatch.setenv("HTTPS_PROXY", f"socks5://{place}")
        with pytest.raises(InputError, match="HTTPS_PROXY"):
            play("openai:m@https://model.invalid", out="socks")


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_an_unknown_certificate_stops_the_run_until_it_is_trusted(serve, monkeypatch):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -addext keyUsage=digitalSignature,keyCertSign "
        "-keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain("cert.pem", "key.pem")
    model = serve(tls=tls).model()
    with pytest.raises(InputError, match=r"certificate of .* is not trusted"):
        play(model)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "absent.pem")
    with pytest.raises(InputError, match=r"REQUESTS_CA_BUNDLE names absent\.pem"):
        play(model)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "cert.pem")
    run = play(model)
    assert (run.turns, run.usage[0].calls) == (1, 1)


def test_https_to_a_plain_server_stops_at_once(serve):
    with pytest.raises(InputError, match="does not answer in HTTPS"):
        play(serve().model().replace("http:", "https:"))
