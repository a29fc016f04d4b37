"""A conversation's actions, and the state in which each was taken."""

from typing import NamedTuple

from dramaturg.core.actions import Action, State
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.stray_actions import STRAY

# Left among a message's metadata, with no action read, these may hide one.
CALL_KEYS = ("actions", "tool_calls", "function_call", STRAY)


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


def states_of(conversation: Conversation) -> list[State]:
    """The state at each message. Messages between two changes share one object."""
    states, state = [], conversation.state
    for message in conversation.messages:
        state = state | message.state if message.state else state
        states.append(state)
    return states
