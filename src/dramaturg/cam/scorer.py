"""Runs every check over a batch of conversations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dramaturg.cam import coherence, factuality, naturalness, usefulness
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.inquiry import Inquiry, settle
from dramaturg.cam.lexicon import Lexicon
from dramaturg.cam.naturalness import sameness
from dramaturg.cam.profile import Profile
from dramaturg.cam.sheet import DIGITS
from dramaturg.cam.statements import embed
from dramaturg.core.character import Character, Scene
from dramaturg.core.conversation import Conversation
from dramaturg.core.inference import Embedder, Entailer
from dramaturg.core.results import METRICS, Metric, Turn

# Raise this with any change that moves a score: runs of different versions are not compared.
VERSION = 1

NOT_ENGLISH = "the embedded models read only English"
NO_MODELS = "models were turned off"


@dataclass(frozen=True)
class Models:
    embedder: Embedder
    entailer: Entailer


class Scored(NamedTuple):
    turn: Turn
    fingerprint: bytes


class Scorer:
    def __init__(
        self, models: Models | None, lexicon: Lexicon, metrics: Sequence[Metric] = METRICS
    ) -> None:
        self._models, self._lexicon, self._metrics = models, lexicon, metrics
        self._profile = lru_cache(maxsize=1024)(self._new_profile)

    def score(self, batch: Sequence[tuple[Conversation, Character]]) -> list[list[Scored]]:
        """The scored replies of each conversation, which do not depend on the rest of the batch."""
        dialogues = [
            Dialogue(talk, self._profile(character, talk.scene or character.scene), self._lexicon)
            for talk, character in batch
        ]
        readable = [d for d in dialogues if any(not self._unreadable(e) for e in d.exchanges)]
        if self._models:
            owners: list[Dialogue | Profile] = [*readable, *{d.profile for d in readable}]
            embed((s for owner in owners for s in owner.statements()), self._models.embedder)
        if "naturalness" in self._metrics:
            for dialogue in dialogues:
                naturalness.check_text(dialogue)
            for dialogue in readable:
                sameness.check_within(dialogue)
        inquiries = (i for d in dialogues for e in d.exchanges for i in self._inquiries(e))
        settle(inquiries, self._models.entailer if self._models else None)
        return [[self._scored(exchange) for exchange in d.exchanges] for d in dialogues]

    def _new_profile(self, character: Character, scene: Scene | None) -> Profile:
        return Profile(character, draw_brief(character, self._lexicon), scene)

    def _unreadable(self, exchange: Exchange) -> str:
        return NO_MODELS if not self._models else "" if exchange.is_english else NOT_ENGLISH

    def _inquiries(self, exchange: Exchange) -> Iterator[Inquiry[None]]:
        sheet, unreadable = exchange.sheet, self._unreadable(exchange)
        unmatched = unreadable or ("" if exchange.profile.is_english else NOT_ENGLISH)
        for metric in METRICS:
            if metric not in self._metrics:
                sheet.cannot_check(metric, "not asked for")
        if "naturalness" in self._metrics and unreadable:
            sheet.unmeasured["naturalness"] = f"similarity of meaning not checked: {unreadable}"
        if "usefulness" in self._metrics:
            yield usefulness.check(exchange, unmatched)
        if "factuality" in self._metrics and factuality.applies(exchange):
            if unmatched:
                sheet.cannot_check("factuality", unmatched)
            else:
                yield factuality.check(exchange)
        if "coherence" in self._metrics and coherence.applies(exchange):
            if unreadable:
                sheet.cannot_check("coherence", unreadable)
            else:
                yield coherence.check(exchange)

    def _scored(self, exchange: Exchange) -> Scored:
        reply, sheet, conversation = exchange.reply, exchange.sheet, exchange.dialogue.conversation
        is_last = exchange is exchange.dialogue.exchanges[-1]
        turn = Turn(
            conversation=conversation.id,
            turn=exchange.number + 1,
            message=reply.index,
            character=exchange.profile.character.name,
            prompt=reply.prompt.text if reply.prompt else "",
            text=reply.text,
            scores=sheet.scores(),
            findings=sorted(
                set(sheet.findings), key=lambda f: (-f.cost, f.start, f.kind, f.evidence, f.note)
            ),
            unmeasured=sheet.unmeasured,
            signals=sheet.signals,
            rates={name: round(rate, DIGITS) for name, rate in sheet.rates.items()},
            labels=(conversation.labels if is_last else {}) | reply.message.labels,
        )
        is_compared = "naturalness" in self._metrics and not self._unreadable(exchange)
        return Scored(turn, sameness.fingerprint(exchange) if is_compared else b"")
