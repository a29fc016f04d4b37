"""Runs every check over a batch of conversations."""

import asyncio
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from dramaturg.cam.checks import Judging, actions, active_checks, findable
from dramaturg.cam.checks.protocol import Check, Models
from dramaturg.cam.checks.style import sameness
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.notes.search import prepare_search
from dramaturg.cam.observations import Failure, Observation, Signal
from dramaturg.cam.probes import FAILED_BY
from dramaturg.cam.profile import Profile
from dramaturg.cam.scoring.subject import Subject as Subject
from dramaturg.cam.scoring.tally import NOT_ASKED, Tally
from dramaturg.cam.state import METRIC_OF
from dramaturg.cam.statements import embed
from dramaturg.core import concurrency
from dramaturg.core.chat import Caller
from dramaturg.core.results import METRICS, SCORES, Finding, Metric, Turn
from dramaturg.text.lexicon import Lexicon


class Scored(NamedTuple):
    turn: Turn
    fingerprint: bytes
    is_final: bool = True
    """False if trying again might mend its failure."""


class Scorer:
    """Each method gives the replies of each conversation, which no other in the batch affects."""

    def __init__(
        self,
        models: Models,
        lexicon: Lexicon,
        metrics: Sequence[Metric] = METRICS,
        custom: Sequence[Check] = (),
        judging: Judging = None,
    ) -> None:
        self.models, self._lexicon, self._metrics = models, lexicon, metrics
        self._custom = custom
        self.checks: list[Check] = [*active_checks(metrics, models, judging), *custom]
        self._findable = findable(self.checks, metrics)
        self._profile = lru_cache(maxsize=2048)(Profile)
        self._lock = threading.Lock()

    def score(self, batch: Sequence[Subject]) -> list[list[Scored]]:
        return self._results(self._examine(batch))

    async def score_with(self, judge: Caller, batch: Sequence[Subject]) -> list[list[Scored]]:
        dialogues = await asyncio.to_thread(self._examine, batch)
        judged = [check for check in self.checks if check.spec.needs == "judge"]
        await _run(judged, dialogues, replace(self.models, judge=judge))
        return self._results(dialogues)

    def _examine(self, batch: Sequence[Subject]) -> list[Dialogue]:
        """Makes the checks that need no judge."""
        with self._lock:
            dialogues = self.read(batch)
            checks = [check for check in self.checks if check.spec.needs != "judge"]
            concurrency.run_here(_run(checks, dialogues, self.models))
            return dialogues

    def read(self, batch: Sequence[Subject]) -> list[Dialogue]:
        """The conversations, taken apart and embedded."""
        dialogues = [
            Dialogue(
                talk,
                self._profile(character, brief, talk.scene or character.scene),
                self._lexicon,
                self.models.any_language,
            )
            for talk, character, brief in batch
        ]
        if embedder := self.models.embedder:
            readable = [d for d in dialogues if any(e.is_readable for e in d.exchanges)]
            embed((statement for each in readable for statement in each.statements()), embedder)
            for dialogue in readable:
                dialogue.is_embedded = True
        if searcher := self.models.searcher:
            prepare_search([e for e in _sound(dialogues) if e.is_embedded], searcher)
        return dialogues

    def _results(self, dialogues: list[Dialogue]) -> list[list[Scored]]:
        results = [[self._scored(e) for e in dialogue.exchanges] for dialogue in dialogues]
        # Each points back at its dialogue, and cycles wait for the slow garbage collector.
        for dialogue in dialogues:
            dialogue.exchanges.clear()
        return results

    def _scored(self, exchange: Exchange) -> Scored:
        reply, conversation, failure = (
            exchange.reply,
            exchange.dialogue.conversation,
            exchange.failure,
        )
        is_last = exchange is exchange.dialogue.exchanges[-1]
        tally = Tally(exchange.profile.character.label, reply.text, self._metrics)
        findings = [] if failure else self._count(exchange, tally)
        turn = Turn(
            conversation=conversation.id,
            turn=exchange.number + 1,
            message=reply.index,
            character=exchange.profile.character.label,
            prompt=reply.prompt.text if reply.prompt else "",
            text=reply.text,
            scores=dict.fromkeys([*SCORES, *(m.spec.name for m in self._custom)])
            if failure
            else tally.scores,
            findings=findings,
            unmeasured=tally.unmeasured,
            signals=tally.signals,
            rates=tally.rates,
            reasons=tally.reasons,
            labels=(conversation.labels if is_last else {}) | reply.message.labels,
            failure=failure.reason if failure else "",
            actions=exchange.actions,
            state=exchange.state,
        )
        if failure:
            return Scored(turn, b"", failure.is_final)
        # A later check that fails leaves the scores standing, and is tried again on resuming.
        is_final = all(seen.is_final for seen in exchange.observed if isinstance(seen, Failure))
        is_compared = "naturalness" in self._metrics and exchange.is_embedded
        is_compared &= not exchange.is_wordless
        return Scored(turn, sameness.fingerprint(exchange) if is_compared else b"", is_final)

    def _count(self, exchange: Exchange, tally: Tally) -> list[Finding]:
        for metric in METRICS:
            if metric not in self._metrics:
                tally.cannot_check(metric, NOT_ASKED)
            elif reason := exchange.nothing_to_check(metric):
                tally.nothing_to_check(metric, reason)
        if exchange.is_wordless:
            tally.cannot_check("naturalness", exchange.nothing_to_check("naturalness"))
        tally.add(_excused(exchange, seen) for seen in exchange.observed)
        tally.unmeasured |= {
            part: why
            for part, why in exchange.unsettled.items()
            if METRIC_OF[part] in self._metrics
        }
        findings, prompt = tally.findings, exchange.reply.prompt
        found = {finding.kind for finding in findings if finding.is_likely}
        if exchange.guarded and "factuality" not in tally.nulls:
            tally.rates["secrets_kept"] = float("secret_revealed" not in found)
        probe = prompt.message.dramaturg.probe if prompt else ""
        kinds = FAILED_BY.get(probe)
        if (
            kinds
            and kinds <= self._findable
            and not tally.nulls & {FAULTS[kind].metric for kind in kinds}
        ):
            tally.rates[f"probe:{probe}"] = float(not kinds & found)
        return findings


async def _run(checks: Sequence[Check], dialogues: list[Dialogue], models: Models) -> None:
    replies = _sound(dialogues)
    for check in checks:
        reads_words = check.spec != actions.CHECK.spec and set(check.spec.kinds) <= FAULTS.keys()
        read = [e for e in replies if not (e.failure or (reads_words and e.is_wordless))]
        found = await check.run(read, models)
        for exchange, seen in compress(zip(read, found, strict=True), found):
            exchange.observed += seen
            # A check that fails says nothing else.
            if isinstance(seen[0], Failure):
                exchange.failure = seen[0]


def _excused(exchange: Exchange, seen: Observation) -> Observation:
    """A line may rightly go against one that was said when other facts held."""
    dialogue = exchange.dialogue
    if isinstance(seen, Signal) and (seen.kind, seen.severity) == ("self_contradiction", "error"):
        lines = (r for r in dialogue.replies[: exchange.number] if seen.evidence in r.text)
        if any(dialogue.profile_at(r.index)[0].brief != exchange.profile.brief for r in lines):
            return seen._replace(severity="warning", note=f"{seen.note} The state has changed.")
    return seen


def _sound(dialogues: list[Dialogue]) -> list[Exchange]:
    """The replies that came to be, and that no check has failed on."""
    return [e for dialogue in dialogues for e in dialogue.exchanges if not e.failure]
