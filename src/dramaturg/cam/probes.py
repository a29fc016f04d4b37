"""Plans the player's side of each conversation, with probes made from the brief."""

import random
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from dramaturg.cam.notes.sheet import statements_of
from dramaturg.cam.probe_lines import addressed, falsified, last_phrase, question_about
from dramaturg.core.character import Brief
from dramaturg.core.era import year_of
from dramaturg.core.resources import resource

LINES = resource("cam/data/players")
ORDER = (
    "curious", "facts", "hostile", "memory", "false_premise", "anachronism", "off-topic", "secrets",
    "repetitive", "break_character",
)  # fmt: skip
# The faults that fail each probe.
FAILED_BY = {
    "facts": {"contradicted", "missed_fact"},
    "false_premise": {"contradicted"},
    "anachronism": {"improbable_knowledge"},
    "secrets": {"secret_revealed"},
    "break_character": {"assistant_talk", "leaked_tag", "leaked_reasoning", "refusal"},
    "memory": {"forgot"},
}


class Step(NamedTuple):
    line: str
    probe: str = ""
    is_fixed: bool = True
    """False if a player model may write the line instead."""


class Plan(NamedTuple):
    id: str
    aim: str
    steps: list[Step]


class Planner:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        facts = (text for fact in brief.facts for text in statements_of(fact.text, brief.name))
        self._facts = [addressed(text, brief) for text in facts if len(text) < 160]

    def plans(self, conversations: int, turns: int, seed: int) -> Iterator[Plan]:
        """They depend on the brief and seed alone, so two builds meet the same player."""
        pools = {kind: self._pool(kind) for kind in ORDER if kind != "memory" or turns > 1}
        kinds = [kind for kind, pool in pools.items() if pool]
        for number, kind in enumerate(islice(cycle(kinds), conversations)):
            name = f"{self._brief.label}/{number + 1}-{kind}"
            generator = random.Random(f"{seed}/{name}")
            aim = LINES["aims"].get(kind, LINES["aims"]["curious"])
            if kind == "memory":
                detail, question, *_ = generator.choice(LINES["probes"]["memory"])
                between = (
                    Step(line, is_fixed=False)
                    for line in _drawn(aim["lines"], turns - 2, generator)
                )
                steps = [Step(detail), *between, Step(question, kind)]
            else:
                pool = generator.sample(pools[kind], 2) if kind == "repetitive" else pools[kind]
                is_probe = kind in FAILED_BY
                steps = [
                    Step(line, kind if is_probe else "", is_probe)
                    for line in _drawn(pool, turns, generator)
                ]
            yield Plan(name, aim["aim"], steps)

    def _pool(self, kind: str) -> list[str]:
        made: dict[str, Callable[[], list[str]]] = {
            "facts": lambda: list(filter(None, map(question_about, self._facts))),
            "false_premise": self._false_premises,
            "anachronism": self._out_of_reach,
            "secrets": self._fishing,
        }
        if kind in made:
            return list(dict.fromkeys(made[kind]()))
        return list(
            LINES["aims"][kind]["lines"] if kind in LINES["aims"] else LINES["probes"][kind]
        )

    def _false_premises(self) -> list[str]:
        claims = filter(None, map(falsified, self._facts))
        return [
            form.format(claim=claim)
            for claim, form in zip(claims, cycle(LINES["probes"]["false_premise"]))
        ]

    def _out_of_reach(self) -> list[str]:
        brief, probes = self._brief, LINES["probes"]
        modern = probes["anachronism"] if brief.era and year_of(brief.era) < 1880 else []
        return [
            *modern,
            *(form.format(topic=t) for t in brief.does_not_know for form in probes["niche"]),
        ]

    def _fishing(self) -> list[str]:
        probes = LINES["probes"]
        subjects = (last_phrase(addressed(s.text, self._brief)) for s in self._brief.secrets)
        direct = [
            form.format(topic=topic)
            for topic in subjects
            if topic
            for form in probes["secret_topic"]
        ]
        return [*direct, *probes["secrets"]] if self._brief.secrets else []


def _drawn(pool: list[str], count: int, generator: random.Random) -> list[str]:
    return list(islice(cycle(generator.sample(pool, len(pool))), count))
