"""Saves of KoboldCpp's Lite and of KoboldAI. Their settings may hold keys, so none is kept."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dramaturg.core.conversation import Role
from dramaturg.formats.items import FileItem, Line, Script
from dramaturg.formats.records import Fields, RecordReader, paragraphs
from dramaturg.formats.source import SourceFile
from dramaturg.text.thinking import answer_in

ADVENTURE, CHAT, INSTRUCT = "2", "3", "4"
BETWEEN_NAMES = "||$||"
TAGS: dict[str, Role] = {
    "{{[INPUT]}}": "user",
    "{{[OUTPUT]}}": "assistant",
    "{{[SYSTEM]}}": "system",
}
RAW_TAGS: dict[str, Role] = {"instruct_starttag": "user", "instruct_endtag": "assistant"}
# Closing tags, and the places of pictures.
UNSAID = re.compile(r"\{\{\[\w+_END\]\}\}|\[<\|\w\|[^\n]*?\|\w\|>\]")
ANY_NAME = re.compile(r"^([^\W\d][\w'’ -]{0,30}): ", re.M)
ACTION = re.compile(r"^> ?(.*)\n*", re.M)


class Cut(NamedTuple):
    """Where a speech opens in the story, and where its words begin."""

    start: int
    end: int
    speaker: str
    role: Role | None


class Save(RecordReader):
    name = "KoboldCpp save"
    keys = ("gamestarted", "actions")

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        settings, opening = record.get("savedsettings") or {}, record.get("prompt") or ""
        story = opening + "".join(record["actions"])
        names = [
            name for name in str(settings.get("chatopponent") or "").split(BETWEEN_NAMES) if name
        ]
        player = settings.get("chatname") or source.options.user_name or ""
        cuts = _cuts(story, settings, names, player)
        if not cuts and story.strip():
            raise ValueError(
                "is a story with no speakers; chat, instruct and adventure saves are read"
            )
        before = story[: cuts[0].start] if cuts else ""
        memory = paragraphs(UNSAID.sub("", record.get("memory") or ""), before)
        lines: list[Line] = []
        for cut, after in zip(cuts, [*(cut.start for cut in cuts[1:]), len(story)], strict=False):
            said = UNSAID.sub("", story[cut.end : after]).strip()
            name, text = _named(answer_in(said) or said, cut, names, player)
            # The opening is the writer's own.
            is_scored = not story[cut.end : min(after, len(opening))].strip()
            lines += [Line(name, text, cut.role, is_scored)] if text else []
        yield Script(place, lines, source.stem, prompt=memory)


def _cuts(story: str, settings: Fields, names: list[str], player: str) -> list[Cut]:
    mode = str(settings.get("opmode", "")).strip()
    raw = {
        str(settings.get(key) or "").replace("\\n", "\n").strip(): role
        for key, role in RAW_TAGS.items()
    }
    tags = TAGS | ({tag: role for tag, role in raw.items() if tag} if mode == INSTRUCT else {})
    found = re.finditer("|".join(map(re.escape, sorted(tags, key=len, reverse=True))), story)
    if mode != CHAT and (tagged := [Cut(*each.span(), "", tags[each[0]]) for each in found]):
        return tagged
    if mode == ADVENTURE or (not mode and ACTION.search(story)):
        return [
            cut
            for each in ACTION.finditer(story)
            for cut in (
                Cut(each.start(), each.start(1), "", "user"),
                Cut(each.end(), each.end(), "", "assistant"),
            )
        ]
    # With no opponent named, the model makes up its speakers. The player may have been renamed.
    has_player = player and f"{player}:".casefold() in story.casefold()
    either = "|".join(map(re.escape, [*names, player]))
    label = re.compile(rf"^({either}): ?", re.M | re.I) if names and has_player else ANY_NAME
    return [
        Cut(*each.span(), each[1], None if _is_opponent(each[1], names, player) else "user")
        for each in (label.finditer(story) if mode in (CHAT, "") else ())
    ]


def _is_opponent(name: str, names: list[str], player: str) -> bool:
    return (
        name.casefold() in map(str.casefold, names)
        if names
        else name.casefold() != player.casefold()
    )


def _named(text: str, cut: Cut, names: list[str], player: str) -> tuple[str, str]:
    """In instruct mode a speech may open with its speaker's name."""
    name, _, rest = text.partition(":")
    if not cut.speaker and name and name in (*names, player):
        return name, rest.strip()
    return cut.speaker, text
