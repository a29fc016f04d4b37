"""The rows that a run of CAM exports."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from dramaturg.core.results import SCORES
from dramaturg.runs.score_run import ScoreRun


def turn_rows(run: ScoreRun) -> Iterator[dict[str, Any]]:
    return (asdict(turn) for turn in run.each_turn())


def conversation_rows(run: ScoreRun) -> Iterator[dict[str, Any]]:
    return (asdict(summary) | {"signature": run.signature} for summary in run.each_conversation())


def table_rows(run: ScoreRun) -> Iterator[dict[str, Any]]:
    for turn in run.each_turn():
        faults = [finding for finding in turn.findings if finding.cost]
        yield {
            "conversation": turn.conversation,
            "turn": turn.turn,
            "character": turn.character,
            "prompt": turn.prompt,
            "text": turn.text,
            **{name: turn.scores[name] for name in SCORES},
            "faults": "; ".join(dict.fromkeys(fault.kind for fault in faults)),
            "findings": "\n".join(
                f"{f.kind}: “{f.quote}” {f.note} {f.evidence}".strip() for f in faults
            ),
        }
