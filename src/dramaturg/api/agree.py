"""Agreement between a run's scores and people."""

from collections.abc import Iterator
from pathlib import Path

from dramaturg.api.folders import PathLike
from dramaturg.api.stored import load_as
from dramaturg.core.errors import InputError
from dramaturg.core.feedback import Feedback
from dramaturg.formats.feedback import feedback_on
from dramaturg.formats.inputs import Inputs
from dramaturg.gate.agreement import Agreement, Labelled, labels_of, matches
from dramaturg.runs.score_run import ScoreRun


def agree(run: PathLike, *, feedback: Inputs = None) -> Agreement:
    """Holds each metric against the `labels` in the run's input, and the writers' marks.

    Args:
        run: The folder of a run of `score` or `play`.
        feedback: Files of marks, if not the one that `review` keeps in the run's folder.
    """
    found = load_as(Path(run), ScoreRun)
    metrics = dict(matches(_labelled(found, feedback_on(found.path, feedback))))
    if not metrics:
        raise InputError(
            f"{found.path} has no labels. Put `labels` on its messages, or mark replies in "
            "`dramaturg review`, or in its report and give the saved file with --feedback."
        )
    return Agreement(metrics, found.signature)


def _labelled(run: ScoreRun, feedback: Feedback) -> Iterator[Labelled]:
    for subject, turn, mark in run.in_context(feedback):
        labels = turn.labels | (labels_of(mark) if mark else {})
        if labels:
            yield Labelled(
                turn, str(subject.conversation.metadata.get("group", turn.conversation)), labels
            )
