"""Lore that enters the actor's prompt when the conversation touches it."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from dramaturg.core.record import Several, Text, Written


class Insert(Written):
    """Text that is put into the conversation, `depth` messages from its end."""

    text: Text
    depth: NonNegativeInt = 4
    role: Literal["system", "user", "assistant"] = "system"


class LoreEntry(Insert):
    keys: Several[Text] = ()
    secondary_keys: Several[Text] = ()
    secondary_test: Literal["any", "not_all", "none", "all"] = "any"
    required_keys: Several[Text] = ()
    """One of these must be found as well."""
    excluded_keys: Several[Text] = ()
    after_replies: NonNegativeInt = 0
    """How often the character must have spoken, its greeting included."""
    every_replies: PositiveInt = 1
    enabled: bool = True
    constant: bool = False
    order: float = 100
    priority: float | None = None
    """The lowest is the first that the budget drops. Without one, `order` stands for it."""
    position: Literal["before", "after", "depth"] = "before"
    probability: float = Field(100, ge=0, le=100)
    case_sensitive: bool = False
    whole_words: bool = True
    scan_depth: NonNegativeInt = 2
    triggers_others: bool = True
    triggered_by_others: bool = True
    group: str = ""
    """Of the triggered entries of one group, only one is used."""
