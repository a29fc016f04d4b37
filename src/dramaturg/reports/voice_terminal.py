"""Verbal habits, in a terminal."""

from itertools import chain, islice, zip_longest

from rich.console import Console
from rich.text import Text

from dramaturg.cam.voice.results import Habit, HabitChanges, Voices
from dramaturg.reports.terminal import plain, table

OF_THE_CAST, OF_CHARACTERS = 3, 6
CHANGES = 6


def print_habits(out: Console, voices: Voices) -> None:
    """The cast's strongest, then the strongest of each character in turn."""
    shared = (voices.cast.habits or [])[:OF_THE_CAST] if len(voices.characters) > 1 else []
    listed = {habit.text.casefold() for habit in shared}
    own = [
        [(voice.character, h) for h in voice.habits or () if h.text.casefold() not in listed]
        for voice in voices.characters
    ]
    rounds = (sorted(filter(None, row), key=_rarity) for row in zip_longest(*own))
    rows = [*(("The cast", h) for h in shared), *islice(chain(*rounds), OF_CHARACTERS)]
    if not rows:
        return
    grid = table("Verbal habits", "", "Replies", "Whose")
    for name, habit in rows:
        cells = (plain(name, limit=24), plain(habit.title, limit=60), Text(str(habit.share)))
        grid.add_row(*cells, plain(habit.attribution, "dim"))
    out.print(grid, "")


def _rarity(row: tuple[str, Habit]) -> float:
    return -row[1].share.replies / row[1].share.of


def print_habit_changes(out: Console, changes: HabitChanges) -> None:
    for title, found in (("gained", changes.gained), ("lost", changes.lost)):
        if found:
            out.print(Text(f"Verbal habits {title}", "bold"))
            for change in found[:CHANGES]:
                out.print(Text("  ") + plain(str(change)))
            more = len(found) - CHANGES
            out.print(Text(f"  The report has {more:,} more.\n" if more > 0 else "", "dim"))
