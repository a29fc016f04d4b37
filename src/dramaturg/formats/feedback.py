"""The feedback that the report and the app save. Of two marks on a reply, the later counts."""

import json
from collections.abc import Callable
from pathlib import Path

from dramaturg.core.feedback import Feedback, Mark
from dramaturg.formats.inputs import FEEDBACK_FILE, Inputs, sources_of
from dramaturg.formats.settings_file import records_in
from dramaturg.formats.source import SourceFile
from dramaturg.formats.yaml_edit import locked, replace_text


def read_feedback(sources: list[SourceFile]) -> Feedback:
    return {
        (mark.conversation, mark.turn): mark
        for source in sources
        if source.has_records or source.whole_text().strip()
        for mark in records_in(source, Mark)
    }


def feedback_in(path: Path) -> Feedback:
    """Nothing, if there is no such file yet."""
    return read_feedback([SourceFile(path)]) if path.exists() else {}


def feedback_on(run: Path, given: Inputs = None) -> Feedback:
    """That of the files given, or else what the review app keeps in the run's folder."""
    return read_feedback(sources_of(given)) if given else feedback_in(run / FEEDBACK_FILE)


def edit_feedback(path: Path, change: Callable[[Feedback], None]) -> None:
    """Changes the file in one step, whoever else is writing it."""
    with locked(path.resolve()):
        feedback = feedback_in(path)
        change(feedback)
        marks = (mark.data() for mark in feedback.values() if not mark.is_empty)
        replace_text(
            SourceFile(path), "".join(f"{json.dumps(m, ensure_ascii=False)}\n" for m in marks)
        )
