"""What the checker made of one note and one part of a reply, and how far to trust that."""

import math
from typing import NamedTuple

from dramaturg.cam.notes.note import BROKEN_WHEN_SHOWN, STANDING, Note, Source
from dramaturg.cam.observations import SUREST, log_odds, ramp
from dramaturg.core.inference import Relation
from dramaturg.core.resources import resource
from dramaturg.core.results import Severity
from dramaturg.text.utterance import Span

SETTINGS = resource("cam/data/checker")
# Too few labelled cases have these for their precision to be known.
UNMEASURED = (Source.STORYLINE, Source.NICHE)
# A breach is on its note's subject, but being nearer than this makes it no likelier.
SAME_SUBJECT = 0.4
# The log odds that a second reading usually gives a note that the first has cleared.
CLEARED = -5


class Reading(NamedTuple):
    note: Note
    span: Span
    similarity: float
    relation: Relation
    passages: int
    """How many the reply has. Each is another chance of a false alarm."""
    is_trained: bool
    second: Relation | None = None
    """From a second, closer reading, which a note gets only if the first leaves doubt."""

    def breach_in(self, relation: Relation) -> float:
        return relation.entails if self.note.source in BROKEN_WHEN_SHOWN else relation.contradicts

    @property
    def breach(self) -> float:
        """The model's own probability that the note is broken."""
        return self.breach_in(self.second or self.relation)

    @property
    def doubt(self) -> float:
        """Both readings on one even scale. Either alone ranks replies worse."""
        second = log_odds(self.breach) if self.second else CLEARED
        return ramp((log_odds(self.breach_in(self.relation)) + second) / 2, -SUREST, SUREST)

    @property
    def features(self) -> dict[str, float]:
        """Empty if the first reading cleared it."""
        if not self.second:
            return {}
        return {
            Source.FACT if self.note.source in UNMEASURED else self.note.source: 1,
            "first": log_odds(self.breach_in(self.relation)),
            "second": log_odds(self.breach),
            "similarity": min(self.similarity, SAME_SUBJECT),
            "log_passages": math.log(self.passages),
        }

    @property
    def confidence(self) -> float:
        """How often a breach like this one is real."""
        if not self.is_trained:
            return self.breach if self.similarity >= SETTINGS["untrained"]["related"] else 0
        if not (features := self.features):
            return 0
        total = sum(SETTINGS["calibration"][name] * value for name, value in features.items())
        return 1 / (1 + math.exp(-total))

    @property
    def severity(self) -> Severity | None:
        if not self.is_trained:
            return "warning" if self.confidence >= SETTINGS["untrained"]["warning"] else None
        least = SETTINGS["severity"]
        # Each passage is another chance of a false alarm, and real prose seldom breaks these notes.
        chances = 1 if self.note.source in STANDING else self.passages
        is_sure = 1 - self.confidence <= (1 - least["error"]) / math.sqrt(chances)
        if is_sure and self.note.source not in UNMEASURED:
            return "error"
        return "warning" if self.confidence >= least["warning"] else None
