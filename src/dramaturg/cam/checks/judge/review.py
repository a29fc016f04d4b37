"""A served judge reviews the reply as a whole, and quotes what it objects to."""

from functools import lru_cache

from pydantic import BaseModel

from dramaturg.cam.checks.judge.case import Assessment, Case, Opinion
from dramaturg.cam.faults import FAULTS
from dramaturg.converse.structured import ask_for, choice, list_of, shape, text
from dramaturg.core.chat import Caller

RATED = ("naturalness", "coherence")
PROBLEMS = (
    "assistant_talk", "speaks_for_player", "secret_revealed", "improbable_knowledge",
    "self_contradiction", "forgot", "ignored_question", "left_storyline",
)  # fmt: skip


@lru_cache(maxsize=256)
def _form(hints: int, facts: int, metrics: frozenset[str]) -> type[BaseModel]:
    """The evidence comes before the ratings, so that they can rest on it."""
    quote = text(200)
    fields = {}
    if facts:
        verdict = choice("mentioned", "contradicted", "builds_on", "missed")
        fact = choice(*(f"F{number + 1}" for number in range(facts)))
        fields["facts"] = list_of(shape({"fact": fact, "verdict": verdict, "quote": quote}), facts)
    hint = shape(
        {"verdict": choice("followed", "not_shown", "broken", "not_applicable"), "quote": quote}
    )
    fields |= {f"H{number + 1}": hint for number in range(hints)}
    if kinds := [kind for kind in PROBLEMS if FAULTS[kind].metric in metrics]:
        fields["problems"] = list_of(
            shape({"kind": choice(*kinds), "quote": quote, "against": quote, "why": text(200)}), 6
        )
    fields["reason"] = text(300)
    return shape(fields | {metric: choice(1, 2, 3, 4, 5) for metric in RATED if metric in metrics})


async def assess(case: Case, judge: Caller) -> Assessment:
    form = _form(len(case.hints), len(case.facts), frozenset(case.metrics))
    found = (await ask_for(judge, form, case.messages, case.sample)).fields
    return Assessment(
        ratings={metric: found[metric] for metric in RATED if metric in found},
        reason=found["reason"],
        hints={key: Opinion({found[key]["verdict"]: 1}, found[key]["quote"]) for key in case.hints},
        facts=[
            (case.facts[int(entry["fact"][1:]) - 1], Opinion({entry["verdict"]: 1}, entry["quote"]))
            for entry in found.get("facts", ())
        ],
        problems=[
            Opinion({p["kind"]: 1}, p["quote"], p["why"], p["against"])
            for p in found.get("problems", ())
        ],
    )
