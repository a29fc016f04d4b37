"""A scripted chat server on loopback. It speaks OpenAI's, Anthropic's and Ollama's formats."""

import asyncio
import json
import threading
from dataclasses import dataclass, field

from aiohttp import web

from dramaturg.models.stand_in import example_of


@dataclass
class Call:
    number: int
    path: str
    headers: dict
    body: dict
    time: float

    @property
    def schema(self):
        body = self.body
        openai = (body.get("response_format") or {}).get("json_schema", {})
        return (
            openai.get("schema")
            or body.get("format")
            or body.get("output_config", {}).get("format", {}).get("schema")
        )

    @property
    def fields(self):
        return (self.schema or {}).get("properties", {})

    @property
    def last(self):
        return self.body["messages"][-1]["content"]

    @property
    def prompt(self):
        return json.dumps(self.body, ensure_ascii=False)


@dataclass
class Raw:
    """A response as it goes on the wire. A body of None drops the connection."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def usual_answer(call):
    if not call.schema:
        return f"Reply number {call.body.get('seed', call.number)} from {call.body.get('model')}."
    answer = example_of(call.schema) | {
        "facts": [],
        "problems": [],
        "naturalness": 5,
        "coherence": 5,
    }
    return {key: value for key, value in answer.items() if key in call.fields}


def completion(text, finish="stop", **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": text, **message},
        "finish_reason": finish,
    }
    usage = {"prompt_tokens": 900, "completion_tokens": 20, "total_tokens": 920}
    return {
        "id": "c",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [choice],
        "usage": usage,
    }


def wrapped(path, text):
    if path.endswith("/messages"):
        blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}]
        return {
            "content": blocks,
            "stop_reason": "end_turn",
            "usage": {"input_tokens": 900, "output_tokens": 20},
        }
    if path.endswith("/api/chat"):
        return {
            "message": {"content": text},
            "done_reason": "stop",
            "prompt_eval_count": 900,
            "eval_count": 20,
        }
    return completion(text)


class Server:
    """`script` maps a call to text, an answer's fields, a `Raw`, or None for the usual answer."""

    def __init__(self, script=lambda call: None, delay=0, tls=None):
        self.script, self.delay, self._tls = script, delay, tls
        self.calls = []
        self.in_flight = self.most_in_flight = 0

    def model(self, name="m", provider="openai"):
        return f"{provider}:{name}@{self.url}"

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else {}
        call = Call(
            len(self.calls), request.path_qs, dict(request.headers), body, self._loop.time()
        )
        self.calls.append(call)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            answer = self.script(call)
            await asyncio.sleep(self.delay)
        finally:
            self.in_flight -= 1
        if not isinstance(answer, Raw):
            answer = usual_answer(call) if answer is None else answer
            answer = Raw(
                wrapped(request.path, answer if isinstance(answer, str) else json.dumps(answer))
            )
        if answer.body is None:
            request.transport.abort()
        data = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        return web.Response(
            body=data, status=answer.status, headers=answer.headers, content_type="application/json"
        )

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        app = web.Application(client_max_size=10**8)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._listen(), self._loop).result()
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def _listen(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024, ssl_context=self._tls).start()

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
