"""Each tracer's way of logging a call gives the same conversation."""

import csv
import io
import json

import pytest
from support.logs import (
    ARGUMENTS,
    CALLS,
    MESSAGES,
    PROMPT,
    TOLD,
    as_lines,
    call,
    found_in,
    talks,
)
from support.samples import saved

import dramaturg
from dramaturg.core.errors import InputError

GIVE = {"item": "ticket"}


def in_parts(message):
    if message.get("tool_calls"):
        part = {"type": "tool_call", "id": "c1", "name": "give", "arguments": GIVE}
    elif message["role"] == "tool":
        part = {"type": "tool_call_response", "id": "c1", "response": message["content"]}
    else:
        part = {"type": "text", "content": message["content"]}
    return {"role": message["role"], "parts": [part]}


def as_gemini(message):
    if message.get("tool_calls"):
        return {"role": "model", "parts": [{"function_call": {"name": "give", "args": GIVE}}]}
    if message["role"] == "tool":
        result = {"name": "give", "response": {"result": "given"}}
        return {"role": "user", "parts": [{"functionResponse": result}]}
    role = message["role"].replace("assistant", "model")
    return {"role": role, "parts": [{"text": message["content"]}]}


def as_item(message):
    if message.get("tool_calls"):
        return {"type": "function_call", "call_id": "c1", "name": "give", "arguments": ARGUMENTS}
    if message["role"] == "tool":
        return {"type": "function_call_output", "call_id": "c1", "output": "given"}
    blocks = [{"type": "output_text", "text": message["content"]}]
    return {"type": "message", "role": message["role"], "content": blocks}


def as_langchain(message):
    kind = {"user": "Human", "assistant": "AI"}.get(message["role"], message["role"].title())
    calls = [{"name": "give", "args": GIVE}] if message.get("tool_calls") else []
    fields = {"content": message["content"] or "", "tool_calls": calls}
    return {"lc": 1, "type": "constructor", "id": ["schema", f"{kind}Message"], "kwargs": fields}


def as_stream(message):
    if message.get("tool_calls"):
        halves = [{"name": "give", "arguments": ARGUMENTS[:5]}, {"arguments": ARGUMENTS[5:]}]
        deltas = [{"tool_calls": [{"index": 0, "function": half}]} for half in halves]
    else:
        deltas = [{"content": message["content"][:3]}, {"content": message["content"][3:]}]
    chunks = (json.dumps({"choices": [{"delta": delta}]}) for delta in deltas)
    return "".join(f"data: {chunk}\n\n" for chunk in chunks) + "data: [DONE]\n"


PAYLOADS = {
    "chat": lambda asked, reply: ({"messages": asked}, {"choices": [{"message": reply}]}),
    "stream": lambda asked, reply: ({"messages": asked}, as_stream(reply)),
    "responses": lambda asked, reply: (
        {"instructions": PROMPT, "input": list(map(as_item, asked[1:]))},
        {"error": None, "output": [{"type": "reasoning"}, as_item(reply)]},
    ),
    "gemini": lambda asked, reply: (
        {"config": {"system_instruction": PROMPT}, "contents": list(map(as_gemini, asked[1:]))},
        {"candidates": [{"content": as_gemini(reply)}]},
    ),
    "langchain": lambda asked, reply: (
        {"messages": [list(map(as_langchain, asked))]},
        {"generations": [[{"text": "", "type": "ChatGeneration", "message": as_langchain(reply)}]]},
    ),
    "with tools listed": lambda asked, reply: (
        [*asked, {"role": "tool", "content": {"type": "function", "function": {"name": "give"}}}],
        reply,
    ),
}


@pytest.mark.parametrize("shape", PAYLOADS)
def test_requests_and_responses_of_each_api(shape):
    pairs = [PAYLOADS[shape](*each) for each in CALLS]
    log = [{"request": request, "response": response} for request, response in pairs]
    assert talks(log) == [TOLD]
    assert found_in(log)[0][1].description == PROMPT


def indexed(prefix, messages, inner="", call_path="tool_calls.0."):
    flat = {}
    for n, message in enumerate(messages):
        own = {"role": message["role"], "content": message["content"]}
        if message.get("tool_calls"):
            own |= {f"{call_path}name": "give", f"{call_path}arguments": ARGUMENTS}
        flat |= {f"{prefix}.{n}.{inner}{key}": value for key, value in own.items() if value}
    return flat


def openinference(asked, reply):
    inner = "message.", "tool_calls.0.tool_call.function."
    return (
        {"openinference.span.kind": "LLM", "output.value": "assistant: not this"}
        | indexed("llm.input_messages", asked, *inner)
        | indexed("llm.output_messages", [reply], *inner)
    )


def ai_sdk(asked, reply):
    calls = json.dumps([{"toolCallId": "c1", "toolName": "give", "input": ARGUMENTS}])
    said = {"text": reply["content"]} if reply["content"] else {"toolCalls": calls}
    return {"ai.model.id": "m", "ai.prompt.messages": json.dumps(asked)} | {
        f"ai.response.{key}": value for key, value in said.items()
    }


