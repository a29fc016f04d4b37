"""Gives each character in a script its own conversation."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from dramaturg.core.conversation import Alternative, Conversation, Message, Origin, Role
from dramaturg.formats.cast import Cast, spelling
from dramaturg.formats.items import BadRow, FoundConversation, Line, Script
from dramaturg.formats.names import Spellings, near_miss, part_of

PLAYERS = frozenset(
    {"user", "player", "you", "me", "human", "{{user}}", "pc", "玩家", "用户", "プレイヤー"}
)
NARRATORS = frozenset({"narrator", "system", "旁白"})
ASIDE = ("system", "tool")
TOOLS = frozenset({"tool", "function"})
# These say that a character speaks, and not which.
UNNAMED = frozenset(
    {"assistant", "npc", "character", "bot", "ai", "char", "{{char}}", "model", "gpt"}
)


def side_of(speaker: str, user_name: str | None) -> Role | None:
    name = spelling(speaker)
    if name in PLAYERS or (user_name and name == spelling(user_name)):
        return "user"
    if name in TOOLS:
        return "tool"
    return "system" if name in NARRATORS else "assistant" if name in UNNAMED else None


def told_apart(lines: list[Line], cast: Cast) -> list[Line]:
    """The lines, with a name of its own for each of two speakers who share one."""
    ids: dict[str, dict[str, None]] = defaultdict(dict)
    spelt = Spellings()
    for line in lines:
        if line.speaker_id and line.role != "user":
            ids[spelt(line.speaker)][line.speaker_id] = None
    names = {}
    for name, own in ids.items():
        found = {each: cast.identified(name, each) for each in own}
        if len(own) > 1 and cast.knows(name) and not any(found.values()):
            raise ValueError(
                f"{len(own)} speakers are called '{name}' ({', '.join(own):.200}); give the "
                "character one of those as its id, or as its card's file name"
            )
        for each, character in found.items():
            plain = f"{name} ({each})" if len(own) > 1 else name
            names[name, each] = character.label if character else plain
    return [
        line._replace(speaker=names.get((spelt(line.speaker), line.speaker_id), line.speaker))
        for line in lines
    ]


def meant_by(name: str, cast: Cast, speakers: Collection[str]) -> str | None:
    """The character whose name this is, misspelt, or else shortened or lengthened."""
    known = [each for c in cast.characters for each in (c.name, *c.aliases)]
    absent = [c.name for c in cast.characters if c.label not in speakers]
    directed = re.fullmatch(r"(.+?) ?[(\[][^.]*[)\]]", name)
    if directed and cast.knows(directed[1]):
        return directed[1]
    return near_miss(name, known) or part_of(name, absent)


def talks_in(
    script: Script, cast: Cast, user_name: str | None, notes: Counter[str]
) -> Iterator[FoundConversation | BadRow]:
    if any(line.speaker_id for line in script.lines):
        script = replace(script, lines=told_apart(script.lines, cast))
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
    # A file that identifies its speakers was written by a program, which makes no slips.
    typed = {line.speaker: line.place for line in reversed(script.lines) if not line.speaker_id}
    for name in strangers:
        if name in typed and (meant := meant_by(name, cast, speakers)):
            yield BadRow(
                typed[name] or script.place,
                f"no character is called '{name}'; did you mean '{meant}'? If so, correct it or "
                "add it to the aliases; if not, add it to the cast or give it as --user-name",
            )
            return
        notes[f"lines by {name} are not scored: no character has that name"] += spoken.count(name)
    if len(speakers) > 1 and "user" not in sides and not cast.characters:
        notes[
            "conversations name no player, so every speaker is scored; --user-name or "
            "--character sets that"
        ] += 1
    scored = [name for name in speakers if name not in strangers]
    prompts = [Message(role="system", content=script.prompt)] if script.prompt else []
    for name in scored:
        messages = (
            _message(line, "assistant" if who == name else side if side in ASIDE else "user")
            for line, side, who in zip(script.lines, sides, spoken, strict=True)
        )
        label = f"{script.id}/{name}" if len(scored) > 1 else script.id
        conversation = Conversation(
            id=label, character=name, messages=(*prompts, *messages), metadata=dict(script.metadata)
        )
        yield FoundConversation(script.place, conversation)
    if not scored:
        notes["conversations have no line by a character in the cast"] += 1


def _who(line: Line, side: Role | None, cast: Cast) -> str | None:
    """The character who speaks: "" if unnamed, and None for the player or narrator."""
    if side == "user" or side in ASIDE:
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
        name = line.speaker if is_named else ""
        return Message(role=role, content=line.text, name=name, state=line.game.get("state", {}))
    origin = Origin(alternatives=tuple(Alternative(text=text) for text in line.alternatives))
    fields = {"weight": line.is_scored, "labels": line.labels, "dramaturg": origin, **line.game}
    return Message(role=role, content=line.text, **fields)
