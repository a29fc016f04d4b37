"""Short ways to see what was read from a file."""

from pathlib import Path

import dramaturg
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.reading import InputReader
from support.samples import read

FILES = Path(__file__).parents[1] / "misreads"
BROM = FILES / "brom.yaml"


def character(given):
    [found] = InputReader().cast(sources_of(given)).characters
    return found


def notes(given, **options):
    return "\n".join(dramaturg.show(given, **options).notes)


def replies(logs, cast=BROM, **options):
    """The scored replies of each conversation, after its character's label."""
    reading = InputReader(**options)
    found = reading.conversations(sources_of(logs), reading.cast(sources_of(cast)))
    return [
        (who.label, *(m.content for m in talk.messages if m.role == "assistant" and m.weight))
        for talk, who in found
    ]


def texts(logs, **options):
    return [[text for _, text in messages] for _, messages in read(logs, BROM, **options)]
