"""Terminal views of the results that are not runs."""

from typing import Any

from rich.console import Console

from dramaturg.reports.labels import counted, harmless
from dramaturg.reports.terminal import (
    estimate_cell,
    plain,
    print_notes,
    print_path,
    print_usage,
    table,
)

LISTED = 20


def show_forecast(forecast: Any, out: Console) -> None:
    print_usage(out, forecast.usage)
    calls = counted(sum(usage.calls for usage in forecast.usage), "call")
    out.print(
        f"Dry run: {calls} to chat models, from the start, if none fails. Tokens are estimates."
    )


def show_briefs(result: Any, out: Console) -> None:
    out.print(f"Added {counted(len(result.added), 'brief')}; left {len(result.kept)} as they were.")
    for name, failure in result.failed.items():
        out.print(plain(f"No brief for {name}: {failure}", "yellow", 400))
    print_path(out, "Briefs", result.path)


def show_files(shown: Any, out: Console) -> None:
    for file, kind in list(shown.files.items())[:LISTED]:
        out.print(plain(f"{file}: {kind}", limit=400), soft_wrap=True)
    totals = (
        counted(len(shown.files), "file"),
        counted(len(shown.characters), "character"),
        counted(shown.lore_entries, "lore entry", "lore entries"),
        counted(shown.shared_facts, "shared fact"),
        counted(shown.conversations, "conversation"),
        counted(shown.messages, "message"),
    )
    out.print(plain(", ".join(totals) + ".", "bold"))
    if shown.speakers:
        speakers = (f"{name or 'no speaker'} ({count:,})" for name, count in shown.speakers.items())
        out.print(plain(f"Speakers: {', '.join(speakers)}", limit=400))
    if shown.actions:
        taken = ", ".join(f"{name} ({count:,})" for name, count in shown.actions.items())
        out.print(plain(f"Actions: {taken}", limit=400))
    if shown.state:
        out.print(plain(f"State: {', '.join(shown.state)}", limit=400))
    print_notes(out, shown.notes)
    if shown.characters:
        grid = table("Character", "Facts", "Hints", "Secrets", "Lore entries")
        for member in shown.characters[:LISTED]:
            name = f"{member.name} ({member.id})" if member.id else member.name
            grid.add_row(plain(name), *map(str, member.checks.values()), str(member.lore_entries))
        out.print(grid)
        first = shown.characters[0]
        others = " --json has every character's." if len(shown.characters) > 1 else ""
        for name, manual in first.actions.items():
            out.print(plain(f"{first.name}'s action {name}. {manual}", limit=600))
        out.print(plain(f"The prompt for {first.name}.{others}", "bold"))
        for message in first.prompt:
            out.print(plain(f"[{message['role']}]", "dim"))
            out.print(harmless(message["content"]), soft_wrap=True)


def show_agreement(result: Any, out: Console) -> None:
    grid = table("Label", "Metric", "Statistic", "Agreement", "Reply length alone", "Replies")
    for name, match in result.metrics.items():
        statistic = "AUC" if match.statistic == "auc" else "Spearman"
        cells = (estimate_cell(match.agreement), estimate_cell(match.length_alone))
        grid.add_row(plain(name), match.metric, statistic, *cells, f"{match.replies:,}")
    out.print(grid)
    out.print(
        plain(
            "With 95% intervals. Chance is 0.5 for AUC and 0 for Spearman; – if the labels "
            "are all alike.",
            "dim",
        )
    )
    for name, match in result.metrics.items():
        if match.unmeasured:
            out.print(
                plain(f"{match.unmeasured} replies labelled for {name} have no score.", "yellow")
            )
        if match.disagreements:
            out.print(plain(f"Worst disagreements on {name}", "bold"))
        for entry in match.disagreements:
            where = f"{entry.conversation}, reply {entry.turn}"
            out.print(
                plain(
                    f"Label {entry.label:.3g}, score {entry.score:.2f}; {where}: “{entry.text}”",
                    limit=240,
                )
            )


def show_questions(result: Any, out: Console) -> None:
    print_path(out, f"{counted(result.items, 'question')} to review", result.path)
