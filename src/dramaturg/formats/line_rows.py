"""The lines in one row of a table, and who says them."""

import re
from collections.abc import Iterator
from typing import Any

from dramaturg.core.conversation import Role
from dramaturg.core.results import SCORES
from dramaturg.formats.cast import spelling
from dramaturg.formats.game_cells import game_fields
from dramaturg.formats.items import Line, Notice
from dramaturg.formats.names import near_miss, without_listener
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import ReadOptions, SourceFile
from dramaturg.formats.speakers import is_heading
from dramaturg.formats.tables import number

COLOUR_CODE = re.compile(r"\|c[0-9A-Fa-f]{8}|\|u|</?color(?:=[^<>]{1,20})?>")
SPEAKER_IN_TEXT = re.compile(
    r"([^\W\d][\w.'’-]{0,24}(?: [A-Z][\w.'’-]{0,24}){0,2}): (.+)", re.DOTALL
)
SPEAKERS = {"speaker", "character", "role"}


def lines_of(cells: dict[str, str], source: SourceFile) -> Iterator[list[Line] | Notice]:
    """Notes on the row, and then its lines if it has any."""
    game, notes = game_fields(cells)
    yield from notes
    text = COLOUR_CODE.sub("", cells["text"])
    # A named speaker's silence in a conversation is an empty reply. A row of totals is not.
    is_a_turn = cells.get("prompt") or ("conversation" in cells and any(map(cells.get, SPEAKERS)))
    if not (text or is_a_turn or game.get("actions")):
        yield Notice("rows have no text")
        return
    if "conversation" in cells and not cells["conversation"]:
        raise ValueError("the conversation cell has no value")
    if not cells.keys() & SPEAKERS:
        speaker, text = _speaker_in(text, "prompt" in cells, source.options)
        cells = cells | {"speaker": speaker} if speaker else cells
    speaker, role = _speaker(cells, source.options)
    labels = {score: number(cells[score], score) for score in SCORES if cells.get(score)}
    asked = [Line("", cells["prompt"], "user")] if cells.get("prompt") else []
    if asked and role == "user" and "role" not in cells:
        # The row holds both sides, and its speaker is the one who asked.
        speaker, role = cells.get("character", ""), None
    if role is None and (asked or not (speaker or cells.keys() & {"speaker", "character"})):
        role = "assistant"
    yield _with_game([*asked, Line(speaker, text, role, labels=labels)], game)


def _speaker_in(text: str, is_reply: bool, options: ReadOptions) -> tuple[str, str]:
    """Splits "Brom: Aye.", and leaves "Swords: thirty silver" whole."""
    found = SPEAKER_IN_TEXT.fullmatch(text)
    if not found:
        return "", text
    is_known = options.in_cast(found[1]) or (side_of(found[1], options.user_name) and not is_reply)
    is_likely = not (is_reply or is_heading(found[1]) or found[2][0].islower())
    return (found[1], found[2]) if is_known or is_likely else ("", text)


def _speaker(cells: dict[str, str], options: ReadOptions) -> tuple[str, Role | None]:
    speaker, character = cells.get("speaker", ""), cells.get("character", "")
    if not options.in_cast(speaker):
        speaker = without_listener(speaker)[0]
    role = side_of(cells.get("role", ""), options.user_name) or side_of(
        speaker or character, options.user_name
    )
    if role is None and not speaker:
        speaker = cells.get("role", "")
    if role != "user" and (not speaker or side_of(speaker, None) == "assistant"):
        return cells.get("character", speaker), role
    is_other = character and spelling(speaker) != spelling(character)
    if role is None and is_other and not options.in_cast(speaker):
        if near_miss(speaker, [character]) or spelling(speaker) in spelling(character).split():
            raise ValueError(
                f"the speaker is '{speaker:.80}'; did you mean '{character:.80}'? If it is the "
                "player, say so with --user-name"
            )
        return speaker, "user"
    return speaker, role


def _with_game(row: list[Line], game: dict[str, Any]) -> list[Line]:
    """A row's state holds from its first line on, and its actions are its last line's."""
    *asked, line = row
    if not (asked and "state" in game):
        return [*asked, line._replace(game=game)]
    state = {"state": game.pop("state")}
    return [asked[0]._replace(game=state), line._replace(game=game)]
