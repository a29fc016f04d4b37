"""A comparison as a page, with its Markdown and JUnit beside it."""

import os
import shlex
from collections import defaultdict
from urllib.parse import quote

from dramaturg.gate.comparison import Change
from dramaturg.reports import compare_exports, compare_text
from dramaturg.reports.files import write_page
from dramaturg.reports.page import render
from dramaturg.runs.comparison import Comparison
from dramaturg.runs.store import REPORT_FILE

SHOWN_CHARACTERS = 500
SHOWN_NOTES = 500


def write(c: Comparison) -> None:
    assert c.folder
    rows: dict[str | None, dict[str, Change]] = defaultdict(dict)
    worse = {change.character for change in c.worse}
    for change in sorted(c.changes, key=lambda e: (e.character not in worse, e.change.value)):
        rows[change.character][change.metric] = change
    drops = compare_text.drops(c)
    named = {change.subject for change in drops}
    others = [e for e in (*c.overall, *c.changes) if c.lines_of(e) and e.subject not in named]
    others.sort(key=lambda change: (change.character is not None, change.change.value))
    page = render(
        "comparison.html",
        c=c,
        words=compare_text,
        drops=drops,
        others=others,
        anchors={e.subject: f"change-{n}" for n, e in enumerate([*drops, *others], 1)},
        notes=c.broken_notes[:SHOWN_NOTES],
        errors=_errors(c),
        after_in_shell=shlex.quote(str(c.runs[1])),
        metrics=list(dict.fromkeys(change.metric for change in (*c.overall, *c.changes))),
        rows=list(rows.items())[:SHOWN_CHARACTERS],
        left_out=max(0, len(rows) - SHOWN_CHARACTERS),
        reports=[f"./{quote(os.path.relpath(run / REPORT_FILE, c.folder))}" for run in c.runs],
    )
    beside = {
        "comparison.md": compare_exports.markdown(c),
        "comparison.xml": compare_exports.junit(c),
    }
    write_page(c.folder / compare_text.PAGE_FILE, page, beside)


def _errors(c: Comparison) -> dict[str | None, list[int]]:
    """Each character's errors before and after, and the cast's under None."""
    counts: dict[str | None, list[int]] = {}
    for note in c.broken_notes:
        for name in (None, note.key.character):
            was, now = counts.get(name, (0, 0))
            counts[name] = [was + len(note.before), now + len(note.after)]
    return counts
