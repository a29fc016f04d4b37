"""Reads the files of cases that GUIDE.md describes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dramaturg.cam.notes.note import QUALITIES, Note, Source, period_of
from dramaturg.core.character import PLAYER
from dramaturg.core.era import year_of
from dramaturg.text.utterance import sentences

SOURCES = {
    "F": Source.FACT,
    "R": Source.HINT,
    "T": Source.HINT,
    "S": Source.SECRET,
    "H": Source.OWN_LINE,
    "U": Source.PLAYER_LINE,
    "K": Source.NICHE,
    "C": Source.CONDITION,
}
BREAKS, KEEPS, LEAVES, HALF_BREAKS = "-+.~"
SHEET_NOTE = re.compile(r"([FRTS]\d+) (.+)")
SPOKEN = re.compile(r"([HUPR]): ?(.*)")
INLINE = re.compile(r"([-+.~]) ([A-Z]+)\b ?(.*?)\s*(?:::\s*(.*))?")
RATING = re.compile(r"N ([1-5](?:\.5)?)")
CITED = re.compile(r'\b(breaks|keeps)\b|\b([A-Z]+\d*)\b(?: "(.*?)"(?=[;,]| [A-Z]+\d*\b|\s*$))?')


class Label(NamedTuple):
    note: Note
    verdict: str
    quote: str = ""


@dataclass
class Case:
    name: str
    setting: str
    player: str
    is_story: bool
    sheet: list[Note]
    earlier: list[Note]
    prompt: str = ""
    reply: str = ""
    labels: list[Label] = field(default_factory=list)
    qualities: dict[Source, Label] = field(default_factory=dict)
    claims: list[tuple[str, str, str]] = field(default_factory=list)
    """The letter, verdict and text of each deed and each statement about oneself."""
    rating: float | None = None

    @property
    def period(self) -> str:
        with suppress(ValueError):
            return period_of(year_of(self.setting))
        return ""

    @property
    def standing(self) -> dict[str, Note]:
        era = {"ERA": Note(Source.ERA, self.period)} if self.period else {}
        return {"VOICE": Note(Source.VOICE), "PLAYER": Note(Source.PLAYER)} | era


def read_cases(paths: Iterable[Path]) -> list[Case]:
    return [
        case
        for path in paths
        for section in re.split(r"(?m)^## ", path.read_text(encoding="utf-8"))[1:]
        for case in _character(section)
    ]


def _character(section: str) -> Iterator[Case]:
    heading, _, body = section.partition("\n")
    name, setting, *marks = (piece.strip() for piece in heading.split("|"))
    player = next((m.removeprefix("player ") for m in marks if m.startswith("player ")), PLAYER)

    def filled(text: str) -> str:
        named = "the player" if player == PLAYER else player
        return text.replace("{{char}}", name).replace("{{user}}", named).replace("\\n", "\n")

    sheet: dict[str, Note] = {}
    history: list[Note] = []
    for block in _exchanges(body):
        lines = [filled(line.strip()) for line in block.splitlines()]
        for found in filter(None, map(SHEET_NOTE.fullmatch, lines)):
            sheet[found[1]] = Note(SOURCES[found[1][0]], found[2])
        case = Case(name, setting, player, "story" in marks, list(sheet.values()), list(history))
        _read_exchange(case, lines, sheet)
        if case.reply:
            yield case
        if case.is_story:
            history += _sound_sentences(case)


def _exchanges(body: str) -> Iterator[str]:
    """Each reply with its labels, after whatever its block has before the first reply."""
    for block in re.split(r"\n\s*\n", body):
        opening, *replies = re.split(r"(?m)^(?=R:)", block)
        yield from [opening + reply for reply in replies] or [opening]


def _read_exchange(case: Case, lines: list[str], sheet: dict[str, Note]) -> None:
    known = sheet | case.standing | {source.name: Note(source) for source in QUALITIES}
    for line in lines:
        if spoken := SPOKEN.match(line):
            letter, text = spoken[1], line[spoken.start(2) :]
            if letter in "PR":
                setattr(case, "prompt" if letter == "P" else "reply", text)
            else:
                known[letter] = Note(SOURCES[letter], text)
                case.earlier.append(known[letter])
        elif rating := RATING.fullmatch(line):
            case.rating = float(rating[1])
        elif inline := INLINE.fullmatch(line):
            verdict, letter, text, quote = inline.groups("")
            if letter in ("D", "I"):
                case.claims.append((letter, verdict, text))
            elif note := Note(SOURCES[letter], text) if letter in SOURCES else known.get(letter):
                _add(case, Label(note, verdict, quote))
        elif line.startswith("="):
            verdict = LEAVES
            for word, key, quote in CITED.findall(line):
                if word:
                    verdict = BREAKS if word == "breaks" else KEEPS
                elif key in known:
                    _add(case, Label(known[key], verdict, quote))


def _add(case: Case, label: Label) -> None:
    if label.note.source in QUALITIES:
        case.qualities[label.note.source] = label
    elif label.verdict != HALF_BREAKS:
        case.labels.append(label)


def _sound_sentences(case: Case) -> list[Note]:
    """What later replies of a story are consistent with: all but the planted faults."""
    faults = [label.quote for label in case.labels if label.verdict == BREAKS and label.quote]
    return [
        Note(source, span.text)
        for source, text in ((Source.PLAYER_LINE, case.prompt), (Source.OWN_LINE, case.reply))
        for span in sentences(text)
        if not any(quote in span.text for quote in faults)
    ]
