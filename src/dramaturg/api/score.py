"""CAM on conversations that already exist."""

import itertools
import os
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from dramaturg.api.folders import PathLike, run_folder, stamps
from dramaturg.api.scoring_setup import ScoringSetup, chosen_metrics, phrase_lists
from dramaturg.cam.dialogue import scored_messages
from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.errors import InputError
from dramaturg.formats.cast import Cast
from dramaturg.formats.reading import Inputs, Reading, listed, sources_of
from dramaturg.reports import score_page
from dramaturg.runs import store as stores
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.scoring import score_pending
from dramaturg.runs.transcripts import Transcripts


def score(
    logs: Inputs,
    character: Inputs = None,
    *,
    out: PathLike | None = None,
    metrics: str | Iterable[str] | None = None,
    phrases: PathLike | Iterable[PathLike] | None = None,
    text_only: bool = False,
    embedding_model: str | None = None,
    nli_model: str | None = None,
) -> ScoreRun:
    """Scores each reply in `logs`, stores the run in `out` and writes its report.

    `logs` and `character` each take paths, folders, dictionaries or objects, one or several.
    `logs` also takes an earlier run, whose conversations are then scored again.
    """
    setup = ScoringSetup(
        chosen_metrics(metrics), phrase_lists(phrases), text_only, embedding_model, nli_model
    )
    given = listed(logs)
    runs = [
        Path(log)
        for log in given
        if isinstance(log, str | os.PathLike) and stores.is_run(Path(log))
    ]
    sources = sources_of(
        log for log in given if not (isinstance(log, str | os.PathLike) and Path(log) in runs)
    )
    reading = Reading()
    cast = reading.cast(sources_of(character))
    folder = run_folder(out, "score", stamps([*sources, *runs]), cast.characters, setup.signature())
    with stores.writing(folder) as store:
        with store.db:
            store.adopt({"kind": "score", "signature": setup.signature()})
            stored = (entry for run in runs for entry in _stored(run, cast))
            found = itertools.chain(reading.conversations(sources, cast), stored)
            if not Transcripts(store).match(_with_replies(found, reading)):
                raise InputError(
                    "There is no reply to score: the input has only player lines, greetings or context."
                )
            store.set("notes", reading.notes)
        score_pending(store, setup.scorer())
        run = ScoreRun.load(store)
        score_page.write(run, store)
    return run


def demo(*, out: PathLike | None = None) -> ScoreRun:
    """Scores the bundled example, a border town with good and flawed conversations."""
    example = Path(str(files("dramaturg") / "example"))
    return score(example / "conversations.jsonl", example / "cast.yaml", out=out)


def _stored(run: Path, cast: Cast) -> Iterator[tuple[Conversation, Character]]:
    with stores.reading(run) as store:
        for _, conversation, character in Transcripts(store).all():
            yield conversation, cast.find(character.name) or character


def _with_replies(
    found: Iterable[tuple[Conversation, Character]], reading: Reading
) -> Iterator[tuple[Conversation, Character]]:
    for conversation, character in found:
        if scored_messages(conversation, character):
            yield conversation, character
        else:
            reading.notes["conversations have no reply to score, only a greeting or context"] += 1
