"""A comparison as a page, as Markdown for a pull request, and as JUnit for CI."""

from collections import defaultdict
from collections.abc import Iterator

from dramaturg.gate.comparison import Change
from dramaturg.reports.exports import Row, junit_lines
from dramaturg.reports.files import write_page
from dramaturg.reports.labels import counted, explanation, harmless, interval, kind_title
from dramaturg.reports.page import render
from dramaturg.runs.comparing import Comparison, Example

PAGE_FILE = "comparison.html"
SHOWN_CHARACTERS = 500
IN_MARKDOWN = 20


def headline(comparison: Comparison) -> str:
    if comparison.verdict == "worse":
        names = {change.character for change in comparison.worse}
        return f"Worse: {counted(len(names), 'character')}" if names else "Worse, across the cast"
    if comparison.more_conversations and not comparison.problems:
        return (
            f"Inconclusive: about {counted(comparison.more_conversations, 'more conversation')} "
            "a side would settle it"
        )
    return {"same": f"The same, within {comparison.margin:g}", "better": "Better"}.get(
        comparison.verdict, "Inconclusive"
    )


def described(change: Change) -> str:
    return (
        f"{change.character or 'The cast'}, {change.metric}: {change.before:.2f} to "
        f"{change.after:.2f} "
        f"({change.change.value:+z.2f}, interval {interval(change.change, '+.2f')})"
    )


def example_lines(example: Example) -> Iterator[str]:
    yield f"Player: {example.after.prompt}"
    yield from [f"Before: {example.before.text}"] if example.before else []
    yield f"After: {example.after.text}"
    yield from (f"{kind_title(f.kind)}. {explanation(f)}" for f in example.after.faults[:2])


def fallen(comparison: Comparison) -> list[tuple[Change, list[Example]]]:
    """What got worse, with its lines: the characters, or else the cast as a whole."""
    changes = comparison.worse or [
        change for change in comparison.overall if change.verdict == "worse"
    ]
    # The composite only repeats the lines of the metric that pulled it down.
    explained = {change.character for change in changes if change.metric != "cam"}
    shown = (
        change for change in changes if change.metric != "cam" or change.character not in explained
    )
    return [
        (change, comparison.examples.get((change.character, change.metric), [])) for change in shown
    ]


def write(comparison: Comparison) -> None:
    assert comparison.folder
    rows: dict[str | None, dict[str, Change]] = defaultdict(dict)
    for change in sorted(comparison.changes, key=lambda c: (c.verdict != "worse", c.change.value)):
        rows[change.character][change.metric] = change
    page = render(
        "comparison.html",
        c=comparison,
        headline=headline(comparison),
        described=described,
        fallen=fallen(comparison),
        metrics=list(
            dict.fromkeys(change.metric for change in (*comparison.overall, *comparison.changes))
        ),
        rows=list(rows.items())[:SHOWN_CHARACTERS],
        left_out=max(0, len(rows) - SHOWN_CHARACTERS),
    )
    beside = {"comparison.md": markdown(comparison), "comparison.xml": junit(comparison)}
    write_page(comparison.folder / PAGE_FILE, page, beside)


def _escaped(text: str) -> str:
    """As code, text can make no link, mention, image or table."""
    line = " ".join(harmless(text).split())[:400].replace("`", "'").replace("|", "¦")
    return f"`{line}`"


def markdown(comparison: Comparison) -> str:
    lines = [
        f"## {headline(comparison)}",
        "",
        *(f"- {_escaped(p)}" for p in comparison.problems),
        "",
    ]
    lines += [
        "| Metric | Before | After | Change | 95% interval | Verdict |",
        "| --- | --- | --- | --- | --- | --- |",
    ]
    lines += [
        f"| {_escaped(c.metric)} | {c.before:.2f} | {c.after:.2f} | {c.change.value:+z.2f} | "
        f"{interval(c.change, '+.2f')} | {c.verdict} |"
        for c in comparison.overall
    ]
    worse = fallen(comparison)
    for change, examples in worse[:IN_MARKDOWN]:
        lines += ["", f"### {_escaped(described(change))}", ""]
        lines += [
            f"- {_escaped(text)}" for example in examples[:1] for text in example_lines(example)
        ]
    if len(worse) > IN_MARKDOWN:
        lines += ["", f"{len(worse) - IN_MARKDOWN} more are in {PAGE_FILE}."]
    return "\n".join(lines) + "\n"


def junit(comparison: Comparison) -> str:
    return "".join(junit_lines(_test_cases(comparison)))


def _test_cases(comparison: Comparison) -> Iterator[Row]:
    yield from (
        {"character": "The runs", "name": "can be compared", "failure": p}
        for p in comparison.problems
    )
    for change in (*comparison.overall, *comparison.changes):
        examples = comparison.examples.get((change.character, change.metric), ())
        text = "\n".join(
            [described(change), *(line for example in examples for line in example_lines(example))]
        )
        outcome = {"worse": {"failure": text}, "inconclusive": {"skipped": f"Inconclusive. {text}"}}
        yield {
            "character": change.character or "The cast",
            "name": change.metric,
            **outcome.get(change.verdict, {}),
        }
