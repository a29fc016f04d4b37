"""Ollama's own route. Its OpenAI-style one drops the start of a long conversation in silence."""

import re
from typing import Any, ClassVar

from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.endings import check_ending
from dramaturg.models.messages import with_thinking
from dramaturg.models.network import as_ip
from dramaturg.models.served import ServedModel
from dramaturg.models.tools import as_functions, with_calls

CLOUD = "ollama.com"
PORTS = {"": 11434, "http": 80, "https": 443}


class Ollama(ServedModel):
    default_url = "http://127.0.0.1:11434"
    url_variable = "OLLAMA_HOST"
    key_variable = "OLLAMA_API_KEY"
    route = "/api/chat"
    optional: ClassVar = {"format": r"\bformat\b|schema", "think": r"\bthink"}

    def address_from(self, variable: str) -> str:
        """As Ollama's `envconfig` reads it, so that we reach the server that `ollama` reaches."""
        scheme, _, rest = variable.partition("://") if "://" in variable else ("", "", variable)
        authority, slash, path = rest.partition("/")
        login, at, place = authority.rpartition("@")
        found = None if as_ip(place) else re.fullmatch(r"(\[.*\]|[^:]*):([^:]*)", place)
        host, port = found.groups() if found else (place, "")
        scheme = scheme.lower() or ("https" if host.lower() == CLOUD else "")
        if not (port.isdecimal() and int(port) < 2**16):
            port = str(PORTS.get(scheme, ""))
        if ip := as_ip(host or "0.0.0.0"):
            # A server that listens on every address is reached on the loopback one.
            loopback, written = ("[::1]", f"[{ip}]") if ip.version == 6 else ("127.0.0.1", str(ip))
            host = loopback if ip.is_unspecified else written
        return f"{scheme or 'http'}://{login}{at}{host}:{port}{slash}{path}"

    def full_path(self, base: str) -> str:
        return super().full_path(base.removesuffix("/v1").removesuffix("/api"))

    def body(self, request: Request, messages: list[Said]) -> dict[str, Any]:
        options = {
            "temperature": request.temperature,
            "seed": request.seed,
            "num_predict": request.max_tokens,
            "num_ctx": self.spec.settings.context,
        }
        return {
            "model": self.spec.target,
            "messages": [message._asdict() for message in messages],
            "tools": as_functions(request),
            "stream": False,
            "truncate": False,
            "shift": False,
            "format": request.schema,
            "think": self.spec.settings.thinking,
            "options": options,
        }

    def completion(self, body: Any) -> Completion:
        counts = (int(body.get(name) or 0) for name in ("prompt_eval_count", "eval_count"))
        text = body["message"]["content"]
        completion = Completion(
            text,
            next(counts),
            next(counts),
            raw=with_thinking(text, body["message"].get("thinking")),
            served_by=body.get("model", ""),
        )
        # Versions that don't know `truncate` show it only by a prompt that fills the context.
        if completion.prompt_tokens >= self.spec.settings.context - 8:
            raise CallFailure("too_long", "raise `context` in dramaturg.toml", spent=completion)
        check_ending(completion, "length" if body.get("done") is False else body.get("done_reason"))
        return with_calls(completion, body["message"].get("tool_calls"))
