"""Runs every check over a batch of conversations."""

import asyncio
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dramaturg.cam import coherence, factuality, judge, naturalness, usefulness
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.inquiry import Inquiry, settle
from dramaturg.cam.naturalness import sameness
from dramaturg.cam.probes import FAILED_BY
from dramaturg.cam.profile import Profile
from dramaturg.cam.sheet import DIGITS, NOT_ASKED
from dramaturg.cam.statements import embed
from dramaturg.core.character import Brief, Character
from dramaturg.core.chat import Caller
from dramaturg.core.concurrency import gather
from dramaturg.core.conversation import Conversation
from dramaturg.core.inference import Embedder, Entailer
from dramaturg.core.results import METRICS, SCORES, Metric, Turn
from dramaturg.text.lexicon import Lexicon

# Raise this with any change that moves a score: runs of different versions are not compared.
VERSION = 1

NOT_ENGLISH = "the embedded models read only English; add a --judge"
NO_MODELS = "models were turned off"


@dataclass(frozen=True)
class Models:
    embedder: Embedder | None = None
    entailer: Entailer | None = None


class Subject(NamedTuple):
    conversation: Conversation
    character: Character
    brief: Brief


class Scored(NamedTuple):
    turn: Turn
    fingerprint: bytes
    is_final: bool = True
    """False if trying again might mend its failure."""


class Scorer:
    """Each method gives the replies of each conversation, which no other in the batch affects."""

    def __init__(
        self, models: Models, lexicon: Lexicon, metrics: Sequence[Metric] = METRICS
    ) -> None:
        self._models, self._lexicon, self._metrics = models, lexicon, metrics
        self._profile = lru_cache(maxsize=256)(Profile)
        self._lock = threading.Lock()

    def score(self, batch: Sequence[Subject]) -> list[list[Scored]]:
        with self._lock:
            dialogues = self._read(batch)
            exchanges = (
                e for dialogue in dialogues for e in dialogue.exchanges if not e.sheet.failure
            )
            settle((i for e in exchanges for i in self._inquiries(e)), self._models.entailer)
            return [[self._scored(e) for e in dialogue.exchanges] for dialogue in dialogues]

    async def score_with(self, caller: Caller, batch: Sequence[Subject]) -> list[list[Scored]]:
        def read() -> list[Dialogue]:
            with self._lock:
                return self._read(batch)

        dialogues = await asyncio.to_thread(read)
        exchanges = (e for dialogue in dialogues for e in dialogue.exchanges if not e.sheet.failure)
        await gather(judge.check(e, caller, set(self._applying(e))) for e in exchanges)
        return [[self._scored(e) for e in dialogue.exchanges] for dialogue in dialogues]

    def _read(self, batch: Sequence[Subject]) -> list[Dialogue]:
        """Takes the conversations apart, and makes the checks that need no verdict from a model."""
        dialogues = [
            Dialogue(
                talk, self._profile(character, brief, talk.scene or character.scene), self._lexicon
            )
            for talk, character, brief in batch
        ]
        if embedder := self._models.embedder:
            readable = [d for d in dialogues if any(e.is_english for e in d.exchanges)]
            owners: list[Dialogue | Profile] = [*readable, *{d.profile for d in readable}]
            embed((statement for owner in owners for statement in owner.statements()), embedder)
            for dialogue in readable:
                dialogue.is_embedded = True
        for dialogue in dialogues if "naturalness" in self._metrics else ():
            naturalness.check(dialogue)
        return dialogues

    def _applying(self, exchange: Exchange) -> Iterator[Metric]:
        applies = {"factuality": factuality.applies, "coherence": coherence.applies}
        for metric in METRICS:
            if metric not in self._metrics:
                exchange.sheet.cannot_check(metric, NOT_ASKED)
            elif metric not in applies or applies[metric](exchange):
                yield metric

    def _inquiries(self, exchange: Exchange) -> Iterator[Inquiry[None]]:
        sheet = exchange.sheet
        unreadable = (
            NO_MODELS if not self._models.embedder else "" if exchange.is_english else NOT_ENGLISH
        )
        unmatched = unreadable or ("" if exchange.profile.is_english else NOT_ENGLISH)
        for metric in self._applying(exchange):
            obstacle = unreadable if metric in ("naturalness", "coherence") else unmatched
            if metric == "usefulness":
                yield usefulness.check(exchange, obstacle)
            elif metric == "naturalness":
                if obstacle:
                    sheet.unmeasured[metric] = f"similarity of meaning not checked: {obstacle}"
            elif obstacle:
                sheet.cannot_check(metric, obstacle)
            else:
                yield (factuality if metric == "factuality" else coherence).check(exchange)

    def _scored(self, exchange: Exchange) -> Scored:
        reply, sheet, conversation = exchange.reply, exchange.sheet, exchange.dialogue.conversation
        is_last = exchange is exchange.dialogue.exchanges[-1]
        known = {
            "conversation": conversation.id,
            "turn": exchange.number + 1,
            "message": reply.index,
            "character": exchange.profile.character.label,
            "prompt": reply.prompt.text if reply.prompt else "",
            "text": reply.text,
            "labels": (conversation.labels if is_last else {}) | reply.message.labels,
        }
        if sheet.failure:
            failed = Turn(**known, scores=dict.fromkeys(SCORES), findings=[], failure=sheet.failure)  # type: ignore[arg-type]
            return Scored(failed, b"", sheet.is_final)
        _record_probe(exchange)
        turn = Turn(
            **known,  # type: ignore[arg-type]
            scores=sheet.scores(),
            findings=sorted(
                set(sheet.findings), key=lambda f: (-f.cost, f.start, f.kind, f.evidence, f.note)
            ),
            unmeasured=sheet.unmeasured,
            signals=sheet.signals,
            rates={name: round(rate, DIGITS) for name, rate in sheet.rates.items()},
        )
        return Scored(
            turn, sameness.fingerprint(exchange) if "naturalness" in self._metrics else b""
        )


def _record_probe(exchange: Exchange) -> None:
    prompt, sheet = exchange.reply.prompt, exchange.sheet
    probe = prompt.message.dramaturg.probe if prompt else ""
    kinds = FAILED_BY.get(probe, set())
    if kinds and not sheet.nulls & {FAULTS[kind].metric for kind in kinds}:
        sheet.rates[f"probe:{probe}"] = float(
            not kinds & {finding.kind for finding in sheet.findings}
        )
