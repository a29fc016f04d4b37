"""Rates an answer with no judge: the checker reads it against the item's statement."""

from collections.abc import Sequence
from statistics import fmean

from dramaturg.core.inference import Entailer, Pair


def pair_of(question: str, answer: str, statement: str) -> Pair:
    """The checker was trained on this wording, so a change to it needs new weights."""
    return Pair(f"Player: {question} Sam: {answer}", f"Sam would say: {statement}")


def agreements(entailer: Entailer, asked: Sequence[tuple[str, str, Sequence[str]]]) -> list[float]:
    """From 0 to 1, for each question and answer with its statement, or with two opposite ones."""
    pairs = [pair_of(question, answer, one) for question, answer, sides in asked for one in sides]
    leanings = iter(each.entails - each.contradicts for each in entailer.relate(pairs))
    return [
        (1 + fmean(sign * next(leanings) for sign in (1, -1)[: len(sides)])) / 2
        for *_, sides in asked
    ]
