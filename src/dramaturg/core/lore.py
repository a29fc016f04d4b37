"""Lore that enters the actor's prompt when the conversation touches it."""

from typing import Literal

from pydantic import Field, NonNegativeInt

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
    enabled: bool = True
    constant: bool = False
    order: float = 100
    position: Literal["before", "after", "depth"] = "before"
    probability: float = Field(100, ge=0, le=100)
    case_sensitive: bool = False
    whole_words: bool = True
    scan_depth: NonNegativeInt = 2
    triggers_others: bool = True
    triggered_by_others: bool = True
    group: str = ""
    """Of the triggered entries of one group, only one is used."""
