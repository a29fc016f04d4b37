"""What the accepted file does to a run: its findings stay in view, and count against nothing."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.summary import PlacedFinding
from dramaturg.cam.scoring.tally import cam_score, metric_score
from dramaturg.core.accepted import PLAYTEST, Accepted, AcceptedFinding
from dramaturg.core.results import METRICS, Turn

# A least confidence may excuse any number of findings, and only so many of those are listed.
MOST_UNSURE = 50


def marked(turn: Turn, accepted: Accepted) -> Turn:
    if not any(map(accepted.excuse, turn.findings)):
        return turn
    return replace(turn, findings=[replace(f, accepted=accepted.excuse(f)) for f in turn.findings])


def forgiven(turn: Turn) -> Turn:
    """A marked turn as it would be without its accepted findings."""
    excused = [finding for finding in turn.findings if finding.accepted]
    if not excused:
        return turn
    kept = [finding for finding in turn.findings if not finding.accepted]
    signals, scores = {k: s for k, s in turn.signals.items() if k in FAULTS}, dict(turn.scores)
    for kind in {finding.kind for finding in excused} & FAULTS.keys():
        signals[kind] = (
            max((f.cost for f in kept if f.kind == kind), default=0) / FAULTS[kind].weight
        )
    for metric in {finding.metric for finding in excused}:
        if metric == "usefulness":
            # Every broken hint, exact or not, has a share in this one signal.
            is_clean = not any(f.cost and f.metric == metric for f in kept)
            signals["off_brief"] = 0 if is_clean else turn.signals.get("off_brief", 0)
        if scores[metric] is not None:
            scores[metric] = metric_score(metric, signals) if metric in METRICS else 1
    if scores["cam"] is not None:
        scores["cam"] = cam_score(scores, signals)
    return replace(turn, scores=scores, signals=signals, findings=kept)


class Excused:
    """The accepted findings of a run, gathered as its marked turns go by."""

    def __init__(self, accepted: Accepted, findable: Collection[str] | None) -> None:
        self._accepted, self._findable = accepted, findable
        self.count = 0
        self._named: dict[str, PlacedFinding] = {}
        self._unsure: list[PlacedFinding] = []

    def watching(self, conversations: Iterable[list[Turn]]) -> Iterator[list[Turn]]:
        for turns in conversations:
            for turn in turns if self._accepted else ():
                self._add(turn)
            yield turns

    def _add(self, turn: Turn) -> None:
        for finding in (finding for finding in turn.findings if finding.accepted):
            self.count += 1
            problem = PlacedFinding(turn.conversation, turn.turn, turn.character, finding)
            if finding.id in self._accepted.by_id:
                self._named.setdefault(finding.id, problem)
            elif len(self._unsure) < MOST_UNSURE:
                self._unsure.append(problem)

    @property
    def findings(self) -> list[PlacedFinding]:
        """Where each entry first matched, then some that were under a least confidence."""
        return [*self._named.values(), *self._unsure]

    @property
    def unmatched(self) -> list[AcceptedFinding]:
        entries = self._accepted.by_id.values()
        return [e for e in entries if e.id not in self._named and self.could_find(e)]

    def could_find(self, entry: AcceptedFinding) -> bool:
        """A run with fewer checks says nothing of an entry that another check found."""
        if self._findable is None or not entry.kind:
            return entry.kind != PLAYTEST
        return entry.kind.lower() in map(str.lower, self._findable)

    def to_dict(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "findings": [*map(asdict, self.findings)],
            "unmatched": [entry.model_dump() for entry in self.unmatched],
        }
