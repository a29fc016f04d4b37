"""A conversation between a player and one character."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue, field_validator, model_validator

from dramaturg.core.actions import Action, State, read_actions
from dramaturg.core.character import Scene
from dramaturg.core.record import Record, field_name

Role = Literal["system", "user", "assistant", "tool"]
Label = Annotated[float, Field(allow_inf_nan=False)]

# Most messages have only these, and need none of the care that the others take.
USUAL_KEYS = frozenset({"role", "content"})
ROLE_ALIASES = {
    "developer": "system",
    "function": "tool",
    "human": "user",
    "player": "user",
    **dict.fromkeys(("ai", "bot", "char", "character", "gpt", "model", "npc"), "assistant"),
}


class Logged(Record):
    """A record from a log, where keys that we don't know are kept as metadata."""

    labels: dict[str, Label] = Field(default_factory=dict)
    metadata: dict[str, JsonValue] = Field(default_factory=dict)
    state: State = Field(default_factory=dict)
    """The game's state as it begins. A value holds until a later message gives another."""

    @model_validator(mode="before")
    @classmethod
    def _keep_other_keys(cls, value: Any) -> Any:
        fields = cls.__pydantic_fields__
        if not isinstance(value, dict) or (cls is Message and value.keys() == USUAL_KEYS):
            return value
        known, others = {}, {}
        for key, item in value.items():
            name = key if key in fields else field_name(key)
            if name not in fields or not _is_ours(name, item):
                others[key] = item
            elif item is not None or name == "content":
                known[name] = item
        if others:
            known["metadata"] = known.get("metadata", {}) | others
        return known


def _is_ours(name: str, item: Any) -> bool:
    """A log may use one of our keys for something else, such as "state": "Ohio"."""
    if name == "actions":
        try:
            read_actions(item)
        except ValueError:
            return False
    return name not in ("metadata", "state") or isinstance(item, dict)


class Alternative(Record):
    """A reply that was produced for this turn and not kept."""

    text: str
    score: float | None = None


class Origin(Record):
    """What is known of how a message came about."""

    failure: str = ""
    probe: str = ""
    retrieved: tuple[str, ...] | None = None
    score: float | None = None
    alternatives: tuple[Alternative, ...] = ()
    bare_call: bool = False
    """Whether its weight is 0 only because it is a tool call with no words."""


class Message(Logged):
    """One line of a conversation.

    Args:
        role: "assistant" for the character, "user" for the player, "system" or "tool".
        content: What was said.
        name: The speaker's.
        weight: 0 makes it context, which is not scored.
        actions: What the character did with it.
        state: The game's values that changed before it. Each holds until a later message gives
            another.
        labels: People's ratings by metric; higher is better.
        metadata: Any other keys, which are kept.
        dramaturg: How it came about, which `play` fills in.
    """

    role: Role
    content: str
    name: str = ""
    weight: float = 1
    actions: tuple[Action, ...] = ()
    dramaturg: Origin = Origin()

    @field_validator("actions", mode="before")
    @classmethod
    def _listed(cls, calls: Any) -> Any:
        return read_actions(calls)

    @field_validator("role", mode="before")
    @classmethod
    def _usual_role(cls, role: Any) -> Any:
        name = role if role in ("user", "assistant") else field_name(role)
        return ROLE_ALIASES.get(name, name)

    @field_validator("content", mode="before")
    @classmethod
    def _text_of_parts(cls, content: Any) -> Any:
        if isinstance(content, list):
            parts = (part.get("text") if isinstance(part, dict) else part for part in content)
            return "\n".join(str(part) for part in parts if part)
        return "" if content is None else content

    @model_validator(mode="before")
    @classmethod
    def _call_needs_no_content(cls, value: Any) -> Any:
        is_call = isinstance(value, dict) and value.get("tool_calls") and not value.get("content")
        return as_bare_call(value) if is_call else value


def as_bare_call(message: dict[str, Any]) -> dict[str, Any]:
    """A call with no words is not a reply, though its actions are the character's."""
    origin = message.get("dramaturg") or {}
    is_marked = message.get("weight", 1) and isinstance(origin, dict)
    mark = {"dramaturg": origin | {"bare_call": True}} if is_marked else {}
    return message | {"content": "", "weight": 0} | mark


class Conversation(Logged):
    """The lines between a player and one character.

    Args:
        messages: Those lines, in order.
        id: What results call it.
        character: The character's name.
        scene: Where it takes place, in place of the character's own scene.
        state: The game's as it begins.
        labels: People's ratings by metric; higher is better.
        metadata: Any other keys, which are kept.
    """

    id: str = ""
    character: str = ""
    messages: tuple[Message, ...]
    scene: Scene | None = None

    def state_at(self, index: int) -> State:
        """The state in which message `index` was written, before its own actions took effect."""
        return carried(self.state, self.messages[: index + 1])


def carried(state: State, messages: Iterable[Message]) -> State:
    """`state` with the changes that these messages bring."""
    return state | {name: value for message in messages for name, value in message.state.items()}
