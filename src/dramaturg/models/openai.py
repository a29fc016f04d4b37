"""OpenAI's chat completions, and the servers that copy them."""

from typing import Any, ClassVar
from urllib.parse import urlsplit

from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.served import ServedModel


class OpenAI(ServedModel):
    default_url = "https://api.openai.com/v1"
    url_variable = "OPENAI_BASE_URL"
    key_variable = "OPENAI_API_KEY"
    route = "/chat/completions"
    optional: ClassVar = {
        "temperature": "temperature",
        "seed": r"\bseed\b",
        "max_tokens": "max_tokens",
        "max_completion_tokens": "max_completion_tokens",
        "response_format": "response_format|schema|structured output|grammar",
    }

    def full_path(self, base: str) -> str:
        return super().full_path(base if urlsplit(base).path else f"{base}/v1")

    def key_headers(self, key: str) -> dict[str, str]:
        # Azure's dated routes take a key only in this header.
        is_azure = "/openai/deployments/" in self.spec.base_url
        return {"api-key": key} if is_azure else super().key_headers(key)

    def body(self, request: Request, messages: list[Said]) -> dict[str, Any]:
        # Ollama and KoboldCpp ignore the newer name, and OpenAI's reasoning models reject the
        # older.
        is_newer = "max_tokens" in self.dropped or (
            self.is_vendor and "max_completion_tokens" not in self.dropped
        )
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        return {
            "model": self.spec.target,
            "messages": [message._asdict() for message in messages],
            "temperature": request.temperature,
            "seed": request.seed,
            "max_completion_tokens" if is_newer else "max_tokens": request.max_tokens,
            "response_format": {"type": "json_schema", "json_schema": schema}
            if request.schema
            else None,
        }

    def completion(self, body: Any) -> Completion:
        choice, usage = body["choices"][0], body.get("usage") or {}
        message, reason = choice.get("message") or {}, str(choice.get("finish_reason")).lower()
        content = message.get("content") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        completion = Completion(
            str(content),
            int(usage.get("prompt_tokens") or 0),
            int(usage.get("completion_tokens") or 0),
            served_by=" ".join(str(body[key]) for key in ("model", "provider") if body.get(key)),
        )
        if choice.get("error") or reason == "error":
            raise CallFailure("unavailable", f"{choice.get('error')!s:.300}", spent=completion)
        if message.get("refusal") or reason.startswith(
            ("content_filter", "safety", "prohibited", "recitation")
        ):
            raise CallFailure(
                "refused", f"{message.get('refusal') or reason!s:.300}", spent=completion
            )
        if reason in ("length", "max_tokens"):
            raise CallFailure("cut_off", "the token limit was reached", spent=completion)
        return completion
