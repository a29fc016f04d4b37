"""The reference arena protocol as an Inspect AI task. Arguments: personas, base URL, log folder."""

import asyncio
import json
import random
import sys
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ResponseSchema,
    get_model,
)
from inspect_ai.scorer import Score, mean, scorer, stderr
from inspect_ai.solver import solver
from inspect_ai.util import JSONSchema

CONCURRENCY = 256
FIELDS = {
    "winner": JSONSchema(type="string", enum=["A", "B"]),
    "next_user_line": JSONSchema(type="string"),
}
VERDICT = GenerateConfig(
    response_schema=ResponseSchema(
        name="verdict", json_schema=JSONSchema(type="object", properties=FIELDS)
    )
)


def model(name):
    config = GenerateConfig(max_connections=CONCURRENCY)
    return get_model(
        f"openai-api/loopback/{name}", base_url=f"{sys.argv[2]}/v1", api_key="none", config=config
    )


@solver
def duel():
    async def solve(state, generate):
        actors, judge = [model("actor"), model("baseline")], model("judge")
        profile, greeting = state.input_text, state.metadata["greeting"]
        history = [
            ChatMessageSystem(content=f"Play this character. {profile}"),
            ChatMessageAssistant(content=greeting),
        ]
        judging = [
            ChatMessageSystem(content=f"Pick the better reply and go on as the player. {profile}")
        ]

        async def verdict(first, second):
            judging.append(ChatMessageUser(content=json.dumps({"A": first, "B": second})))
            judging.append((await judge.generate(judging, config=VERDICT)).message)
            return json.loads(judging[-1].text)

        found, wins = await verdict(greeting, greeting), 0
        for _ in range(5):
            history.append(ChatMessageUser(content=found["next_user_line"]))
            replies = await asyncio.gather(*(actor.generate(history) for actor in actors))
            order = random.sample([0, 1], 2)
            found = await verdict(*(replies[side].completion for side in order))
            winner = order["AB".index(found["winner"])]
            history.append(replies[winner].message)
            wins += winner == 0
        state.metadata["win_rate"] = wins / 5
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def win_rate():
    async def score(state, target):
        return Score(value=state.metadata["win_rate"])

    return score


rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
samples = [
    Sample(
        input=json.dumps(r["npc_profile"]),
        metadata={"greeting": "\n".join(r["conversation"][0]["sentences"])},
    )
    for r in rows
]
[log] = eval(
    Task(samples, solver=duel(), scorer=win_rate()),
    model=model("actor"),
    max_samples=CONCURRENCY,
    display="none",
    log_dir=sys.argv[3],
)
sys.exit(log.status != "success")
