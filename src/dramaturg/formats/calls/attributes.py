"""A span's messages, from the attributes and events of each tracing convention."""

from collections.abc import Iterator
from typing import Any

from dramaturg.formats.calls.payloads import request_messages, response_messages, with_prompt
from dramaturg.formats.items import SpanKind
from dramaturg.formats.json_values import decoded
from dramaturg.formats.records import Fields

# Messages as the model saw them come before the arguments that a framework was given.
REQUESTS = (
    *("gen_ai.input.messages", "llm.input_messages", "ai.prompt.messages", "gen_ai.prompt"),
    *("gcp.vertex.agent.llm_request", "langfuse.observation.input", "ai.prompt", "llm.prompts"),
    *("input.value", "traceloop.entity.input", "mlflow.spanInputs", "langfuse.trace.input"),
)
RESPONSES = (
    *("gen_ai.output.messages", "llm.output_messages", "gen_ai.completion", "ai.response"),
    *("ai.result", "gcp.vertex.agent.llm_response", "langfuse.observation.output"),
    *("output.value", "traceloop.entity.output", "mlflow.spanOutputs", "langfuse.trace.output"),
)
KINDS = (
    *("openinference.span.kind", "langfuse.observation.type", "gen_ai.operation.name"),
    *("llm.request.type", "traceloop.span.kind", "mlflow.spanType", "span_kind"),
)
MODEL_KINDS = frozenset(
    {"llm", "generation", "chat", "chat_model", "completion", "text_completion"}
    | {"generate_content", "acompletion", "responses"}
)
AGENT_KINDS = frozenset({"agent", "invoke_agent"})
WORDLESS_KINDS = frozenset(
    {"tool", "execute_tool", "event", "retriever", "embedding", "embeddings"}
)
MODELS = ("gen_ai.request.model", "llm.model_name", "ai.model.id")
# OpenInference puts each item of a list inside one of these.
ITEM_WRAPPERS = ("message", "message_content", "tool_call", "prompt")
CHOICE = "gen_ai.choice"


def dotted(record: Fields, prefix: str = "") -> Fields:
    """Attributes with flat names. Some stores nest them by their dots."""
    flat: Fields = {}
    for key, value in record.items():
        name = f"{prefix}{key}"
        is_nested = isinstance(value, dict) and name not in (*REQUESTS, *RESPONSES)
        flat |= dotted(value, f"{name}.") if is_nested else {name: value}
    return flat


def kind_of(attributes: Fields, is_outermost: bool) -> SpanKind:
    kinds = {str(attributes[key]).strip('"').lower() for key in KINDS if attributes.get(key)}
    operation = str(attributes.get("ai.operationId", ""))
    has_model = any(map(attributes.get, MODELS)) and "embed" not in operation
    if kinds & MODEL_KINDS or (has_model and not kinds):
        return "model"
    if is_outermost and kinds.isdisjoint(WORDLESS_KINDS):
        return "turn"
    return "agent" if kinds & AGENT_KINDS else "other"


def exchange_in(attributes: Fields) -> tuple[list[Fields], list[Fields]]:
    """The request's messages and the response's."""
    request = next(filter(None, map(request_messages, _payloads(attributes, REQUESTS))), [])
    response = next(filter(None, map(response_messages, _payloads(attributes, RESPONSES))), [])
    listed = decoded(attributes.get("events"))
    if isinstance(listed, list) and not response:
        request, response = exchange_of_events(
            [(each.get("event.name", ""), each) for each in listed if isinstance(each, dict)]
        )
    return with_prompt(request, decoded(attributes.get("gen_ai.system_instructions"))), response


def exchange_of_events(events: list[tuple[str, Fields]]) -> tuple[list[Fields], list[Fields]]:
    """From events, each a name and its fields. The older ones hold one message each."""
    request, response = [], []
    for name, fields in events:
        inner = decoded(fields.get("gen_ai.event.content"))
        body = inner if isinstance(inner, dict) else fields
        if name == CHOICE:
            response += response_messages(_unflattened(body))
        elif name.startswith("gen_ai.") and name.endswith(".message"):
            request += request_messages([{"role": name.split(".")[1]} | _unflattened(body)])
        elif name.startswith("gen_ai."):
            asked, answered = exchange_in(dotted(body))
            request, response = request + asked, response + answered
    return request, response


def _payloads(attributes: Fields, names: tuple[str, ...]) -> Iterator[Any]:
    for name in names:
        prefix = f"{name}."
        if attributes.get(name) not in (None, ""):
            value = decoded(attributes[name])
            yield _tidied(value) if name.startswith("llm.") else value
        elif under := {k[len(prefix) :]: v for k, v in attributes.items() if k.startswith(prefix)}:
            tree = _tidied(under)
            yield _of_ai_sdk(tree) if name in ("ai.response", "ai.result") else tree


def _of_ai_sdk(response: Fields) -> Fields:
    text = response.get("text") or response.get("object") or ""
    calls = decoded(response.get("toolCalls"))
    return {"role": "assistant", "content": text, "tool_calls": calls} if text or calls else {}


def _unflattened(flat: Fields) -> Fields:
    tree: Fields = {}
    for name, value in flat.items():
        *path, last = name.split(".")
        node = tree
        for step in path:
            if not isinstance(node.get(step), dict):
                node[step] = {}
            node = node[step]
        node.setdefault(last, value)
    return tree


def _tidied(value: Any) -> Any:
    """Nested, with numbered keys as lists."""
    if isinstance(value, list):
        return list(map(_item, value))
    if not isinstance(value, dict):
        return value
    tree = _unflattened(value)
    if numbers := sorted(filter(str.isdecimal, tree), key=int):
        return [_item(tree[number]) for number in numbers]
    return {key: each if key == "arguments" else _tidied(each) for key, each in tree.items()}


def _item(value: Any) -> Any:
    item = _tidied(value)
    is_wrapped = isinstance(item, dict) and len(item) == 1 and next(iter(item)) in ITEM_WRAPPERS
    return next(iter(item.values())) if is_wrapped else item
