"""A comparison as Markdown for a pull request, and as JUnit for CI."""

from collections.abc import Iterator, Sequence

from dramaturg.gate.broken_notes import NoteComparison
from dramaturg.reports import compare_text as words
from dramaturg.reports.exports import Row, junit_lines
from dramaturg.reports.labels import harmless, interval
from dramaturg.runs.compared_lines import Example
from dramaturg.runs.comparison import Comparison

IN_MARKDOWN = 20
TABLE_HEAD = (
    "| Metric | Before | After | Change | 95% interval | Verdict |",
    "| --- | --- | --- | --- | --- | --- |",
)


def _escaped(text: str) -> str:
    """As code, text can make no link, mention, image or table."""
    line = " ".join(harmless(text).split())[:400].replace("`", "'").replace("|", "¦")
    return f"`{line}`"


def markdown(c: Comparison) -> str:
    title = words.headline(c)
    # Only this headline has a name in it.
    names_one = c.may_be_worse and title.startswith(str(c.may_be_worse[0].character))
    lines = [f"## {_escaped(title) if names_one else title}", ""]
    lines += [*(f"- {_escaped(reason)}" for reason in (*words.failings(c), *c.notes)), ""]
    lines += TABLE_HEAD
    lines += [
        f"| {_escaped(e.metric)} | {e.before:.2f} | {e.after:.2f} | {e.change.value:+z.2f} | "
        f"{interval(e.change, '+.2f') or 'too few'} | {e.verdict} |"
        for e in c.overall
    ]
    lines += ["", words.tally(c)] if c.broken_notes else []
    lines += _section([(words.STATUSES[n.status], *_of_note(c, n)) for n in _grave(c)])
    changes = [*words.drops(c), *words.more_errors(c)]
    lines += _section([(words.standing(e), words.described(e), c.lines_of(e)) for e in changes])
    lines += _section([("Mended", *_of_note(c, n)) for n in c.notes_that_are("mended")])
    for title, found in (("gained", c.habits.gained), ("lost", c.habits.lost)):
        lines += ["", f"### Verbal habits {title}", ""] if found else []
        lines += [f"- {_escaped(str(change))}" for change in found[:IN_MARKDOWN]]
    return "\n".join(lines) + "\n"


def _grave(c: Comparison) -> list[NoteComparison]:
    return [note for note in c.broken_notes if note.new or note.proof]


def _of_note(c: Comparison, note: NoteComparison) -> tuple[str, list[Example]]:
    return words.note_described(note), c.examples.get(note.key, [])


def _section(entries: Sequence[tuple[str, str, list[Example]]]) -> Iterator[str]:
    for title, text, examples in entries[:IN_MARKDOWN]:
        yield from ("", f"### {title}: {_escaped(text)}", "")
        yield from (f"- {_escaped(t)}" for each in examples[:1] for t in words.example_lines(each))
    if len(entries) > IN_MARKDOWN:
        yield from ("", f"{len(entries) - IN_MARKDOWN} more: see {words.PAGE_FILE}.")


def junit(c: Comparison) -> str:
    return "".join(junit_lines([*_gate_cases(c), *_change_cases(c), *_note_cases(c)]))


def _with_lines(text: str, examples: list[Example]) -> str:
    return "\n".join([text, *(line for each in examples for line in words.example_lines(each))])


def _gate_cases(c: Comparison) -> Iterator[Row]:
    for problem in c.problems:
        yield {"character": "The runs", "name": "can be compared", "failure": problem}
    for breach in c.breaches:
        yield {"character": breach.character, "name": breach.check, "failure": breach.message}


def _change_cases(c: Comparison) -> Iterator[Row]:
    for change in (*c.overall, *c.changes, *c.error_rates):
        is_rate = change.measure == "error_free"
        case = {
            "character": change.character or "The cast",
            "name": f"{change.metric} errors" if is_rate else change.metric,
        }
        if change.verdict == "worse":
            case["failure"] = _with_lines(words.described(change), c.lines_of(change))
        elif change.verdict in ("inconclusive", "accepted"):
            case["skipped"] = f"{change.verdict.capitalize()}. {words.described(change)}"
        yield case


def _note_cases(c: Comparison) -> Iterator[Row]:
    for note in c.broken_notes:
        case = {"character": note.key.character, "name": words.note_title(note)}
        text = f"{words.STATUSES[note.status]}. {_with_lines(*_of_note(c, note))}"
        if note.proof or (note.new and c.fail_on_new):
            case["failure"] = text
        elif note.status != "mended":
            case["skipped"] = text
        yield case
