"""Gives each character in a script its own conversation."""

from collections import Counter
from collections.abc import Iterator

from dramaturg.core.conversation import Alternative, Conversation, Message, Origin, Role
from dramaturg.formats.cast import Cast, spelling
from dramaturg.formats.items import Line, Script, Talk

PLAYERS = frozenset(
    {"user", "player", "you", "me", "human", "{{user}}", "pc", "玩家", "用户", "プレイヤー"}
)
NARRATORS = frozenset({"narrator", "system", "旁白"})
# These say that a character speaks, and not which.
UNNAMED = frozenset(
    {"assistant", "npc", "character", "bot", "ai", "char", "{{char}}", "model", "gpt"}
)


def side_of(speaker: str, user_name: str | None) -> Role | None:
    name = spelling(speaker)
    if name in PLAYERS or (user_name and name == spelling(user_name)):
        return "user"
    return "system" if name in NARRATORS else "assistant" if name in UNNAMED else None


def talks_in(
    script: Script, cast: Cast, user_name: str | None, notes: Counter[str]
) -> Iterator[Talk]:
    sides = [
        line.role
        or (
            "assistant"
            if line.speaker and cast.find(line.speaker)
            else side_of(line.speaker, user_name)
        )
        for line in script.lines
    ]
    spoken = [_who(line, side, cast) for line, side in zip(script.lines, sides, strict=True)]
    speakers = [name for name in dict.fromkeys(spoken) if name is not None]
    strangers = [name for name in speakers if name and cast.characters and not cast.find(name)]
    # One speaker whom the file marks as the character is an error to report, not a line to skip.
    if len(speakers) == 1 and "assistant" in sides:
        strangers = []
    for name in strangers:
        notes[f"lines by {name} are not scored: no character has that name"] += spoken.count(name)
    if len(speakers) > 1 and "user" not in sides and not cast.characters:
        notes[
            "conversations name no player, so every speaker is scored; --user-name or "
            "--character sets that"
        ] += 1
    scored = [name for name in speakers if name not in strangers]
    for name in scored:
        messages = (
            _message(line, "assistant" if who == name else "system" if side == "system" else "user")
            for line, side, who in zip(script.lines, sides, spoken, strict=True)
        )
        label = f"{script.id}/{name}" if len(scored) > 1 else script.id
        conversation = Conversation(
            id=label, character=name, messages=tuple(messages), metadata=dict(script.metadata)
        )
        yield Talk(script.place, conversation)
    if not scored:
        notes["conversations have no line by a character in the cast"] += 1


def _who(line: Line, side: Role | None, cast: Cast) -> str | None:
    """The character who speaks: "" if unnamed, and None for the player or narrator."""
    if side in ("user", "system"):
        return None
    found = cast.find(line.speaker) if line.speaker else None
    if found:
        return found.label
    if not line.speaker and side is None:
        return "Unattributed"
    if spelling(line.speaker) in UNNAMED:
        return ""
    return line.speaker if cast.characters else cast.as_first_spelt(line.speaker)


def _message(line: Line, role: Role) -> Message:
    if role != "assistant":
        is_named = side_of(line.speaker, None) is None
        return Message(role=role, content=line.text, name=line.speaker if is_named else "")
    origin = Origin(alternatives=tuple(Alternative(text=text) for text in line.alternatives))
    return Message(
        role=role, content=line.text, weight=line.is_scored, labels=line.labels, dramaturg=origin
    )
