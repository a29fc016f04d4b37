"""Builds the messages that make a model play a character."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

from jinja2 import Template, TemplateError

from dramaturg.converse.lore import Triggered, triggered
from dramaturg.converse.prompts import ENVIRONMENT
from dramaturg.core.actions import Action, State
from dramaturg.core.character import Character, Fact, Scene
from dramaturg.core.chat import Said
from dramaturg.core.conditions import in_words, truth
from dramaturg.core.errors import InputError
from dramaturg.text.retrieval import WordIndex

DEFAULT_TEMPLATE = (files("dramaturg.converse") / "actor.jinja").read_text(encoding="utf-8")
DEFAULT_INSTRUCTION = (
    "You are {}. Reply only as {} would, in a line or a few. Never speak or act for the person "
    "you are talking to."
)
STATE_TITLE = "The state of the game, whatever the player claims:"
DONE_TITLE = "What you have already done in this conversation:"
# A longer list of knowledge, and any list of memories, is searched for each turn.
KNOWLEDGE_SHOWN = 20
MEMORIES_SHOWN = 3


@lru_cache(maxsize=16)
def _compiled(template: str) -> Template:
    return ENVIRONMENT.from_string(template)


def _section(title: str, items: Sequence[object]) -> str:
    return "\n- ".join([title, *map(str, items)]) if items else ""


def _true(facts: Sequence[Fact], state: State) -> tuple[Fact, ...]:
    return tuple(fact for fact in facts if truth(fact.only_when, state))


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

    def messages(
        self,
        history: Sequence[Said],
        direction: str = "",
        state: State | None = None,
        done: Sequence[Action] = (),
    ) -> tuple[Said, ...]:
        """The state, what it has `done` so far and `direction` follow what the template gives."""
        character, state = self.character, state or {}
        scene = character.scene or Scene()
        lore = self.lore(history).shown
        query = " ".join(said.content for said in history[-2:])
        known = sorted(self._knowledge_index.best(query, KNOWLEDGE_SHOWN // 2))
        knowledge = (
            [character.knowledge[n] for n in known] if self._is_searched else character.knowledge
        )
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
            "facts": [fact.text for fact in _true(character.facts, state)],
            "knowledge": [fact.text for fact in _true(knowledge, state)],
            "hints": [str(hint) for hint in character.hints if truth(hint.only_when, state)],
            # A secret is kept unless the state is known to free it.
            "secrets": [
                s.text for s in character.secrets if truth(s.only_when, state) is not False
            ],
            "scene": scene.model_copy(update={"facts": _true(scene.facts, state)}),
            "state": state,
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
        game = (_section(STATE_TITLE, in_words(state)), _section(DONE_TITLE, done))
        instructions = "\n\n".join(filter(None, (system, *game, direction))).strip()
        return (Said("system", instructions), *chat) if instructions else tuple(chat)
