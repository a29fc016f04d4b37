"""The report of a run of CAM."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

from dramaturg.cam.profile import authored_phrases
from dramaturg.cam.scoring import cast_habits
from dramaturg.core.record import digest
from dramaturg.core.results import SCORES
from dramaturg.reports import charts
from dramaturg.reports.files import write_page
from dramaturg.reports.page import render
from dramaturg.reports.transcript_view import TranscriptView, view
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns
from dramaturg.text.phrases import Phrases

# What keeps the page quick to open, however large the run.
SHOWN_MESSAGES = 5000
SHOWN_CHARACTERS = 500
SHOWN_BRIEFS = 100
SHOWN_PROBLEMS = 6


def write(run: ScoreRun, store: Store, path: Path | None = None) -> Path:
    turns, transcripts, survey = Turns(store), Transcripts(store), run.survey
    headline = next((name for name in (*reversed(SCORES), *run.scores) if run.scores[name]), "cam")
    bins = survey.bins[headline]
    authored = Phrases({p for role in transcripts.roles() for p in authored_phrases(*role)})
    voices = dict(turns.samples(cast_habits.VOICE_SAMPLE))
    order = {character.name: place for place, character in enumerate(run.characters)}
    views = sorted(_views(run, store), key=lambda v: order[v.summary.character])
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
        spread_chart=charts.histogram(bins, "Replies by score") if any(bins) else "",
        overused=cast_habits.overused((entry[1:] for entry in sorted(survey.sample)), authored),
        sampled=len(survey.sample),
        alike=cast_habits.sound_alike(voices),
        briefs=[brief for _, brief in islice(transcripts.roles(), SHOWN_BRIEFS)],
        # The browser keeps marks under this. A run of 0.1 or 0.2 has no id, and never grows.
        identity=store.get("id")
        or digest([run.signature, [(v.summary.id, v.lines[-1].message.content) for v in views]]),
    )
    return write_page(path or run.report_path, page)


def _views(run: ScoreRun, store: Store) -> Iterator[TranscriptView]:
    """The conversations that the page links to, then each character's worst in turn."""
    linked: dict[str, set[int]] = defaultdict(set)
    for problem in run.problems[:SHOWN_PROBLEMS]:
        linked[problem.conversation].add(problem.turn)
    rankings = (sorted(run.survey.worst[c.name], reverse=True) for c in run.characters)
    worst = (entry[1] for row in zip_longest(*rankings) for entry in row if entry)
    transcripts, turns, room = Transcripts(store), Turns(store), SHOWN_MESSAGES
    for name in dict.fromkeys([*linked, *worst]):
        if room <= 0:
            return
        position, subject = transcripts.named(name)
        shown = view(subject.conversation, turns.of(position), linked.get(name, set()))
        room -= len(shown.lines)
        yield shown
