"""Models that think, and servers that cannot give what is asked."""

import json

import pytest
from support.calling import configure, judged, play
from support.server import Raw, completion, usual_answer

from dramaturg import IncompleteError, arena

OUTPUT_LIMIT = (
    "Could not finish the message because max_tokens or model output limit was reached. "
    "Please try again with higher max_tokens."
)
MAXIMUM = "This model's maximum context length is 2048 tokens"


def limits(server):
    return [call.body["max_tokens"] for call in server.calls]


def using(text, **usage):
    return Raw(completion(text) | {"usage": usage})


@pytest.mark.parametrize(
    "usage",
    [
        {"completion_tokens": 20, "total_tokens": 3100},
        {"completion_tokens": 20, "completion_tokens_details": {"reasoning_tokens": 2980}},
        {"completion_tokens": 3000, "completion_tokens_details": {"reasoning_tokens": 2980}},
    ],
)
def test_thinking_is_counted_once_and_the_cap_holds(serve, usage):
    server = serve(lambda call: using("Aye.", prompt_tokens=100, **usage))
    configure(server.model(), "price = { input = 0, output = 1000 }")
    with pytest.raises(IncompleteError, match="with 9 spent"):
        play("m", conversations=8, max_cost=11)
    assert len(server.calls) == 3


def test_calls_that_think_longer_than_the_first_stay_within_the_cap(serve):
    def thinking(call):
        total = 3100 if call.number else 1100
        return using("Aye.", prompt_tokens=100, completion_tokens=9, total_tokens=total)

    server = serve(thinking, delay=0.02)
    configure(server.model(), "price = { input = 0, output = 1000 }")
    with pytest.raises(IncompleteError, match="with 10 spent"):
        play("m", conversations=16, max_cost=12)


@pytest.mark.parametrize(
    "short",
    [
        Raw(completion("", "length", reasoning_content="Hm.")),
        Raw(completion("<think>" + "Hm. " * 1000, "length")),
        Raw({"error": {"message": OUTPUT_LIMIT}}, 400),
        using("", prompt_tokens=900, completion_tokens=1024),
    ],
)
def test_a_reasoning_judges_limit_is_learnt_once(serve, short):
    server = serve(lambda call: short if call.body["max_tokens"] < 3000 else None)
    run = judged(server.model(), replies=6)
    assert (run.turns, limits(server)) == (6, [1024] + [4096] * 6)
    assert {call.body["temperature"] for call in server.calls} == {0}
    assert len({(call.last, call.body["seed"]) for call in server.calls}) == 6


@pytest.mark.parametrize(("cap", "first"), [(None, [1, 2, 3]), (100, [1, 1, 2])])
def test_an_arenas_openings_go_together_unless_cost_is_capped(serve, cap, first):
    in_flight = []

    def script(call):
        in_flight.append(judge.in_flight)

    judge = serve(script, delay=0.2)
    configure(judge.model(), "price = { input = 1, output = 1 }")
    sides = {"actor": lambda messages: "Aye.", "baseline": lambda messages: "No."}
    arena(**sides, judge="m", limit=3, turns=1, setting="character", max_cost=cap)
    assert in_flight[:3] == first


@pytest.mark.parametrize(("written", "later"), [(20, 1024), (3000, 4096)])
def test_later_only_an_answer_that_needed_more_raises_the_limit(serve, written, later):
    answers = {
        1: Raw(completion("", "length")),
        2: using("Aye.", prompt_tokens=900, completion_tokens=written),
    }
    server = serve(lambda call: answers.get(call.number))
    play(server.model(), turns=3)
    assert limits(server) == [1024, 1024, 4096, later]


def test_a_limit_that_the_user_set_is_not_raised(serve):
    server = serve(lambda call: Raw({"error": OUTPUT_LIMIT}, 400))
    run = play(configure(server.model(), "max_tokens = 99"))
    assert (limits(server), run.overall.failures_by_kind) == ([99] * 4, {"actor cut off": 1})
    assert run.usage[0].completion_tokens == 4 * 99


def test_an_unreadable_verdict_is_asked_for_again_at_the_same_temperature(serve):
    server = serve(lambda call: "Fine." if call.number < 3 else None)
    assert judged(server.model()).turns == 1
    assert [call.body["temperature"] for call in server.calls] == [0] * 4
    assert len({call.last for call in server.calls}) == 4


