"""OpenAI's chat completions, and the servers that copy them."""

from typing import Any, ClassVar
from urllib.parse import urlsplit

from dramaturg.core.chat import CallFailure, Completion, Request, Said
from dramaturg.models.endings import check_ending
from dramaturg.models.messages import with_thinking
from dramaturg.models.served import ServedModel
from dramaturg.models.tools import as_functions, with_calls

EFFORTS = {False: "none", True: "medium"}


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
        "reasoning_effort": "reasoning|thinking (?:level|budget)|support thinking",
        "chat_template_kwargs": "chat_template_kwargs",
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
        thinking = self.spec.settings.thinking
        # vLLM and llama.cpp switch thinking in the chat template.
        is_switch = isinstance(thinking, bool) and not self.is_vendor
        return {
            "model": self.spec.target,
            "messages": [message._asdict() for message in messages],
            "tools": as_functions(request),
            "temperature": request.temperature,
            "seed": request.seed,
            "max_completion_tokens" if is_newer else "max_tokens": request.max_tokens,
            "response_format": {"type": "json_schema", "json_schema": schema}
            if request.schema
            else None,
            "reasoning_effort": EFFORTS[thinking] if isinstance(thinking, bool) else thinking,
            "chat_template_kwargs": {"enable_thinking": thinking} if is_switch else None,
        }

    def completion(self, body: Any) -> Completion:
        choice, usage = body["choices"][0], body.get("usage") or {}
        message = choice.get("message") or {}
        content = message.get("content") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        completion = Completion(
            str(content),
            int(usage.get("prompt_tokens") or 0),
            _written(usage),
            raw=with_thinking(
                content, message.get("reasoning_content") or message.get("reasoning")
            ),
            served_by=" ".join(str(body[key]) for key in ("model", "provider") if body.get(key)),
        )
        if choice.get("error"):
            raise CallFailure("unavailable", f"{choice['error']!s:.300}", spent=completion)
        if message.get("refusal"):
            raise CallFailure("refused", f"{message['refusal']!s:.300}", spent=completion)
        calls = message.get("tool_calls") or message.get("function_call")
        endings = (choice.get("finish_reason"), choice.get("native_finish_reason"))
        check_ending(completion, *endings, has_calls=bool(calls))
        return with_calls(completion, calls)


def _written(usage: dict[str, Any]) -> int:
    """Thinking is billed as output, but Gemini and others leave it out of `completion_tokens`."""
    prompt, written, total = (
        int(usage.get(f"{name}_tokens") or 0) for name in ("prompt", "completion", "total")
    )
    thought = int((usage.get("completion_tokens_details") or usage).get("reasoning_tokens") or 0)
    return max(written + thought if thought > written else written, total - prompt if prompt else 0)
