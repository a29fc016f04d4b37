"""What counts as a model's answer."""

import json

import pytest
from support.calling import judged, play
from support.server import Raw, completion, usual_answer

from dramaturg.converse.json_answer import parsed

A, B = '{"winner": "A"}', '{"winner": "B"}'


@pytest.mark.parametrize(
    "answer",
    [
        f"{A} Note that {{name}} was left unfilled.",
        f'{A}\nIt wrote {{"mood": "sad"}} and {{',
        f"Of {{A, B}} :-{{ I pick\n```json\n{A}\n```",
        f"{A} Again: {A}",
        f"[{A}]",
        "{'winner': 'A',} and {so: on}",
        '{"\\u0077inner": "A"}',
    ],
)
def test_one_verdict_is_read_among_remarks(answer):
    assert parsed(answer, ["winner"]) == {"winner": "A"}


@pytest.mark.parametrize(
    "answer",
    [
        f"{A} {B}",
        f"[{A}, {B}]",
        f"{A} On reflection: {{winner: 'B'}}",
        f'{A} No: {{"winner": "B',
        '{"winner": "A", "winner": "B"}',
        "{'winner': 'A', 'winner': 'B'}",
        f'{{"draft": {A}, "win',
        "{" * 50_000,
        "A wins.",
    ],
    ids=lambda answer: answer[:50],
)
def test_two_verdicts_or_half_of_one_are_unreadable(answer):
    with pytest.raises(ValueError):
        parsed(answer, ["winner"])


def test_braces_and_keys_inside_a_string_are_text():
    verdict = {"why": f"It said }} and {B}.", "winner": "A"}
    assert parsed(f"{json.dumps(verdict)} {{ok}}", verdict) == verdict


def in_thinking(call, field, form="{}"):
    verdict = form.format(json.dumps(usual_answer(call)))
    if field == "thinking":
        return Raw({"message": {"content": "", field: verdict}, "done_reason": "stop"})
    return Raw(completion("", **{field: verdict}))


@pytest.mark.parametrize(
    ("provider", "field"),
    [("openai", "reasoning_content"), ("openai", "reasoning"), ("ollama", "thinking")],
)
def test_a_verdict_that_arrives_as_thinking_is_read(serve, provider, field):
    server = serve(lambda call: in_thinking(call, field))
    assert (judged(server.model(provider=provider)).turns, len(server.calls)) == (1, 1)


def test_a_draft_among_thoughts_is_no_verdict(serve):
    run = judged(serve(lambda call: in_thinking(call, "reasoning", "Maybe {}? No.")).model())
    assert run.overall.failures_by_kind == {"judge empty": 1}


def test_thinking_is_never_an_actors_line(serve):
    run = play(serve(lambda call: Raw(completion("", reasoning_content=A))).model())
    assert run.overall.failures_by_kind == {"actor empty": 1}


@pytest.mark.parametrize(
    ("provider", "reason", "kind"),
    [
        ("anthropic", "schema_enforcement_failed", "unreadable"),
        ("anthropic", "a_reason_of_next_year", "unreadable"),
        ("anthropic", "model_context_window_exceeded", "too long"),
        ("openai", "insufficient_system_resource", "unavailable"),
        ("openai", "abort", "unavailable"),
        ("openai", "model_length", "cut off"),
        ("openai", "BLOCKLIST", "refused"),
        ("openai", "eos_token", None),
        ("openai", None, None),
    ],
)
def test_only_a_finished_answer_is_scored(serve, provider, reason, kind):
    def stopped(call):
        text = json.dumps(usual_answer(call))
        message = {"content": [{"type": "text", "text": text}], "stop_reason": reason}
        return Raw(message if provider == "anthropic" else completion(text, reason))

    run = judged(serve(stopped).model(provider=provider))
    assert (run.turns, run.overall.failures_by_kind) == (
        (0, {f"judge {kind}": 1}) if kind else (1, {})
    )
