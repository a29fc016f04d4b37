"""An interview's report."""

import math
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from dramaturg.core.interview import Answer, Rating, Sitting
from dramaturg.core.record import digest
from dramaturg.personality.profile import USUAL_HIGH, Personality
from dramaturg.personality.rating import EXPERTS
from dramaturg.reports.files import write_page
from dramaturg.reports.labels import counted
from dramaturg.reports.page import render
from dramaturg.reports.targets import NEAR, STATES, Aim, aims_of
from dramaturg.runs.interview_run import InterviewRun
from dramaturg.runs.store import Store

SHOWN_ANSWERS = 12_000
RADIUS = 100
SCALE_TITLES = {"big5": "the Big Five", "type": "the four type axes"}


class Interviewee(NamedTuple):
    """One character on the page."""

    profile: Personality
    sitting: Sitting
    aims: dict[str, Aim]

    @property
    def states(self) -> Counter[str]:
        return Counter(aim.state for aim in self.aims.values())

    def rated(self, dimension: str) -> list[tuple[Rating, list[Answer]]]:
        """Each rating with its answers, in the order in which the rater read them."""
        answers = {(a.item.id, a.repeat): a for a in self.sitting.answers}
        ratings = (rating for rating in self.sitting.ratings if rating.dimension == dimension)
        return [(r, [answers[item, r.repeat] for item in r.items]) for r in ratings]

    def unrated(self, dimension: str) -> list[Answer]:
        used = {(item, r.repeat) for r in self.sitting.ratings for item in r.items}
        own = (answer for answer in self.sitting.answers if answer.item.dimension == dimension)
        return [answer for answer in own if (answer.item.id, answer.repeat) not in used]


def anchor(character: str, dimension: str = "") -> str:
    """The id of a character's profile, or of its answers on one dimension."""
    return f"c{digest([character, dimension])[:10]}"


def write(run: InterviewRun, store: Store, path: Path | None = None) -> Path:
    cast = [
        Interviewee(profile, sitting, aims_of(sitting, run.scale))
        for profile, sitting in zip(run.characters, run.cast, strict=True)
    ]
    cast.sort(key=lambda entry: [-entry.states[state] for state in STATES if state != "met"])
    base = [
        Interviewee(run.base_model, s, {})
        for s in run.sittings
        if s.is_base_model and run.base_model
    ]
    page = render(
        "interview.html",
        run=run,
        verdict=_verdict(run, cast),
        entries=cast + base,
        with_answers=max(1, SHOWN_ANSWERS // max([1, *(e.profile.answers for e in cast)])),
        totals=sum((entry.states for entry in cast), Counter[str]()),
        is_batched=run.signature["method"] in EXPERTS,
        anchor=anchor,
        point=_point,
        STATES=STATES,
        NEAR=NEAR,
        USUAL_HIGH=USUAL_HIGH,
    )
    return write_page(path or run.report_path, page)


def _verdict(run: InterviewRun, cast: list[Interviewee]) -> str:
    if not any(entry.sitting.ratings for entry in cast):
        return "No answer was rated"
    aimed = [entry for entry in cast if entry.aims]
    if len(aimed) == 1:
        (profile, _, aims), met = aimed[0], aimed[0].states["met"]
        return f"{profile.name} meets {met} of {counted(len(aims), 'target')}"
    if aimed:
        met = sum(entry.states.keys() == {"met"} for entry in aimed)
        who = "characters" if len(aimed) == len(cast) else "characters with targets"
        return f"{met} of {len(aimed)} {who} {'meets' if met == 1 else 'meet'} every target"
    who = cast[0].profile.name if len(cast) == 1 else counted(len(cast), "character")
    return f"{who} on {SCALE_TITLES.get(run.scale.name, run.scale.name)}"


def _point(share: float, place: int, count: int) -> tuple[float, float]:
    """On one of a radar's `count` spokes, which go clockwise from the top."""
    angle, length = 2 * math.pi * place / count, RADIUS * share
    return round(length * math.sin(angle), 1), round(-length * math.cos(angle), 1)