ATTRIBUTES = {
    "current": lambda asked, reply: {
        "gen_ai.operation.name": "chat",
        "gen_ai.system_instructions": json.dumps([{"type": "text", "content": PROMPT}]),
        "gen_ai.input.messages": json.dumps(list(map(in_parts, asked[1:]))),
        "gen_ai.output.messages": json.dumps([in_parts(reply)]),
    },
    "indexed": lambda asked, reply: (
        {"llm.request.type": "chat"}
        | indexed("gen_ai.prompt", asked)
        | indexed("gen_ai.completion", [reply])
    ),
    "openinference": openinference,
    "ai sdk": ai_sdk,
}


def wrapped(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": pairs_of(value)}}
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(wrapped, value))}}
    return {} if value is None else {"stringValue": value}


def pairs_of(attributes):
    return [{"key": key, "value": wrapped(value)} for key, value in attributes.items()]


def span(n, attributes, **fields):
    times = {"startTimeUnixNano": f"17700000{n:02}000000000"}
    ids = {"traceId": f"t{n}", "spanId": f"s{n}"}
    return ids | times | {"attributes": pairs_of(attributes)} | fields


def otlp(spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}


def events_of(asked, reply):
    said = [(f"gen_ai.{m['role']}.message", {k: m[k] for k in m if k != "role"}) for m in asked]
    return [*said, ("gen_ai.choice", {"finish_reason": "stop", "message": reply})]


@pytest.mark.parametrize("convention", ATTRIBUTES)
def test_each_convention_of_attributes(convention):
    spans = [span(n, ATTRIBUTES[convention](*each)) for n, each in enumerate(CALLS)]
    assert talks(otlp(spans[::-1])) == [TOLD]
    assert found_in(otlp(spans))[0][1].name == "Odda"


def test_messages_as_a_spans_events_or_as_log_records():
    chat = {"gen_ai.operation.name": "chat", "gen_ai.conversation.id": "talk"}
    events = [events_of(*each) for each in CALLS]
    inside = [
        span(n, chat, events=[{"name": name, "attributes": pairs_of(body)} for name, body in own])
        for n, own in enumerate(events)
    ]
    assert talks(otlp(inside)) == [TOLD]
    records = [
        {"traceId": f"t{n}", "spanId": f"s{n}", "eventName": name, "body": wrapped(body)}
        for n, own in enumerate(events)
        for name, body in own
    ]
    logs = saved(json.dumps({"resourceLogs": [{"scopeLogs": [{"logRecords": records}]}]}), "logs")
    spans = saved(json.dumps(otlp([span(n, chat) for n in range(3)])), "spans")
    assert talks(logs) == talks([logs, spans]) == [TOLD]
    assert found_in([spans, logs])[0][0].id == "talk"
    with pytest.raises(InputError, match=r"spans, line 1: no call .*CAPTURE_MESSAGE_CONTENT"):
        talks(spans)


def as_csv(rows, write=str):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows({key: write(value) for key, value in row.items()} for row in rows)
    return text.getvalue()


def test_a_table_of_spans_from_phoenix():
    def listed(messages):
        calls = [{"tool_call.function.name": "give", "tool_call.function.arguments": ARGUMENTS}]
        return [
            {"message.role": m["role"], "message.content": m["content"]}
            | ({"message.tool_calls": calls} if m.get("tool_calls") else {})
            for m in messages
        ]

    rows = [
        {
            "span_kind": "LLM",
            "start_time": f"2026-03-02 08:00:0{n}+00:00",
            "context.span_id": f"s{n}",
            "context.trace_id": f"t{n}",
            "attributes.llm.input_messages": listed(asked),
            "attributes.llm.output_messages": listed([reply]),
        }
        for n, (asked, reply) in enumerate(CALLS)
    ]
    assert talks(rows) == talks(saved(as_csv(rows))) == [TOLD]


def observation(n, asked, answered, **fields):
    own = {"id": f"o{n}", "traceId": f"t{n}", "type": "GENERATION", "parentObservationId": None}
    return (
        own | {"startTime": f"2026-03-02T08:00:0{n}Z", "input": asked, "output": answered} | fields
    )


OBSERVATIONS = [observation(n, *each) for n, each in enumerate(CALLS)][::-1]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(OBSERVATIONS),
        as_lines(OBSERVATIONS * 2),
        json.dumps({"data": OBSERVATIONS, "meta": {"page": 1}}),
        as_csv(OBSERVATIONS, lambda value: json.dumps(value or "")),
    ],
    ids=["json", "lines, twice over", "api", "csv"],
)
def test_langfuse_observations_newest_first(text):
    assert talks(saved(text)) == [TOLD]


def test_langfuses_csv_with_quotation_marks_that_are_not_doubled():
    header = "id,timestamp,tags,input,output\n"
    row = r""" "t","2026-03-02T08:00:00Z","[]","{\"prompt\":\"Fare?\"}","\"Two.\"\nGo." """
    assert talks(saved(header + row.strip() + "\n")) == [["Fare?", '> "Two."\nGo.']]


