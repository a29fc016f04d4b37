"""Logged responses that were streamed, or that failed."""

import json
from pathlib import Path

import pytest
from support.logs import call, found_in, talks

GIVE = {"name": "give", "arguments": {"a": 1}}
SAID = {
    "type": "message",
    "role": "assistant",
    "content": [{"type": "output_text", "text": "Here."}],
}
OLLAMA = [
    {"message": {"role": "assistant", "content": "He"}, "done": False},
    {"message": {"content": "re.", "tool_calls": [{"function": GIVE}]}, "done": False},
    {"message": {"content": ""}, "done": True},
]
GEMINI = [
    {"candidates": [{"content": {"role": "model", "parts": [part]}}]}
    for part in (
        {"text": "Hm.", "thought": True},
        {"text": "He"},
        {"text": "re."},
        {"functionCall": {"name": "give", "args": {"a": 1}}},
    )
]
ANTHROPIC = [
    {"type": "message_start", "message": {"role": "assistant", "content": []}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Here."}},
    {"index": 1, "content_block": {"type": "tool_use", "name": "give", "input": {}}},
    {"index": 1, "delta": {"type": "input_json_delta", "partial_json": '{"a"'}},
    {"index": 1, "delta": {"type": "input_json_delta", "partial_json": ": 1}"}},
    {"type": "message_delta", "delta": {"stop_reason": "tool_use"}},
]
CALLED = {"type": "function_call", "call_id": "c", "name": "give", "arguments": '{"a": 1}'}
RESPONSES = [
    {"type": "response.output_text.delta", "delta": "Here."},
    {"type": "response.completed", "response": {"error": None, "output": [CALLED, SAID]}},
]


def as_events(chunks):
    return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)


@pytest.mark.parametrize(
    "stream",
    [
        *(form(each) for each in (GEMINI, ANTHROPIC, RESPONSES) for form in (list, as_events)),
        OLLAMA,
        "\n".join(map(json.dumps, OLLAMA)),
    ],
)
def test_a_stream_gives_its_whole_reply_and_its_calls(stream):
    assert talks(call("Q", stream)) == [["Q", "> Here.give(a=1)"]]


def test_a_built_in_tool_hides_no_other_call():
    search = {"type": "web_search_call", "id": "w", "status": "completed"}
    assert talks(call("Q", {"output": [search, CALLED, SAID]})) == [
        ["Q", "> Here.web_search()give(a=1)"]
    ]


@pytest.mark.parametrize(
    ("response", "failure"),
    [
        (as_events([*ANTHROPIC[:2], {"type": "error", "error": {"type": "busy"}}]), "unavailable"),
        (
            {"choices": [{"message": {"content": None}, "finish_reason": "content_filter"}]},
            "refused",
        ),
    ],
)
def test_what_the_service_did_not_deliver_is_a_failure(response, failure):
    assert talks(call("Q", response)) == [["Q", f"> {failure}"]]


def test_an_empty_error_cell_is_no_error():
    request = '"{""messages"": [{""role"": ""user"", ""content"": ""Q""}]}"'
    rows = [f"{request},{reply}" for reply in ("A,NULL", "B,False", ",timeout")]
    Path("log.csv").write_text("\n".join(["request,response,error", *rows]))
    assert [said[1] for said in talks("log.csv")] == ["> A", "> B", "> unavailable"]


def test_a_finished_conversation_with_an_error_beside_it_gains_no_failure():
    messages = [{"role": "user", "content": "Q"}, {"role": "assistant", "content": "A"}]
    assert talks({"messages": messages, "model": "m", "error": "player left"}) == [["Q", "> A"]]


def test_nothing_that_may_be_a_key_is_kept():
    fields = {"bearer": "sk-1", "credentials": "sk-2", "author": "Tam", "total_tokens": 9}
    [(talk, _)] = found_in(call("Q", "A", **fields))
    assert talk.metadata == {"author": "Tam", "total_tokens": 9}
