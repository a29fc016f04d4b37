"""Which reply each action belongs to. Logs often keep a tool call apart from the words with it."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from dramaturg.core.actions import Action, State
from dramaturg.core.conversation import Conversation, Message

# Left among a message's metadata, with no action read, these may hide one.
CALL_KEYS = ("actions", "tool_calls", "function_call")


class Act(NamedTuple):
    action: Action
    message: int
    state: State


def has_unread_calls(message: Message) -> bool:
    return bool(message.metadata.get("actions")) or (
        not message.actions and any(map(message.metadata.get, CALL_KEYS))
    )


def is_wordless(message: Message) -> bool:
    return not message.content.strip() and bool(message.actions or has_unread_calls(message))


def is_context(message: Message) -> bool:
    return not (message.weight or message.dramaturg.bare_call)


def replies_with_calls(
    messages: Sequence[Message], spoken: Collection[int]
) -> dict[int, list[int]]:
    """Each reply's messages: itself, and the wordless calls that go with it.

    A call goes with the next of the `spoken` replies before the player speaks again, or else with
    the last. Calls with no such reply make one of their own.
    """
    groups = {index: [index] for index in spoken}
    for _, run in groupby(range(len(messages)), lambda index: messages[index].role == "user"):
        own = [index for index in run if messages[index].role == "assistant"]
        calls = [index for index in own if is_wordless(messages[index])]
        owners = [index for index in own if index in spoken]
        owners = owners or [index for index in calls if not is_context(messages[index])][-1:]
        for call in calls if owners else ():
            owner = next((index for index in owners if index >= call), owners[-1])
            groups[owner] = sorted([*groups.get(owner, ()), call])
    return groups


def states_of(conversation: Conversation) -> list[State]:
    """The state at each message. Messages between two changes share one object."""
    states, state = [], conversation.state
    for message in conversation.messages:
        state = state | message.state if message.state else state
        states.append(state)
    return states
