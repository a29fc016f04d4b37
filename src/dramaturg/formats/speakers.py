"""Tells a transcript's "Brom: Aye." from a reply's own "Swords: thirty silver"."""

import re
from collections import Counter
from typing import NamedTuple

from dramaturg.formats.cast import spelling
from dramaturg.formats.names import without_listener
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import SourceFile

CLOCK = r"(?:\d[\d./-]{5,9}[ T])?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
STAMP = rf"(?:\[[^\]\n]{{3,30}}\] ?|{CLOCK} (?:- )?)?"
BETWEEN_WORDS = r"(?:,? | ?(?:-+>|→|=>|>|@) ?)"
NAME = r"\{\{\w+\}\}|\d?[^\W\d_][\w.'’-]{0,24}(?:" + BETWEEN_WORDS + r"[\w.'’#-]{1,24}){0,6}"
LABELLED = re.compile(
    rf"(\s*)([-*•>] +|\d+[.)] +)?{STAMP}[*\[<]*({NAME})[*\]>]*"
    r"( ?(?:\([^()\n]{1,60}\)|\[[^\[\]\n]{1,60}\]))?\** ?"
    r"(:\**(?:\s+|$|(?=[「\"“*]))|：|:(?!//))(.*)"
)
HEADINGS = re.compile(
    r"(?:note|nb|p\.?s|warning|caution|tip|hint|remember|important|price|cost|total|reward|quest|"
    r"objective|status|mood|location|inventory|item|ingredient|step|option|rule|first|second|"
    r"third|finally|example|summary|translation|title|date|time|setting|scene)s?(?: \w)?"
)


class SpeakerLabel(NamedTuple):
    text: str
    speaker: str
    listener: str
    direction: str
    rest: str
    indent: int
    is_listed: bool
    is_tight: bool
    """Whether the text follows the colon with no space."""

    @property
    def is_plain(self) -> bool:
        return not (self.is_listed or self.is_tight)


def label_in(line: str) -> SpeakerLabel | None:
    found = LABELLED.match(line)
    if not found:
        return None
    indent, bullet, text, direction, colon, rest = found.groups(default="")
    is_tight = colon == ":" and rest[:1] not in ("", *'「"“*')
    return SpeakerLabel(
        text, *without_listener(text), direction, rest, len(indent), bool(bullet), is_tight
    )


def is_heading(label: str) -> bool:
    return bool(HEADINGS.fullmatch(spelling(label)))


def _is_name(label: str) -> bool:
    """False for the start of a sentence such as "Hear me now: run"."""
    first, *rest = label.split()
    is_short = len(rest) < 4 and "," not in label
    return is_short and (not rest or not rest[-1].islower() or first.islower())


class Speakers:
    """Who speaks in a file, from a first pass over it."""

    def __init__(self, source: SourceFile, rule: re.Pattern[str]) -> None:
        self._source, self._options = source, source.options
        self._sure: set[str] = set()
        self._likely: Counter[str] = Counter()
        self._listeners: dict[str, str] = {}
        self._last: SpeakerLabel | None = None
        self._survey(rule)
        self._sure |= {name for name, count in self._likely.items() if count > 1}
        named = self._sure | self._likely.keys()
        self._sure |= {
            name
            for name, listener in self._listeners.items()
            if spelling(listener) in named or self._is_known(listener)
        }
        self._parties = sum(side_of(name, None) not in ("system", "tool") for name in self._sure)

    def opening(self, number: int, line: str) -> SpeakerLabel | None:
        """The line's label, if it opens a speech. Lines must be given in order."""
        label = self._label(line)
        if not label:
            return None
        name, last = spelling(label.speaker), self._last
        if name not in self._sure and not self._is_known(label.speaker):
            if name not in self._likely:
                return None
            # In a talk between two, a third name that comes once is as likely to be a heading.
            if last and self._parties <= 2 and self._options.in_cast(last.speaker):
                raise self._source.error(
                    f"line {number}: '{label.text}' could be a speaker, or part of what "
                    f"{last.speaker} says. Indent the line if it is part; if not, add "
                    f"{label.speaker} to the cast or write '{label.speaker} to {last.speaker}:'"
                )
        self._last = label
        return label

    def _label(self, line: str) -> SpeakerLabel | None:
        label = label_in(line)
        is_whole_name = label and label.listener and self._is_known(label.text)
        return label._replace(speaker=label.text, listener="") if label and is_whole_name else label

    def _is_known(self, name: str) -> bool:
        return self._options.in_cast(name) or side_of(name, self._options.user_name) is not None

    def _survey(self, rule: re.Pattern[str]) -> None:
        recent: list[SpeakerLabel] = []
        in_list = False
        for _, line in self._source.lines():
            if label := self._label(line):
                self._weigh(label, in_list, recent[-1] if recent else None)
                name = spelling(label.speaker)
                if name in self._sure or name in self._likely:
                    # Whoever a speaker is named again after has interrupted them.
                    if len(recent) == 2 and spelling(recent[0].speaker) == name:
                        self._sure.add(spelling(recent[1].speaker))
                    recent, in_list = [*recent[-1:], label], False
            elif rule.match(line) and "*" not in line:
                recent, in_list = [], False
            # A line that ends in a colon opens a list, unless it is only a speaker's name.
            in_list |= line.rstrip().endswith(":") and not (label and not label.rest.strip())

    def _weigh(self, label: SpeakerLabel, in_list: bool, last: SpeakerLabel | None) -> None:
        name = spelling(label.speaker)
        if self._is_known(label.speaker):
            self._sure.add(name)
            return
        is_inside = last and (in_list or label.indent > last.indent)
        if is_inside or is_heading(name) or not (label.is_plain and _is_name(label.speaker)):
            return
        if not last or side_of(last.speaker, self._options.user_name) == "user":
            self._sure.add(name)
        elif not (re.match(r"[a-z\d]", label.rest) and last.rest[:1].isupper()):
            self._likely[name] += 1
            self._listeners |= {name: label.listener} if label.listener else {}
