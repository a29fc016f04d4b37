"""The report of a run of CAM."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from dramaturg.cam import cast_habits
from dramaturg.cam.profile import authored_phrases
from dramaturg.cam.summary import mean_values, standing
from dramaturg.core.record import digest
from dramaturg.core.results import SCORES, Estimate, Turn
from dramaturg.reports import charts
from dramaturg.reports.page import render, write_file
from dramaturg.reports.transcript_view import TranscriptView, view
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns
from dramaturg.stats.intervals import Mean
from dramaturg.text.phrases import Phrases

# What keeps the page quick to open, however large the run.
SHOWN_MESSAGES = 5000
SHOWN_CHARACTERS = 500
SHOWN_BRIEFS = 100
SHOWN_PROBLEMS = 6
WORST_OF_EACH = 300
PHRASE_SAMPLE = 5000
BINS = 10


class Survey:
    """One pass over the turns, in bounded memory, for all that the summary lacks."""

    def __init__(self, headline: str) -> None:
        self.headline = headline
        self.bins = [0] * BINS
        self.by_turn: dict[str, dict[int, Mean]] = {name: defaultdict(Mean) for name in SCORES}
        self.worst: dict[str, list[tuple[float, str]]] = defaultdict(list)
        self.sample: list[tuple[int, str, str]] = []

    def add(self, turns: list[Turn]) -> None:
        rank = standing(value for name, value in mean_values(turns).items() if name in SCORES)
        _keep(self.worst[turns[0].character], (-rank, turns[0].conversation), WORST_OF_EACH)
        stages = defaultdict(list)
        for turn in turns:
            stages[_stage(turn.turn)].append(turn)
            lot = int(digest([turn.conversation, turn.turn]), 16)
            _keep(self.sample, (lot, turn.character, turn.text), PHRASE_SAMPLE)
            if (score := turn.scores[self.headline]) is not None:
                self.bins[min(BINS - 1, int(score * BINS))] += 1
        for stage, group in stages.items():
            for name, value in mean_values(group).items():
                if name in SCORES:
                    self.by_turn[name][stage].add(value)

    def drift(self) -> dict[str, dict[int, Estimate]]:
        series = {
            name: {stage: e for stage in sorted(means) if (e := means[stage].estimate())}
            for name, means in self.by_turn.items()
        }
        return {name: points for name, points in series.items() if len(points) > 1}


def _stage(number: int) -> int:
    """Later replies are grouped, since few conversations get that far."""
    step = 1 if number <= 10 else 5 if number <= 50 else 10 ** (len(str(number - 1)) - 1)
    return -(-number // step) * step


def _keep(heap: list[Any], entry: Any, size: int) -> None:
    """Keeps the `size` largest entries."""
    (heapq.heappush if len(heap) < size else heapq.heappushpop)(heap, entry)


def write(run: ScoreRun, store: Store, path: Path | None = None) -> Path:
    turns, transcripts = Turns(store), Transcripts(store)
    headline = next((name for name in reversed(SCORES) if run.scores[name]), "cam")
    survey = Survey(headline)
    for conversation in turns.by_conversation():
        survey.add(conversation)
    authored = Phrases({p for role in transcripts.roles() for p in authored_phrases(*role)})
    voices = dict(turns.samples(cast_habits.VOICE_SAMPLE))
    order = {character.name: place for place, character in enumerate(run.characters)}
    views = sorted(_views(run, survey, store), key=lambda v: order[v.summary.character])
    drift = survey.drift()
    page = render(
        "score.html",
        run=run,
        problems=run.problems[:SHOWN_PROBLEMS],
        characters=run.characters[:SHOWN_CHARACTERS],
        views=views,
        anchors={v.summary.id: f"c{number}" for number, v in enumerate(views)},
        headline=headline,
        drift=list(drift),
        drift_chart=charts.trend(drift, "Scores by reply number") if drift else "",
        spread_chart=charts.histogram(survey.bins, "Replies by score") if any(survey.bins) else "",
        overused=cast_habits.overused((entry[1:] for entry in sorted(survey.sample)), authored),
        sampled=len(survey.sample),
        alike=cast_habits.sound_alike(voices),
        briefs=[brief for _, brief in islice(transcripts.roles(), SHOWN_BRIEFS)],
        identity=digest(
            [run.signature, [(v.summary.id, v.lines[-1].message.content) for v in views]]
        ),
    )
    return write_file(path or run.report_path, page)


def _views(run: ScoreRun, survey: Survey, store: Store) -> Iterator[TranscriptView]:
    """The conversations that the page links to, then each character's worst in turn."""
    linked: dict[str, set[int]] = defaultdict(set)
    for problem in run.problems[:SHOWN_PROBLEMS]:
        linked[problem.conversation].add(problem.turn)
    rankings = (sorted(survey.worst[character.name], reverse=True) for character in run.characters)
    worst = (entry[1] for row in zip_longest(*rankings) for entry in row if entry)
    transcripts, turns, room = Transcripts(store), Turns(store), SHOWN_MESSAGES
    for name in dict.fromkeys([*linked, *worst]):
        if room <= 0:
            return
        position, subject = transcripts.named(name)
        shown = view(subject.conversation, turns.of(position), linked.get(name, set()))
        room -= len(shown.lines)
        yield shown
