"""The feedback files that the report saves. Of two marks on one reply, the later counts."""

from dramaturg.core.feedback import Feedback, Mark
from dramaturg.formats.settings_file import records_in
from dramaturg.formats.source import Source


def read_feedback(sources: list[Source]) -> Feedback:
    return {
        (mark.conversation, mark.turn): mark
        for source in sources
        for mark in records_in(source, Mark)
    }
