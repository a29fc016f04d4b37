"""Verbal habits, in a terminal."""

from itertools import chain, islice, zip_longest

from rich.console import Console
from rich.text import Text

from dramaturg.cam.voice.evidence import CONTRAST
from dramaturg.cam.voice.results import Habit, HabitChanges, Voices
from dramaturg.reports.terminal import plain, table

OF_THE_CAST, OF_CHARACTERS = 3, 6


def print_habits(out: Console, voices: Voices) -> None:
    """The cast's strongest, then the strongest of each character in turn."""
    shared = (voices.cast.habits or [])[:OF_THE_CAST] if len(voices.characters) > 1 else []
    own = [
        [(voice.character, h) for h in voice.habits or () if _adds_to(shared, h)]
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


def _adds_to(shared: list[Habit], habit: Habit) -> bool:
    """False if the cast's row says as much."""
    same = (each for each in shared if each.text.casefold() == habit.text.casefold())
    return all(habit.share.fraction >= CONTRAST * each.share.fraction for each in same)


def _rarity(row: tuple[str, Habit]) -> float:
    return -row[1].share.fraction


def print_habit_changes(out: Console, changes: HabitChanges) -> None:
    for title, found in (("gained", changes.gained), ("lost", changes.lost)):
        if found:
            out.print(Text(f"Verbal habits {title}", "bold"))
            shown = [change for change in found if not change.character][:OF_THE_CAST]
            shown += [change for change in found if change.character][:OF_CHARACTERS]
            for change in shown:
                out.print(Text("  ") + plain(str(change)))
            more = len(found) - len(shown)
            out.print(Text(f"  The report has {more:,} more.\n" if more > 0 else "", "dim"))
