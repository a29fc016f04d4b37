"""What is scored. It stands apart so that storing a run does not import every check."""

from typing import NamedTuple

from dramaturg.core.character import Brief, Character
from dramaturg.core.conversation import Conversation


class Subject(NamedTuple):
    conversation: Conversation
    character: Character
    brief: Brief
