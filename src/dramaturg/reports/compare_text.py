"""The words of a comparison, which the terminal, the page, Markdown and JUnit share."""

from collections.abc import Iterator

from dramaturg.gate.broken_notes import NoteComparison
from dramaturg.gate.comparison import Change
from dramaturg.reports.labels import counted, explanation, interval, kind_title
from dramaturg.runs.compared_lines import ComparedLine, Example
from dramaturg.runs.comparison import Comparison

PAGE_FILE = "comparison.html"
STATUSES = {
    "newly_broken": "Newly broken",
    "mended": "Mended",
    "still_broken": "Still broken",
    "not_asked_again": "Gone, but not asked again",
    "accepted": "Accepted",
}
MEASURES = {
    "score": "",
    "error_free": ", share of replies with no error",
    "closeness": ", closeness to the target",
    "rating": ", rating (it has no target, so any move is worse)",
}
SHOWN_FAULTS = 2


def headline(c: Comparison) -> str:
    if c.verdict == "worse":
        names = {change.character for change in c.worse}
        return f"Worse: {counted(len(names), 'character')}" if names else "Worse, across the cast"
    if c.problems:
        return "Failed: the runs cannot be compared in full"
    if c.gate_failed:
        is_new = c.fail_on_new and c.new_errors
        return (
            f"Failed: {counted(c.new_errors, 'new error') if is_new else 'AFTER misses its limit'}"
        )
    if c.verdict == "inconclusive":
        return _unsettled(c)
    verdict = "Better" if c.verdict == "better" else f"The same, within {c.margin:g}"
    return f"{verdict}, with {counted(c.new_errors, 'new error')}" if c.new_errors else verdict


def _unsettled(c: Comparison) -> str:
    for change in c.may_be_worse[:1]:
        return f"{change.character} may be worse on {change.metric}{_would_tell(change)}"
    if any(change.verdict == "accepted" for change in (*c.overall, *c.changes, *c.error_rates)):
        return "Worse only by accepted findings"
    if c.new_errors > sum(len(note.gone) for note in c.broken_notes):
        return f"{counted(c.new_errors, 'new error')}; too few to rule out chance"
    if more := c.more_conversations:
        return f"Inconclusive: about {_more(more, c.changes[0])} a side would settle it"
    return "Inconclusive"


def _would_tell(change: Change) -> str:
    more = change.more_conversations
    return f"; about {_more(more, change)} would tell" if more else ""


def _more(count: int, change: Change) -> str:
    return counted(count, "more conversation" if change.measure == "score" else "more question")


def failings(c: Comparison) -> list[str]:
    """Why the gate failed, beside the verdict."""
    new = [f"--fail-on-new: {counted(c.new_errors, 'error')} that BEFORE lacks."]
    missed = [breach.message for breach in c.breaches]
    return [*c.problems, *missed, *(new if c.fail_on_new and c.new_errors else [])]


def tally(c: Comparison) -> str:
    counts = ((sum(n.status == s for n in c.broken_notes), t) for s, t in STATUSES.items())
    parts = [f"{count:,} {title.lower()}" for count, title in counts if count]
    return f"Facts, rules and other errors: {'; '.join(parts)}." if parts else ""


def described(change: Change) -> str:
    bounds = interval(change.change, "+z.2f")
    return (
        f"{change.character or 'The cast'}, {change.metric}{MEASURES[change.measure]}: "
        f"{change.before:.2f} to {change.after:.2f} ({change.change.value:+z.2f}, "
        f"{f'interval {bounds}' if bounds else 'too few for an interval'})"
    )


def standing(change: Change) -> str:
    """What is known of a drop that the summary names."""
    return "Worse" if change.verdict == "worse" else f"May be worse{_would_tell(change)}"


def note_title(note: NoteComparison) -> str:
    character, _, kind, text = note.key
    return f"{character}, {kind_title(kind).lower()}{f': {text}' if text else ''}"


def note_counts(note: NoteComparison) -> str:
    was, now = note.replies
    return f"{counted(was, 'reply', 'replies')} before, {now:,} after"


def note_described(note: NoteComparison) -> str:
    proof = f"; worse, since {note.proof}" if note.proof else ""
    return f"{note_title(note)} ({note_counts(note)}{proof})"


def reasons(line: ComparedLine) -> Iterator[str]:
    for f in line.faults[:SHOWN_FAULTS]:
        yield f"{kind_title(f.kind)}. {explanation(f)} (id {f.id})"
    if line.causes and not line.faults:
        yield f"No finding. {' '.join(line.causes[:SHOWN_FAULTS])}"


def example_lines(example: Example) -> Iterator[str]:
    before, after = example.before, example.after
    last = after or before
    assert last
    yield f"Player: {last.prompt}"
    if before:
        other = "" if before.prompt == last.prompt else f", to “{before.prompt}”"
        yield f"Before{other}: {before.text}"
    if after:
        yield f"After: {after.text}"
        yield from reasons(after)


def drops(c: Comparison) -> list[Change]:
    """The mean scores to explain: characters that fell or may have, and the cast where none did."""
    own = [change for change in c.worse if change.measure != "error_free"]
    metrics = {change.metric for change in own}
    cast = [each for each in c.overall if each.verdict == "worse" and each.metric not in metrics]
    found = [*own, *cast, *c.may_be_worse]
    # The composite only repeats the lines of the metric that pulled it down.
    parts = {(e.character, e.verdict) for e in (*found, *c.worse) if e.metric != "cam"}
    return [
        e
        for e in found
        if e.metric != "cam" or parts.isdisjoint({(e.character, "worse"), (e.character, e.verdict)})
    ]


def more_errors(c: Comparison) -> list[Change]:
    """Rates of error that rose, and that no one note accounts for."""
    fallen = (change for change in c.error_rates if change.verdict == "worse")
    return [e for e in fallen if not any(note.proof and note.new for note in c.notes_behind(e))]
