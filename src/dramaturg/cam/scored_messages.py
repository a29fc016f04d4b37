"""Which messages are scored. Logs often keep a tool call apart from the words that go with it."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import groupby

from dramaturg.cam.acts import is_context, is_wordless
from dramaturg.core.character import Brief, Character
from dramaturg.core.conversation import Conversation, Message
from dramaturg.text.words import words


def greeting_index(conversation: Conversation, character: Character) -> int | None:
    for index, message in enumerate(conversation.messages if character.greetings else ()):
        if message.role != "system":
            is_greeting = words(message.content) in map(words, character.greetings)
            return index if message.role == "assistant" and is_greeting else None
    return None


def scored_messages(
    conversation: Conversation, character: Character, brief: Brief | None = None
) -> dict[int, list[int]]:
    """The model's replies: not context, and not an opening greeting that the writer wrote.

    Each comes with its messages. A log's bare tool call is a reply only if there are rules for it.
    """
    messages, has_rules = conversation.messages, (brief or character).actions
    own = {i for i, m in enumerate(messages) if m.role == "assistant" and m.weight}
    greeting = greeting_index(conversation, character)
    spoken = {
        i for i in own if not is_wordless(messages[i]) and (i != greeting or messages[i].actions)
    }
    replies = _replies_with_calls(messages, spoken)
    return {index: group for index, group in replies.items() if has_rules or index in own}


def _replies_with_calls(
    messages: Sequence[Message], spoken: Collection[int]
) -> dict[int, list[int]]:
    """Each reply's messages: itself, and the wordless calls that go with it.

    A call goes with the next of the `spoken` replies before the player speaks again, or else with
    the last. Calls with no such reply make one of their own.
    """
    groups = {index: [index] for index in spoken}
    if not any(map(is_wordless, messages)):
        return groups
    for _, run in groupby(range(len(messages)), lambda index: messages[index].role == "user"):
        own = [index for index in run if messages[index].role == "assistant"]
        calls = [index for index in own if is_wordless(messages[index])]
        owners = [index for index in own if index in spoken]
        owners = owners or [index for index in calls if not is_context(messages[index])][-1:]
        for call in calls if owners else ():
            owner = owners[min(bisect_left(owners, call), len(owners) - 1)]
            groups.setdefault(owner, []).append(call)
    return {owner: sorted(group) for owner, group in groups.items()}
