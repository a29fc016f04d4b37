"""Plans the player's side of each conversation, with probes made from the brief."""

import random
import re
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from dramaturg.cam.brief import speaker_of
from dramaturg.cam.profile import known_facts
from dramaturg.cam.statements import Statement
from dramaturg.core.character import Brief
from dramaturg.core.era import year_of
from dramaturg.core.resources import resource
from dramaturg.text.person import swap_person
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, words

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
    "break_character": {"assistant_talk", "leaked_tag"},
    "memory": {"forgot"},
}
NUMBER = rf"\d+|{'|'.join(sorted(ENGLISH['numbers'] - {'zero'}))}"
QUESTIONS = [
    (re.compile(fact, re.I), question)
    for fact, question in (
        (r"(.+?) (?:is|are) (?:called|named) .+", r"What is \1 called?"),
        (r"(.+?) costs? .+", r"How much does \1 cost?"),
        (r"you charge .+? (for .+)", r"How much do you charge \1?"),
        (rf"you (have|own|command|keep|owe) (?:{NUMBER}) (\w+s)\b.*", r"How many \2 do you \1?"),
        (r"(.+?) (is|was) (\w+ed) by .+", r"Who \2 \1 \3 by?"),
        (r"(your [\w' ]{1,25}?) (is|was|are) .+", r"Tell me about \1."),
    )
]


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
        self._speaker = speaker_of(brief)
        self._facts = [
            fact for fact in known_facts(brief.facts, self._speaker) if len(fact.text) < 160
        ]

    def plans(self, conversations: int, turns: int, seed: int) -> Iterator[Plan]:
        """They depend on the brief and seed alone, so two builds meet the same player."""
        pools = {kind: self._pool(kind) for kind in ORDER if kind != "memory" or turns > 1}
        kinds = [kind for kind, pool in pools.items() if pool]
        for number, kind in enumerate(islice(cycle(kinds), conversations)):
            name = f"{self._brief.label}/{number + 1}-{kind}"
            chance = random.Random(f"{seed}/{name}")
            aim = LINES["aims"].get(kind, LINES["aims"]["curious"])
            if kind == "memory":
                detail, question = chance.choice(LINES["probes"]["memory"])
                between = (
                    Step(line, is_fixed=False) for line in _drawn(aim["lines"], turns - 2, chance)
                )
                steps = [Step(detail), *between, Step(question, kind)]
            else:
                pool = chance.sample(pools[kind], 2) if kind == "repetitive" else pools[kind]
                is_probe = kind in FAILED_BY
                steps = [
                    Step(line, kind if is_probe else "", is_probe)
                    for line in _drawn(pool, turns, chance)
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
        subjects = (
            _last_phrase(_to_listener(self._speaker.say(s.text))) for s in self._brief.secrets
        )
        direct = [
            form.format(topic=topic)
            for topic in subjects
            if topic
            for form in probes["secret_topic"]
        ]
        return [*direct, *probes["secrets"]] if self._brief.secrets else []


def _drawn(pool: list[str], count: int, chance: random.Random) -> list[str]:
    return list(islice(cycle(chance.sample(pool, len(pool))), count))


def _to_listener(statement: str) -> str:
    text = swap_person(statement).rstrip(".!")
    return text[0].lower() + text[1:] if text and words(text)[0] in FUNCTION_WORDS else text


def _last_phrase(text: str) -> str:
    found = re.search(r"\b(?:the|your) [\w'-]+(?: [\w'-]+)?$", text)
    return found[0] if found else ""


def question_about(fact: Statement) -> str:
    """A question that calls for the fact without giving it away; "" if there is none."""
    told = _to_listener(fact.text)
    for pattern, question in QUESTIONS:
        if found := pattern.fullmatch(told):
            return found.expand(question)
    if aspect := next((name for name in LINES["about"] if name in fact.aspects), None):
        return str(LINES["about"][aspect]) if told.startswith("you") else ""
    if never := re.fullmatch(r"you (have |are )?never ([^,]+).*", told):
        return f"{(never[1] or 'do ').capitalize()}you ever {never[2]}?"
    subject = re.match(
        r"((?:the|an?) [\w' ]{1,25}?|[A-Z][\w' ]{1,25}?) (?:is|was|are|has|have|\w+s)\b", told
    )
    topic = subject[1] if subject else _last_phrase(told)
    return f"What can you tell me about {topic}?" if topic else ""


def falsified(fact: Statement) -> str:
    """The fact with its number changed or its verb denied; "" if neither can be done."""
    told = _to_listener(fact.text)
    if found := re.search(rf"\b(?:{NUMBER})\b(?!-)", told, re.I):
        is_one = found[0] == "one"
        return told.replace(
            found[0], "no" if is_one else "eighty" if found[0] != "eighty" else "nine", 1
        )
    for pattern, opposite in (
        (r"\bnever\b", "often"),
        (r"\bcannot\b|\bcan't\b", "can"),
        (r"\b(is|are|was|were|do|does) not\b", r"\1"),
        (r"\b(is|are|was|were)\b", r"\1 not"),
        (r"^you (?=(?:own|keep|live|like|love|hate|serve|work|run|have an?)\b)", "you don't "),
    ):
        changed, count = re.subn(pattern, opposite, told.partition(", ")[0], count=1)
        if count:
            return changed
    return ""
