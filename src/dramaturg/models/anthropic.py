"""Anthropic's messages."""

from collections.abc import Callable
from typing import Any, ClassVar

from dramaturg.core.chat import Completion, Request, Said
from dramaturg.models.endings import check_ending
from dramaturg.models.served import ServedModel
from dramaturg.models.spec import ModelSpec
from dramaturg.models.tools import described, with_calls

THINKING = {False: {"type": "disabled"}, True: {"type": "adaptive"}}


class Anthropic(ServedModel):
    default_url = "https://api.anthropic.com"
    url_variable = "ANTHROPIC_BASE_URL"
    key_variable = "ANTHROPIC_API_KEY"
    route = "/v1/messages"
    optional: ClassVar = {
        "temperature": "temperature",
        "format": "output.(?:config|format)(?!.effort)|schema",
        "effort": "effort|output.config(?!.format)",
        "thinking": "thinking",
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
        thinking = self.spec.settings.thinking
        output = {
            "format": request.schema and {"type": "json_schema", "schema": request.schema},
            "effort": isinstance(thinking, str) and thinking,
        }
        output = {key: value for key, value in output.items() if value and key not in self.dropped}
        return {
            "model": self.spec.target,
            "system": messages[0].content if messages[0].role == "system" else None,
            "messages": [message._asdict() for message in messages if message.role != "system"],
            "tools": [described(tool, "input_schema") for tool in request.tools] or None,
            "temperature": min(1, request.temperature),
            "max_tokens": request.max_tokens,
            "output_config": output or None,
            "thinking": None if thinking is None else THINKING[bool(thinking)],
        }

    def completion(self, body: Any) -> Completion:
        usage = body.get("usage") or {}
        completion = Completion(
            "".join(block["text"] for block in body["content"] if block["type"] == "text"),
            sum(int(count or 0) for name, count in usage.items() if name.endswith("input_tokens")),
            int(usage.get("output_tokens") or 0),
            served_by=str(body.get("model", "")),
        )
        calls = [block for block in body["content"] if block["type"] == "tool_use"]
        check_ending(completion, body.get("stop_reason"), has_calls=bool(calls))
        return with_calls(completion, calls)
