"""Anthropic's messages."""

from collections.abc import Callable
from typing import Any, ClassVar

from dramaturg.core.chat import CallFailure, Completion, FailureKind, Request, Said
from dramaturg.models.served import ServedModel
from dramaturg.models.spec import ModelSpec

STOPS: dict[str, FailureKind] = {
    "max_tokens": "cut_off",
    "refusal": "refused",
    "model_context_window_exceeded": "too_long",
}


class Anthropic(ServedModel):
    default_url = "https://api.anthropic.com"
    url_variable = "ANTHROPIC_BASE_URL"
    key_variable = "ANTHROPIC_API_KEY"
    route = "/v1/messages"
    optional: ClassVar = {
        "temperature": "temperature",
        "output_config": "output.(?:config|format)|schema",
    }

    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        super().__init__(spec, note)
        self.transport.headers.setdefault("anthropic-version", "2023-06-01")
        if (spec.settings.temperature or 0) > 1:
            note(f"{spec.name} takes no temperature above 1, so 1 is sent")

    def full_path(self, base: str) -> str:
        return super().full_path(base.removesuffix("/v1"))

    def key_headers(self, key: str) -> dict[str, str]:
        return {"x-api-key": key}

    def body(self, request: Request, messages: list[Said]) -> dict[str, Any]:
        output = {"format": {"type": "json_schema", "schema": request.schema}}
        return {
            "model": self.spec.target,
            "system": messages[0].content if messages[0].role == "system" else None,
            "messages": [message._asdict() for message in messages if message.role != "system"],
            "temperature": min(1, request.temperature),
            "max_tokens": request.max_tokens,
            "output_config": output if request.schema else None,
        }

    def completion(self, body: Any) -> Completion:
        usage = body.get("usage") or {}
        completion = Completion(
            "".join(block["text"] for block in body["content"] if block["type"] == "text"),
            sum(int(count or 0) for name, count in usage.items() if name.endswith("input_tokens")),
            int(usage.get("output_tokens") or 0),
            served_by=str(body.get("model", "")),
        )
        if kind := STOPS.get(body.get("stop_reason")):
            raise CallFailure(kind, body["stop_reason"], spent=completion)
        return completion
