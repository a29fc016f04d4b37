"""Reads two runs as observations to compare, and finds the lines behind a change."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from dramaturg.cam.scoring.summary import mean_values, summarise
from dramaturg.core.displayed import Displayed
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.core.results import Finding, Turn
from dramaturg.gate.comparison import Change, Observation, Verdict, suspects
from dramaturg.gate.coverage import unread
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

SHOWN_LINES = 3


@dataclass(frozen=True)
class Line:
    prompt: str
    text: str
    score: float
    faults: list[Finding]


@dataclass(frozen=True)
class Example:
    """A line from AFTER, beside BEFORE's answer to the same prompt if there is one."""

    conversation: str
    before: Line | None
    after: Line


class Side(NamedTuple):
    observations: list[Observation]
    failures: dict[str, tuple[int, int]]
    """For each character, the replies that failed and all its replies."""
    standards: dict[str, set[str]]
    """For each character, digests of what it was checked against."""
    unread: Sequence[str] = ()
    """What went unchecked in too many of a character's replies."""


@dataclass(frozen=True)
class Comparison(Displayed):
    verdict: Verdict
    overall: list[Change]
    changes: list[Change]
    examples: dict[tuple[str | None, str], list[Example]]
    problems: list[str]
    """What makes the two runs unfit to pass, whatever the scores say."""
    margin: float
    runs: tuple[Path, Path]
    signature: dict[str, Any]
    notes: dict[str, int] = field(default_factory=dict)
    folder: Path | None = None

    @property
    def worse(self) -> list[Change]:
        return sorted(
            (c for c in self.changes if c.verdict == "worse"), key=lambda c: c.change.value
        )

    @property
    def gate_failed(self) -> bool:
        return self.verdict == "worse" or bool(self.problems)

    @property
    def more_conversations(self) -> int | None:
        """About how many more, on each side and over the whole cast, would settle it."""
        open_questions = [*(self.overall or self.changes), *suspects(self.changes, self.margin)]
        needs = (change.more_conversations or 0 for change in open_questions)
        return max(needs, default=0) or None if self.verdict == "inconclusive" else None

    def to_dict(self) -> dict[str, Any]:
        def with_lines(change: Change) -> dict[str, Any]:
            return asdict(change) | {
                "lines": [*map(asdict, self.examples.get((change.character, change.metric), ()))]
            }

        return {
            "verdict": self.verdict,
            "worse": [*map(with_lines, self.worse)],
            "more_conversations": self.more_conversations,
            "problems": self.problems,
            "overall": [*map(with_lines, self.overall)],
            "changes": [*map(asdict, self.changes)],
            "margin": self.margin,
            "notes": self.notes,
            "signature": self.signature,
            "report": self.folder and str(self.folder / "comparison.html"),
        }


def cam_side(store: Store) -> Side:
    side, turns = Side([], {}, {}), Turns(store)
    for position, (conversation, character, _) in Transcripts(store).all():
        scored = turns.of(position)
        said = [
            " ".join(m.content.casefold().split())
            for m in conversation.messages
            if m.role == "user"
        ]
        means = mean_values(turn.scores for turn in scored)
        side.observations.append(Observation(character.label, digest(said), conversation.id, means))
        failed, total = side.failures.get(character.label, (0, 0))
        side.failures[character.label] = (
            failed + sum(bool(t.failure) for t in scored),
            total + len(scored),
        )
    for character, brief in Transcripts(store).roles():
        side.standards.setdefault(character.label, set()).add(digest(brief.data()))
    _, cast, _ = summarise(turns.by_conversation())
    return side._replace(unread=[f"for {c.name}, {why}" for c in cast if (why := unread(c))])


def cam_examples(
    stores: tuple[Store, Store],
    pairs: list[tuple[Observation | None, Observation | None]],
    change: Change,
) -> list[Example]:
    """The replies that fell furthest, from the conversations that fell furthest."""
    metric = change.metric

    def turns_of(side: int, observation: Observation | None) -> dict[int, Line]:
        if observation is None:
            return {}
        position, _ = Transcripts(stores[side]).named(observation.id)
        return dict(_lines(Turns(stores[side]).of(position), metric))

    relevant = [
        (old, new)
        for old, new in pairs
        if new and metric in new.scores and change.character in (None, new.character)
    ]
    relevant.sort(
        key=lambda pair: (
            pair[1].scores[metric]
            - (pair[0].scores.get(metric, change.before) if pair[0] else change.before)
        )
    )
    found = []
    for old, new in relevant[: 2 * SHOWN_LINES]:
        earlier = turns_of(0, old)
        found += [
            Example(new.id, earlier.get(number), line) for number, line in turns_of(1, new).items()
        ]
    found.sort(key=lambda e: e.after.score - (e.before.score if e.before else change.before))
    return found[:SHOWN_LINES]


def _lines(turns: list[Turn], metric: str) -> Iterator[tuple[int, Line]]:
    for number, turn in enumerate(turns):
        if (score := turn.scores[metric]) is not None:
            faults = [f for f in turn.findings if f.cost and metric in ("cam", f.metric)]
            yield number, Line(turn.prompt, turn.text, score, faults)


def _judges(before: Store, after: Store) -> list[dict[str, str]]:
    """What a judge's name stood for in each run, where both runs know."""
    old, new = (
        {
            "the model that answered as the judge": ", ".join(
                CallLog(store).served_by().get("judge", ())
            ),
            "the judge's function": "".join(
                model.code for model in Provenance.load(store).models if model.role == "judge"
            ),
        }
        for store in (before, after)
    )
    return [{key: side[key] for key in side if old[key] and new[key]} for side in (old, new)]


def check_comparable(before: Store, after: Store) -> None:
    old, new = (store.get("settings") for store in (before, after))
    kinds = [{"play": "score"}.get(settings["kind"], settings["kind"]) for settings in (old, new)]
    if kinds[0] != kinds[1] or kinds[0] not in ("score", "interview"):
        raise InputError(
            f"compare takes two runs of score or play, or two interviews; not {old['kind']} "
            f"and {new['kind']}."
        )
    old, new = old["signature"], new["signature"]
    if old == new:
        old, new = _judges(before, after)
    if differing := sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key)):
        shown = "; ".join(
            f"{key} is {old.get(key, 'none')} and {new.get(key, 'none')}" for key in differing
        )
        again = "score RUN" if kinds[0] == "score" else "interview --answers RUN"
        raise InputError(
            f"These runs were not scored alike: {shown}. Rescore both with the same options, which "
            f"holds no new conversation: dramaturg {again} [--judge MODEL] --out NEW"
        )
