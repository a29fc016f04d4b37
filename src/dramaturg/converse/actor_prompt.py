"""Builds the messages that make a model play a character."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

from jinja2 import Template, TemplateError

from dramaturg.converse.lore import Triggered, triggered
from dramaturg.converse.prompts import ENVIRONMENT
from dramaturg.core.character import Character, Scene
from dramaturg.core.chat import Said
from dramaturg.core.errors import InputError
from dramaturg.text.retrieval import WordIndex

DEFAULT_TEMPLATE = (files("dramaturg.converse") / "actor.jinja").read_text(encoding="utf-8")
DEFAULT_INSTRUCTION = (
    "You are {}. Reply only as {} would, in a line or a few. Never speak or act for the person "
    "you are talking to."
)
# A longer list of knowledge, and any list of memories, is searched for each turn.
KNOWLEDGE_SHOWN = 20
MEMORIES_SHOWN = 3


@lru_cache(maxsize=16)
def _compiled(template: str) -> Template:
    return ENVIRONMENT.from_string(template)


class ActorPrompt:
    def __init__(self, character: Character, template: str = "") -> None:
        self.character, self._template = character, template or DEFAULT_TEMPLATE
        self._knowledge = [fact.text for fact in character.knowledge]
        self._is_searched = len(self._knowledge) > KNOWLEDGE_SHOWN
        self._knowledge_index = WordIndex(self._knowledge if self._is_searched else ())
        self._memory_index = WordIndex(character.memories)

    def lore(self, history: Sequence[Said]) -> Triggered:
        character = self.character
        names = {"user": character.player, "assistant": character.name}
        lines = [f"{names.get(role, role)}: {content}" for role, content in history]
        replies = sum(said.role == "assistant" for said in history)
        seed = "\n".join(lines[-2:])
        return triggered(character.lore, lines, replies, character.lore_budget, seed)

    def messages(self, history: Sequence[Said], direction: str = "") -> tuple[Said, ...]:
        """`direction` is added to the instructions, after whatever the template gives."""
        character = self.character
        lore = self.lore(history).shown
        query = " ".join(said.content for said in history[-2:])
        known = sorted(self._knowledge_index.best(query, KNOWLEDGE_SHOWN // 2))
        usual = DEFAULT_INSTRUCTION.format(character.name, character.name)
        values = {
            **{
                name: getattr(character, name)
                for name in (
                    "name",
                    "description",
                    "examples",
                    "example_dialogue",
                    "catchphrases",
                    "era",
                    "does_not_know",
                    "voiced",
                )
            },
            "char": character.name,
            "user": character.player,
            "instruction": re.sub(r"(?i)\{\{original\}\}", lambda _: usual, character.system_prompt)
            or usual,
            "facts": [fact.text for fact in character.facts],
            "knowledge": [self._knowledge[place] for place in known]
            if self._is_searched
            else self._knowledge,
            "hints": [str(hint) for hint in character.hints],
            "secrets": [secret.text for secret in character.secrets],
            "scene": character.scene or Scene(),
            "lore_before": [entry.text for entry in lore if entry.position == "before"],
            "lore_after": [entry.text for entry in lore if entry.position == "after"],
            "memories": [
                character.memories[n] for n in self._memory_index.best(query, MEMORIES_SHOWN)
            ],
        }
        try:
            system = _compiled(self._template).render(values).strip()
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
            raise InputError(
                f"The prompt template{line}: {error}. It can use {', '.join(values)}."
            ) from None
        chat = list(history)
        inserts = [*(entry for entry in lore if entry.position == "depth"), *character.inserts]
        for insert in sorted(inserts, key=lambda insert: -insert.depth):
            chat.insert(len(chat) - min(insert.depth, len(history)), Said(insert.role, insert.text))
        instructions = f"{system}\n\n{direction}".strip()
        return (Said("system", instructions), *chat) if instructions else tuple(chat)
