"""Our own character files, and conversations as OpenAI messages."""

from collections.abc import Iterator
from typing import Any

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation
from dramaturg.core.record import validated
from dramaturg.formats.api_messages import with_plain_messages
from dramaturg.formats.items import FileItem, FoundConversation, Line, Notice, Script
from dramaturg.formats.readers.request_logs import has_response, logged_call
from dramaturg.formats.records import RecordReader, take
from dramaturg.formats.source import SourceFile


class CharacterFile(RecordReader):
    name = "Dramaturg character"
    keys = ("name",)

    def recognises(self, source: SourceFile) -> bool:
        return bool(source.first.keys() & {"characters", *Character.model_fields})

    def convert(self, record: dict[str, Any], place: str, source: SourceFile) -> Iterator[FileItem]:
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

    def convert(self, record: dict[str, Any], place: str, source: SourceFile) -> Iterator[FileItem]:
        if has_response(record):
            yield from logged_call(record, place, source)
        else:
            yield from talks_of(record, place)


def talks_of(record: dict[str, Any], place: str) -> Iterator[FoundConversation | Script | Notice]:
    for item in talk_of(record, place):
        yield _by_speaker(item) if isinstance(item, FoundConversation) else item


def _by_speaker(talk: FoundConversation) -> FoundConversation | Script:
    conversation = talk.conversation
    speakers = {m.name for m in conversation.messages if m.role == "assistant"} - {""}
    if conversation.character or len(speakers) < 2:
        return talk
    return Script(talk.place, list(_lines(conversation)), conversation.id)


def _lines(conversation: Conversation) -> Iterator[Line]:
    """What is left out passes its changes of state on to the next line."""
    state = conversation.state
    for m in conversation.messages:
        state = state | m.state
        if m.role != "tool" and (m.content or m.weight or m.actions):
            # Calls that could not be read are among the metadata.
            game: dict[str, Any] = {"state": state, "metadata": m.metadata}
            game |= {"actions": m.actions} if "actions" in m.model_fields_set else {}
            game |= {"dramaturg": m.dramaturg} if m.dramaturg.bare_call else {}
            yield Line(m.name, m.content, m.role, bool(m.weight), labels=m.labels, game=game)
            state = {}


def talk_of(record: dict[str, Any], place: str) -> Iterator[FoundConversation | Notice]:
    record, notes = with_plain_messages(record)
    yield from notes
    named, rest = take(record, "character")
    character = None
    if isinstance(named, dict):
        try:
            character = validated(Character, named)
        except ValueError as error:
            raise ValueError(f"character.{error}") from None
        record = rest | {"character": character.name}
    conversation = validated(Conversation, record)
    is_unanswered = conversation.messages and conversation.messages[-1].role == "user"
    if is_unanswered and conversation.metadata:
        keys = ", ".join(conversation.metadata)
        yield Notice(
            f"conversations end with the player's line; no reply was read from {keys:.100}"
        )
    yield FoundConversation(place, conversation, character)
