"""Tells logs in which nobody acts from logs that would not show it if someone did."""

from collections import Counter
from collections.abc import Collection

from dramaturg.core.character import Brief
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.stray_actions import stray_in_fields, stray_in_text, stray_metadata

NO_ACTIONS = (
    "no reply in the logs has an action; if actions are written in the text, give --action-pattern"
)
NO_RECORD = (
    "the logs do not record actions, so no rule on them was checked; log `actions` with each "
    "reply, empty if there is none, or give --action-pattern if they are in the text"
)
# An API's log with one of these would have had any call.
API_KEYS = ("tools", "functions", "tool_calls", "function_call")


class ActionRecords:
    def __init__(self) -> None:
        self.are_kept = False
        """Whether the logs have a place for actions, even if it is empty."""
        self._has_rules = self._has_acted = False

    def examined(self, talk: Conversation, brief: Brief) -> Conversation:
        """With a mark on each reply that seems to take an action that was not read."""
        self._has_acted = self._has_acted or any(message.actions for message in talk.messages)
        if not brief.actions:
            return talk
        self._has_rules = True
        is_kept = any(key in talk.metadata for key in API_KEYS) or any(
            map(_has_a_place, talk.messages)
        )
        self.are_kept |= is_kept
        if any(message.actions for message in talk.messages):
            return talk
        return _marked(talk, [ability.name for ability in brief.actions], is_kept)

    def note(self, notes: Counter[str]) -> None:
        if self._has_rules and not self._has_acted:
            notes[NO_ACTIONS if self.are_kept else NO_RECORD] = 0


def _has_a_place(message: Message) -> bool:
    return "actions" in message.model_fields_set or any(k in message.metadata for k in API_KEYS)


def _marked(talk: Conversation, names: Collection[str], is_kept: bool) -> Conversation:
    messages = list(talk.messages)
    replies = [index for index, message in enumerate(messages) if message.role == "assistant"]
    for index in replies:
        reply = messages[index]
        path = "" if is_kept else stray_in_fields(reply.metadata, names)
        if not (path or is_kept) and index == replies[-1]:
            path = stray_in_fields(talk.metadata, names, only_calls=True)
        stray = stray_in_text(reply.content, names) or (
            path and f"an action is under '{path:.80}', and is read only from `actions`"
        )
        if stray:
            update = {"metadata": reply.metadata | stray_metadata(stray)}
            messages[index] = reply.model_copy(update=update)
    return talk.model_copy(update={"messages": tuple(messages)})
