"""Ollama's own route. Its OpenAI-style one drops the start of a long conversation in silence."""

from typing import Any, ClassVar
from urllib.parse import urlsplit

from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.served import ServedModel


class Ollama(ServedModel):
    default_url = "http://127.0.0.1:11434"
    url_variable = "OLLAMA_HOST"
    key_variable = "OLLAMA_API_KEY"
    route = "/api/chat"
    optional: ClassVar = {"format": r"\bformat\b|schema"}

    def full_path(self, base: str) -> str:
        parts = urlsplit(base)
        needs_port = parts.scheme == "http" and not parts.port and not parts.path
        return super().full_path(f"{base}:11434" if needs_port else base.removesuffix("/v1"))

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
            "stream": False,
            "truncate": False,
            "shift": False,
            "format": request.schema,
            "options": options,
        }

    def completion(self, body: Any) -> Completion:
        counts = (int(body.get(name) or 0) for name in ("prompt_eval_count", "eval_count"))
        completion = Completion(
            body["message"]["content"], next(counts), next(counts), served_by=body.get("model", "")
        )
        # Versions that don't know `truncate` show it only by a prompt that fills the context.
        if completion.prompt_tokens >= self.spec.settings.context - 8:
            raise CallFailure("too_long", "raise `context` in dramaturg.toml", spent=completion)
        if body.get("done_reason") == "length" or body.get("done") is False:
            raise CallFailure("cut_off", "the token limit was reached", spent=completion)
        return completion
