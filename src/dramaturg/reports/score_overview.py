"""The overview of a run of CAM, which the report and the review app both show."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dramaturg.cam.scoring import cast_habits
from dramaturg.cam.scoring.tally import GRAVITY
from dramaturg.core.character import Brief
from dramaturg.reports import charts, inbox_view
from dramaturg.reports.transcript_view import excerpt
from dramaturg.runs.inbox import Inbox, Numbers
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

# What keeps the page quick to open, however large the run.
SHOWN_CHARACTERS = 1000
SHOWN_PROBLEMS = 6
SHOWN_NOTES = 4000
NOTES_OF_A_BRIEF = 60
# What it is, its text, and the state of the game in which it holds.
ListedNote = tuple[str, str, str]


def overview(run: ScoreRun, inbox: Inbox, telling: Numbers) -> dict[str, Any]:
    """The values for overview.html. `telling` is `inbox_view.most_telling(inbox)`."""
    counting = inbox_view.counting(inbox)
    severities = np.bincount(inbox.rows["gravity"][counting], minlength=len(GRAVITY))
    # One with no score at all is in more trouble than any that has one.
    characters = sorted(run.characters, key=lambda character: bool(character.turns))
    briefs = _briefs(inbox, [character.name for character in characters])
    return {
        **inbox_view.menus(inbox),
        "run": run,
        "voices": run.voice,
        "excerpt": excerpt,
        "errors": int(severities[GRAVITY["error"]]),
        "warnings": int(severities[GRAVITY["warning"]]),
        "excused": len(inbox.states) - len(counting),
        "first": list(_first_problems(inbox, telling[: len(counting)], counting)),
        "tallies": _tallies(inbox, counting),
        "cast": characters[:SHOWN_CHARACTERS],
        "briefs": list(_within_budget(briefs)),
        "brief_count": len(briefs),
        "notes_of_a_brief": NOTES_OF_A_BRIEF,
        **_patterns(run, inbox),
    }


def _first_problems(inbox: Inbox, telling: Numbers, rows: Numbers) -> Iterator[inbox_view.Group]:
    sizes = inbox_view.problem_sizes(inbox, rows)
    _, firsts = np.unique(inbox.rows["problem"][telling], return_index=True)
    for place in np.sort(firsts)[:SHOWN_PROBLEMS]:
        yield from inbox_view.groups(inbox, telling[place : place + 1], sizes)


def _tallies(inbox: Inbox, rows: Numbers) -> list[tuple[str, int, int]]:
    """Each kind, the replies that have it, and those in which it is an error. Errors lead."""
    (names, kinds), tallies = inbox_view.kinds_of_rows(inbox), []
    for number in np.unique(kinds[rows]):
        own = rows[kinds[rows] == number]
        errors = own[inbox.rows["gravity"][own] == GRAVITY["error"]]
        replies, with_errors = (inbox_view.reply_count(inbox, part) for part in (own, errors))
        tallies.append((names[number], replies, with_errors))
    return sorted(tallies, key=lambda tally: (-tally[2], -tally[1]))


def _briefs(inbox: Inbox, names: list[str]) -> list[tuple[str, Brief]]:
    """Those that hold anything, in the order of `names`."""
    order = {name: place for place, name in enumerate(names)}
    roles = Transcripts(inbox.store).roles()
    held = [(c.label, b) for c, b in roles if b.era or _notes(b)]
    return sorted(held, key=lambda entry: order.get(entry[0], len(order)))


def _within_budget(
    briefs: list[tuple[str, Brief]],
) -> Iterator[tuple[str, Brief, list[ListedNote]]]:
    room = SHOWN_NOTES
    for name, brief in briefs:
        notes = _notes(brief)
        room -= 1 + min(NOTES_OF_A_BRIEF, len(notes))
        if room < 0:
            return
        yield name, brief, notes


def _notes(brief: Brief) -> list[ListedNote]:
    return [
        *(("Hint", str(hint), hint.only_when) for hint in brief.hints),
        *(("Secret", secret.text, secret.only_when) for secret in brief.secrets),
        *(("Action", f"{action.name}: {action.manual}", "") for action in brief.actions),
        *(("Fact", fact.text, fact.only_when) for fact in brief.facts),
    ]


def _patterns(run: ScoreRun, inbox: Inbox) -> dict[str, Any]:
    survey = run.survey
    headline = inbox_view.headline_of(run.scores)
    bins, drift = survey.bins[headline], survey.drift()
    return {
        "headline": headline,
        "drift": list(drift),
        "drift_chart": charts.trend(drift, "Scores by reply number") if drift else "",
        "spread_chart": charts.histogram(bins, "Replies by score") if any(bins) else "",
        "alike": cast_habits.sound_alike(
            dict(Turns(inbox.store).samples(cast_habits.VOICE_SAMPLE))
        ),
    }
