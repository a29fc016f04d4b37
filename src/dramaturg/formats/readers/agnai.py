"""Agnai's own chat and character exports."""

from collections.abc import Iterator

from dramaturg.core.conversation import Role
from dramaturg.formats.items import FileItem, Line, Notice, Script
from dramaturg.formats.readers.cards import card_items
from dramaturg.formats.records import Fields, RecordReader, first_item
from dramaturg.formats.scripts import side_of
from dramaturg.formats.source import SourceFile

# As Agnai fills a card when it exports one. Its `description` is the creator's notes.
CARD_FIELDS = {
    "name": "name",
    "first_mes": "greeting",
    "scenario": "scenario",
    "mes_example": "sampleChat",
    "system_prompt": "systemPrompt",
    "post_history_instructions": "postHistoryInstructions",
    "alternate_greetings": "alternateGreetings",
    "character_book": "characterBook",
}


class AgnaiCharacter(RecordReader):
    name = "Agnai character"

    def recognises(self, source: SourceFile) -> bool:
        persona = source.first.get("persona")
        return isinstance(persona, dict) and "attributes" in persona and "spec" not in source.first

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        card = {field: record.get(key) for field, key in CARD_FIELDS.items()}
        extensions: Fields = {"agnai": {}, "depth_prompt": record.get("insert")}
        return card_items(
            card | {"description": _persona(record["persona"]), "extensions": extensions}, source
        )


def _persona(persona: Fields) -> str:
    attributes = {
        key: value if isinstance(value, str) else ", ".join(value)
        for key, value in persona["attributes"].items()
    }
    if persona.get("kind") == "text" or attributes.keys() == {"text"}:
        return attributes.get("text", "")
    return "\n".join(f"{key}: {value}" for key, value in attributes.items() if value)


class Chat(RecordReader):
    name = "Agnai chat"

    def recognises(self, source: SourceFile) -> bool:
        return "msg" in first_item(source.first.get("messages"))

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        messages = record["messages"]
        if asides := sum(bool(message.get("ooc")) for message in messages):
            yield Notice("out-of-character messages are left out", asides)
        paths = list(_paths(messages, record.get("treeLeafId")))
        if len(paths) > 1:
            yield Notice("branches of a chat are conversations; what they share is scored once", 0)
        # The first message is the authored greeting.
        seen = {path[0] for path in paths[:1]}
        for path in paths:
            kept = (n for n in path if not messages[n].get("ooc"))
            yield Script(place, [_line(messages[n], n not in seen, source) for n in kept])
            seen.update(path)


def _paths(messages: list[Fields], current: str | None) -> Iterator[list[int]]:
    """From the root to each leaf, the current one first. Older chats name no parents."""
    places = {message["_id"]: n for n, message in enumerate(messages) if message.get("_id")}
    parents = [
        places.get(m["parent"], -1) if m.get("parent") else n - 1 for n, m in enumerate(messages)
    ]
    # A message that an earlier one names as its parent cannot also follow that one.
    for child, parent in enumerate(parents):
        if parent > child and not messages[parent].get("parent"):
            parents[parent] = -1
    leaves = sorted(set(range(len(messages))) - set(parents))
    # An export shortens every id but the leaf's.
    leaves.sort(key=lambda n: not str(current).startswith(str(messages[n].get("_id"))))
    reached: set[int] = set()
    for leaf in leaves:
        path = [leaf]
        while parents[path[-1]] >= 0 and len(path) <= len(messages):
            path.append(parents[path[-1]])
        if len(path) <= len(messages):
            reached.update(path)
            yield path[::-1]
    if len(reached) < len(messages):
        raise ValueError("the messages' parents go round in a circle")


def _line(message: Fields, is_scored: bool, source: SourceFile) -> Line:
    name, text = str(message.get("name") or message.get("handle") or ""), message["msg"]
    if message.get("userId"):
        return Line(name, text, "user")
    retries = tuple(retry for retry in message.get("retries") or () if retry != text)
    role: Role | None = None if side_of(name, source.options.user_name) else "assistant"
    speaker_id = str(message.get("characterId") or "") if name else ""
    return Line(name, text, role, is_scored, retries if is_scored else (), speaker_id=speaker_id)