@pytest.mark.parametrize(
    ("complaint", "lowered"),
    [
        (f"{MAXIMUM}. However, you requested 2524 tokens (1500 in the messages, 1024 in the "
         "completion).", 548),
        (f"'max_tokens' or 'max_completion_tokens' is too large: 1024. {MAXIMUM} and your request "
         "has 1500 input tokens (1024 > 2048 - 1500).", 548),
        (f"{MAXIMUM}. However, you requested 1024 output tokens and your prompt contains at least "
         "1025 input tokens, for a total of at least 2049 tokens.", 512),
        ("input length and `max_tokens` exceed context limit: 1500 + 1024 > 2048", 548),
        ("max_tokens is too large: 1024. This model supports at most 548 completion tokens", 548),
        ("maximum context length of 2048 tokens. You requested a total of 2524 tokens: 1500 tokens "
         "from the input messages and 1024 tokens for the completion.", 548),
        ("The maximum tokens you requested exceeds the model limit of 548.", 548),
        ("max_tokens: 1024 > 548, which is the maximum allowed number of output tokens", 548),
    ],
)  # fmt: skip
def test_a_limit_that_does_not_fit_is_lowered(serve, complaint, lowered):
    server = serve(
        lambda call: Raw({"message": complaint}, 400) if call.body["max_tokens"] > 548 else None
    )
    assert (play(server.model()).turns, limits(server)) == (1, [1024, lowered])


def test_a_models_own_cap_is_learnt_once(serve):
    refusal = Raw(
        {"error": "max_tokens is too large. It supports at most 600 completion tokens"}, 400
    )
    server = serve(lambda call: refusal if call.body["max_tokens"] > 600 else None)
    assert (judged(server.model(), 3).turns, limits(server)) == (3, [1024, 600, 600, 600])


def test_room_that_the_server_does_not_state_is_searched_for(serve):
    def tight(call):
        if (limit := call.body["max_tokens"]) > 900:
            return Raw({"message": f"{MAXIMUM}. You requested {limit} output tokens"}, 400)
        return Raw(completion("", "length")) if limit < 700 else None

    server = serve(tight)
    assert (play(server.model()).turns, limits(server)) == (1, [1024, 512, 768])


@pytest.mark.parametrize(
    ("rest", "calls"),
    [("(3000 in the messages, 1024 in the completion)", 1), ("requested 9 output tokens", 6)],
)
def test_a_prompt_that_leaves_no_room_is_too_long(serve, rest, calls):
    server = serve(lambda call: Raw({"message": f"{MAXIMUM} {rest}"}, 400))
    run = play(server.model())
    assert (run.overall.failures_by_kind, len(server.calls)) == ({"actor too long": 1}, calls)


@pytest.mark.parametrize(
    ("provider", "setting", "sent"),
    [
        ("ollama", "think = false", {"think": False}),
        ("ollama", 'reasoning_effort = "low"', {"think": "low"}),
        ("openai", 'reasoning_effort = "low"', {"reasoning_effort": "low"}),
        ("openai", "think = false", {"chat_template_kwargs": {"enable_thinking": False}}),
        ("anthropic", "think = false", {"thinking": {"type": "disabled"}}),
        ("anthropic", 'think = "low"', {"output_config": {"effort": "low"}}),
    ],
)
def test_thinking_is_set_in_each_servers_words(serve, provider, setting, sent):
    server = serve()
    play(configure(server.model(provider=provider), setting))
    assert {key: server.calls[0].body[key] for key in sent} == sent


def test_a_rejected_effort_does_not_take_the_schema_with_it(serve):
    refusal = Raw({"error": "output_config.effort: not supported"}, 400)
    server = serve(lambda call: refusal if '"effort"' in call.prompt else None)
    run = judged(configure(server.model(provider="anthropic"), 'think = "low"'))
    assert (run.turns, list(server.calls[1].body["output_config"])) == (1, ["format"])


def test_thinking_counts_where_a_server_gives_no_usage(serve):
    def thinker(call):
        answer = completion(json.dumps(usual_answer(call)), reasoning="Hm. " * 2000)
        return Raw(answer | {"usage": None})

    assert 2000 < judged(serve(thinker).model()).usage[0].completion_tokens < 2100
