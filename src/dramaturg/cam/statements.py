"""Statements, and how to find and compare those that are about the same thing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from dramaturg.cam.inquiry import Inquiry, ask
from dramaturg.core.inference import Embedder, Vectors
from dramaturg.core.resources import resource
from dramaturg.text.utterance import Span
from dramaturg.text.words import fold, topics

# Under this similarity two statements are about different things, and are not compared:
# entailment models call one such pair in ten a contradiction.
RELATED = 0.35
CLOSE = 0.55
# Similarity added for each content word in common, which embeddings undervalue in names.
SHARED_WORD = 0.05
SHARED_ASPECT = 0.2
DOUBTFUL = 0.3
DENIAL = re.compile(r"\b(?:not\b|never|no (?=\w)|cannot)|n['’]t\b", re.I)
ASPECTS = {name: re.compile(cue) for name, cue in resource("cam/data/profiles")["aspects"].items()}


@dataclass(eq=False)
class Statement:
    text: str
    source: str = ""
    """The wording to show a writer."""
    vector: Vectors = field(init=False, repr=False)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics(self.text)

    @cached_property
    def aspects(self) -> frozenset[str]:
        text = fold(self.text)
        return frozenset(name for name, cue in ASPECTS.items() if cue.search(text))

    @property
    def in_context(self) -> str:
        return self.text


@dataclass(eq=False, kw_only=True)
class Claim(Statement):
    """Something that a line asserts."""

    span: Span
    line: int
    question: Statement | None = None
    """What it answers, if it cannot be understood without that."""

    @property
    def in_context(self) -> str:
        return f"{self.question.text} {self.text}" if self.question else self.text


def embed(statements: Iterable[Statement], embedder: Embedder) -> None:
    waiting = [statement for statement in statements if not hasattr(statement, "vector")]
    texts = list({statement.text for statement in waiting})
    vectors = dict(zip(texts, embedder.embed(texts), strict=True)) if texts else {}
    for statement in waiting:
        statement.vector = vectors[statement.text]


Kind = TypeVar("Kind", bound=Statement)


class Index(Generic[Kind]):
    """Statements that can be searched once they are embedded."""

    # Shared words and aspects only reorder the statements that are nearest as embeddings.
    SHORTLIST = 16

    def __init__(self, statements: Sequence[Kind]) -> None:
        self.statements = statements

    @cached_property
    def _matrix(self) -> Vectors:
        return np.array([statement.vector for statement in self.statements])

    def nearest(
        self, query: Statement, count: int, least: float = RELATED, stop: int | None = None
    ) -> list[tuple[Kind, float]]:
        """The statements before `stop` that are most like the query, with their similarity."""
        if not self.statements or stop == 0:
            return []
        similarity = self._matrix[:stop] @ query.vector
        shortlist = np.arange(len(similarity))
        if len(similarity) > self.SHORTLIST:
            cut = np.partition(similarity, -self.SHORTLIST)[-self.SHORTLIST]
            shortlist = np.flatnonzero(similarity >= cut)
        ranked = {}
        for index in shortlist.tolist():
            statement = self.statements[index]
            bonus = SHARED_WORD * min(3, len(statement.topics & query.topics))
            bonus += SHARED_ASPECT * bool(statement.aspects & query.aspects)
            ranked[statement.text] = (statement, float(similarity[index]) + bonus)
        best = sorted(ranked.values(), key=lambda entry: -entry[1])[:count]
        return [entry for entry in best if entry[1] >= least]

    def touched_by(self, claim: Claim, stop: int | None = None) -> list[tuple[Kind, float]]:
        """What a claim is about: its nearest statement, and the next if that is as near."""
        found = self.nearest(claim, 2, stop=stop)
        found = [entry for entry in found if entry[1] >= found[0][1] - 0.1]
        if claim.question:
            asked = self.nearest(claim.question, 1, CLOSE - 0.1, stop)
            found = asked + [entry for entry in found if not asked or entry[0] is not asked[0][0]]
        return found


class Comparison(NamedTuple):
    supported: float
    """How surely the claim follows from the known statement."""
    conveys: float
    """How surely the known statement follows from the claim."""
    contradicts: float


def compare(
    known: Statement, claim: Claim, similarity: float, agreement: bool
) -> Inquiry[Comparison]:
    """A real contradiction shows in both directions; the model's false alarms seldom do."""
    forward = yield from ask(known.in_context, claim.in_context)
    unsettled = agreement and forward.entails < 0.5 and (similarity >= CLOSE or claim.question)
    if forward.contradicts < DOUBTFUL and not unsettled:
        return Comparison(forward.entails, 0, forward.contradicts**2)
    backward = yield from ask(claim.in_context, known.in_context)
    contradicts = forward.contradicts * backward.contradicts
    return Comparison(forward.entails, backward.entails, contradicts * _credence(known, claim))


def _credence(known: Statement, claim: Claim) -> float:
    """Low for the two kinds of pair that the model calls contradictions out of habit."""
    both_deny = all(DENIAL.search(statement.text) for statement in (known, claim))
    if both_deny and not known.topics & claim.topics:
        return 0.2
    subjects = {statement.text.partition(" ")[0].lower() for statement in (known, claim)}
    return 0.2 if subjects & {"i", "my", "i'm"} and subjects & {"you", "your", "you're"} else 1
