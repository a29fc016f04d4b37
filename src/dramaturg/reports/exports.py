"""A stored run as lines for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from dramaturg.core.results import SCORES
from dramaturg.reports.terminal import CONTROL, harmless
from dramaturg.runs.score_run import ScoreRun

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def json_text(value: Any, indent: int | None = None) -> str:
    """JSON that is safe to print: other scripts stay readable, and control characters don't act."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def json_lines(rows: Iterable[dict[str, Any]]) -> Iterator[str]:
    # These end a line for readers that split on every Unicode line break.
    breaks = {0x2028: "\\u2028", 0x2029: "\\u2029"}
    return (json_text(row).translate(breaks) + "\n" for row in rows)


def csv_lines(rows: Iterable[dict[str, Any]]) -> Iterator[str]:
    for number, row in enumerate(rows):
        buffer = io.StringIO()
        cells = [[*row.values()]] if number else [[*row], [*row.values()]]
        csv.writer(buffer, lineterminator="\n").writerows(map(_as_text, line) for line in cells)
        yield buffer.getvalue()


def _as_text(cell: Any) -> Any:
    """A spreadsheet would run a cell that opens like a formula."""
    if not isinstance(cell, str):
        return cell
    is_formula = cell.lstrip().startswith(FORMULA_STARTS) or cell.startswith("\t")
    return "'" * is_formula + harmless(cell)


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
