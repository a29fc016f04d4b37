"""The embedded chat model, spoken to through its own chat template."""

import json
import re
import threading
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from dramaturg.core.chat import CallFailure, Completion, Request
from dramaturg.embedded.decoder import Decoder
from dramaturg.embedded.prepare import Recipe, prepare
from dramaturg.embedded.writer import Writer

DEFAULT_CHAT_MODEL = "ibm-granite/granite-3.3-2b-instruct@707f574c62054322f6b5b04b6d075f0a8f05e0f0"
CHAT_FILE = "chat.json"
# Templates that print the date would otherwise give another prompt, and reply, each day.
PROMPT_DATE = date(2026, 1, 1)


def _convert(source: Path, target: Path, adapter: Path | None) -> None:
    from dramaturg.embedded.checkpoint import Checkpoint
    from dramaturg.embedded.graph import graph_in
    from dramaturg.embedded.llama import Llama

    settings = json.loads((source / "tokenizer_config.json").read_bytes())
    separate = source / "chat_template.jinja"
    template = (
        separate.read_text(encoding="utf-8") if separate.exists() else settings.get("chat_template")
    )
    if not isinstance(template, str):
        raise ValueError("it has no chat template")
    marks = {name: settings.get(name) or "" for name in ("bos_token", "eos_token")}
    marks = {
        name: mark["content"] if isinstance(mark, dict) else mark for name, mark in marks.items()
    }
    (target / CHAT_FILE).write_text(
        json.dumps({"template": template, "marks": marks}), encoding="utf-8"
    )
    with graph_in(target) as graph:
        Llama(graph, Checkpoint(source)).write()


RECIPE = Recipe(
    "chat",
    "local:FOLDER",
    2,
    ("*.safetensors", "tokenizer_config.json"),
    _convert,
    ("chat_template.jinja",),
)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


class ChatModel:
    def __init__(self, name: str) -> None:
        prepared = prepare(name or DEFAULT_CHAT_MODEL, RECIPE)
        self.decoder = Decoder(prepared)
        self._chat = json.loads((prepared / CHAT_FILE).read_bytes())
        added = self.decoder.tokenizer.get_added_tokens_decoder().values()
        self._markers = re.compile("|".join(re.escape(token.content) for token in added) or "$^")
        ending = self.decoder.config.get("eos_token_id")
        self._endings = {
            *(ending if isinstance(ending, list) else [ending]),
            self.decoder.tokenizer.token_to_id(self._chat["marks"]["eos_token"]),
        }

    @cached_property
    def _template(self) -> Any:
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.globals |= {"raise_exception": _refuse, "strftime_now": PROMPT_DATE.strftime}
        # These tags only mark text for training.
        return environment.from_string(
            re.sub(r"{%-?\s*(?:end)?generation\s*-?%}", "", self._chat["template"])
        )

    def prompt(self, request: Request) -> list[int]:
        # A space breaks any role marker that a user or a model has typed into a message.
        messages = [
            {"role": role, "content": self._markers.sub(lambda m: f"{m[0][0]} {m[0][1:]}", content)}
            for role, content in request.messages
        ]
        try:
            text = self._template.render(
                messages=messages,
                add_generation_prompt=True,
                enable_thinking=False,
                **self._chat["marks"],
            )
        except TemplateError as error:
            raise CallFailure("rejected", f"the chat template: {error}") from error
        return list(self.decoder.tokenizer.encode(text, add_special_tokens=False).ids)

    def complete(self, request: Request, stop: threading.Event) -> Completion:
        prompt = self.prompt(request)
        writer = Writer(self.decoder, prompt, request.temperature, request.seed, stop)
        if request.schema:
            text, is_whole = json.dumps(writer.value(request.schema), ensure_ascii=False), True
        else:
            text, is_whole = writer.free_text(self._endings, request.max_tokens)
        completion = Completion(text, len(prompt), len(writer.tokens) - len(prompt), writer.chances)
        if not is_whole:
            raise CallFailure(
                "cut_off", f"no end after {request.max_tokens} tokens", spent=completion
            )
        return completion