def test_json_that_a_tracer_cut_short_is_nobodys_words():
    cut = json.dumps(MESSAGES)[:60]
    rows = [observation(0, cut, "Two."), observation(1, "Fare?", '{"id": "c", "choices": [{"mes')]
    assert talks(rows) == [["> Two."]]
    assert sum(dramaturg.show(rows).notes.values()) == 2


def test_an_agents_span_stands_in_for_calls_logged_without_their_messages():
    attributes = ATTRIBUTES["current"](*CALLS[0]) | {"gen_ai.operation.name": "invoke_agent"}
    assert talks(otlp([span(1, attributes, parentSpanId="elsewhere")])) == [TOLD[:2]]


def test_langfuse_downloads_are_joined_across_files():
    for n, row in enumerate(OBSERVATIONS):
        bare = row | {"input": None, "output": None}
        whole = row | {"input": json.dumps(row["input"]), "output": json.dumps(row["output"])}
        trace = {"id": row["traceId"], "sessionId": "s", "input": None, "output": None}
        download = {"trace": trace | {"observations": [bare]}, "observations": [whole]}
        saved(json.dumps(download), f"{n}.json")
    assert talks(".") == [TOLD]
    shown = dramaturg.show(".")
    assert (shown.conversations, shown.messages) == (1, 5)


def test_langfuse_traces_that_hold_only_a_line_and_its_answer():
    turns = [("a", "Hi.", "Aye."), ("b", "Fare?", "Two."), ("a", "Hi.", "Aye.")]
    rows = [
        {"id": f"t{n}", "timestamp": n, "sessionId": session, "tags": []}
        | {"input": {"args": [asked], "kwargs": {}}, "output": json.dumps(reply)}
        for n, (session, asked, reply) in enumerate(turns)
    ]
    assert talks(rows) == [["Hi.", "> Aye.", "Hi.", "> Aye."], ["Fare?", "> Two."]]


def test_a_nested_call_is_scored_once_and_a_programs_own_steps_are_not():
    one = {"traceId": "t"}
    routing = [{"role": "system", "content": "Sort this."}, MESSAGES[1]]
    rows = [
        observation(0, "Fare?", "Two coppers.", type="SPAN", **one),
        observation(1, routing, "trade", parentObservationId="o0", **one),
        observation(2, {"prompt": "Fare?"}, "Two coppers.", parentObservationId="o0", **one),
        observation(3, MESSAGES[:2], "Two coppers.", parentObservationId="o2", **one),
    ]
    assert talks(rows) == [["Fare?", "> Two coppers."]]
    assert found_in(rows)[0][1].name == "Odda"
    assert dramaturg.show(rows).notes["calls were steps whose answer the player was not shown"] == 1


@pytest.mark.parametrize("asked", [MESSAGES[3:4], MESSAGES[5:6]], ids=["the same", "the result"])
def test_an_agents_steps_that_repeat_no_history_keep_their_tool_calls(asked):
    one = {"traceId": "t", "parentObservationId": "o0"}
    rows = [
        observation(0, [MESSAGES[0], MESSAGES[3]], "Here.", type="AGENT", traceId="t"),
        observation(1, MESSAGES[3:4], MESSAGES[4], **one),
        observation(2, asked, "Here.", **one),
    ]
    [talk] = talks(rows)
    assert [text for text in talk if text != "given"] == [*TOLD[2:4], "> Here."]
    assert found_in(rows)[0][1].name == "Odda"


def test_messages_that_were_traced_as_text():
    printed = "ChatMessage(role=<MessageRole.USER: 'user'>, blocks=[TextBlock(text='Zoë\\'s?')])"
    rows = [
        observation(0, {"messages": [printed]}, {"messages": [printed]}),
        observation(1, {"messages": [printed]}, "assistant: Hers."),
        observation(2, f"system: {PROMPT}\nuser: Fare?", "Two."),
    ]
    assert talks(rows) == [["Zoë's?", "> Hers."], ["Fare?", "> Two."]]


def test_langsmith_runs_are_not_joined_by_their_project():
    def run(n, text):
        asked, reply = PAYLOADS["langchain"](MESSAGES[:2], {"role": "assistant", "content": text})
        ids = {"id": f"r{n}", "trace_id": f"r{n}", "session_id": "project"}
        return ids | {"run_type": "llm", "inputs": asked, "outputs": reply}

    assert talks([run(1, "Two."), run(2, "Three.")]) == [["Fare?", "> Two."], ["Fare?", "> Three."]]


def test_a_request_and_its_response_on_lines_of_their_own():
    halves = [
        {"request_id": n, key: value}
        for n, (asked, reply) in enumerate(CALLS, 1)
        for key, value in (("request", {"messages": asked}), ("response", reply))
    ]
    assert talks(halves) == [TOLD]


def test_a_proxys_keys_are_not_kept():
    secrets = {"api_key": "SECRET", "headers": {"x": "SECRET"}, "metadata": {"auth": "SECRET"}}
    [(talk, _)] = found_in(call("Q", "R", build="7", **secrets))
    assert talk.metadata == {"build": "7"}
