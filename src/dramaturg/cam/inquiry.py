"""Lets a check read top to bottom for one reply, while the model sees large batches.

A check is a generator: it yields the pairs that it wants judged and is sent their relations.
"""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar, cast

from dramaturg.core.inference import Entailer, Pair, Relation

Result = TypeVar("Result")
Inquiry = Generator[Sequence[Pair], list[Relation], Result]


def ask(premise: str, hypothesis: str) -> Inquiry[Relation]:
    [relation] = yield [Pair(premise, hypothesis)]
    return relation


def together(inquiries: Iterable[Inquiry[Result]]) -> Inquiry[list[Result]]:
    """Advances several inquiries in step, and gives their results in order."""
    running = dict(enumerate(inquiries))
    results: dict[int, Result] = {}
    answers: dict[int, list[Relation]] = {}
    while True:
        asked = {}
        for index, inquiry in running.items():
            try:
                asked[index] = inquiry.send(answers[index]) if answers else next(inquiry)
            except StopIteration as finished:
                results[index] = finished.value
        if not asked:
            return [results[index] for index in sorted(results)]
        relations = iter((yield [pair for pairs in asked.values() for pair in pairs]))
        answers = {index: [next(relations) for _ in pairs] for index, pairs in asked.items()}
        running = {index: running[index] for index in asked}


def settle(inquiries: Iterable[Inquiry[None]], entailer: Entailer | None) -> None:
    known: dict[Pair, Relation] = {}
    rounds = together(inquiries)
    with suppress(StopIteration):
        pairs = next(rounds)
        while True:
            if new := [pair for pair in dict.fromkeys(pairs) if pair not in known]:
                assert entailer, "a check asked for a model that it was told is off"
                known |= zip(new, entailer.relate(new), strict=True)
            pairs = rounds.send([known[pair] for pair in pairs])


def without_model(inquiry: Inquiry[Result]) -> Result | None:
    """Its result, if it has no need to ask."""
    try:
        next(inquiry)
    except StopIteration as finished:
        return cast(Result, finished.value)
    return None
