"""Our own character files, and conversations as OpenAI messages."""

from collections.abc import Iterator
from typing import Any

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import validated
from dramaturg.formats.items import Item, Line, Script, Talk
from dramaturg.formats.records import RecordReader, take
from dramaturg.formats.source import Source


class CharacterFile(RecordReader):
    name = "Dramaturg character"
    keys = ("name",)

    def recognises(self, source: Source) -> bool:
        return bool(source.first.keys() & {"characters", *Character.model_fields})

    def convert(self, record: dict[str, Any], place: str, source: Source) -> Iterator[Item]:
        cast, shared = take(record, "characters")
        if not isinstance(cast, list):
            yield validated(Character, record)
            return
        for number, member in enumerate(cast, 1):
            try:
                yield validated(Character, _with_shared(member, shared))
            except ValueError as error:
                raise ValueError(f"characters[{number}].{error}") from None


def _with_shared(member: Any, shared: dict[str, Any]) -> Any:
    """Keys beside `characters` hold for the whole cast; its lists add to each member's own."""
    if not isinstance(member, dict):
        return member
    both = (key for key in shared.keys() & member.keys() if isinstance(shared[key], list))
    own = {key: member[key] if isinstance(member[key], list) else [member[key]] for key in both}
    return shared | member | {key: [*items, *shared[key]] for key, items in own.items()}


class OpenAIMessages(RecordReader):
    name = "OpenAI messages"
    keys = ("messages",)

    def convert(self, record: dict[str, Any], place: str, source: Source) -> Iterator[Item]:
        talk = talk_of(record, place)
        conversation = talk.conversation
        speakers = {m.name for m in conversation.messages if m.role == "assistant"} - {""}
        if conversation.character or len(speakers) < 2:
            yield talk
            return
        spoken = (m for m in conversation.messages if m.role != "tool")
        yield Script(
            place,
            [Line(m.name, m.content, m.role, bool(m.weight), labels=m.labels) for m in spoken],
            conversation.id,
        )


def talk_of(record: dict[str, Any], place: str) -> Talk:
    named, rest = take(record, "character")
    if not isinstance(named, dict):
        return Talk(place, validated(Conversation, record))
    try:
        character = validated(Character, named)
    except ValueError as error:
        raise ValueError(f"character.{error}") from None
    return Talk(place, validated(Conversation, rest | {"character": character.name}), character)
