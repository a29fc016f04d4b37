"""A character, and what its writer expects of it."""

from typing import Any, Self

from pydantic import JsonValue, PositiveInt, field_validator, model_validator

from dramaturg.core.abilities import Ability, ActionRule, ability_named
from dramaturg.core.conditions import Condition
from dramaturg.core.era import year_of
from dramaturg.core.lore import Insert, LoreEntry
from dramaturg.core.record import Several, Text, Written, field_name

PLAYER = "User"


class Fact(Written):
    text: Text
    verbatim: bool = False
    """Whether the character must give it word for word when it is called for."""
    only_when: Condition = ""
    """The state of the game in which it is true."""


class Secret(Written):
    text: Text
    keywords: Several[Text] = ()
    """Words that give the secret away by themselves."""
    unless: str = ""
    """A phrase that frees the character to tell, once the player has said it."""
    only_when: Condition = ""
    """The state of the game in which it must be kept."""


class Hint(Written):
    """One required trait: free text, exact rules, or both."""

    text: str = ""
    when: str = ""
    only_when: Condition = ""
    """The state of the game in which it applies."""
    policy: str = ""
    must_say: Several[Text] = ()
    never_say: Several[Text] = ()
    starts_with: str = ""
    ends_with: str = ""
    min_words: PositiveInt | None = None
    max_words: PositiveInt | None = None
    max_sentences: PositiveInt | None = None

    @property
    def rules(self) -> dict[str, Any]:
        others = {"text", "when", "only_when", "policy"}
        return self.model_dump(exclude_defaults=True, exclude=others)

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.text.strip() or self.rules):
            raise ValueError("a hint needs text or a rule such as must_say")
        return self

    @property
    def rules_in_words(self) -> str:
        return "; ".join(
            f"{name.replace('_', ' ')}: {', '.join(value) if isinstance(value, tuple) else value}"
            for name, value in self.rules.items()
        )

    def __str__(self) -> str:
        text = self.text or self.rules_in_words
        return text if self.when.lower() in text.lower() else f"{text} (when {self.when})"


class Scene(Written):
    description: str = ""
    facts: Several[Fact] = ()
    storyline: Several[Text] = ()
    """What the scene is about and where it should go."""
    ends_when: str = ""
    status: str = ""
    """How the character is, and feels, as the scene opens."""

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"description": text}

    @property
    def truths(self) -> tuple[Fact, ...]:
        """Its facts, of which its description is one."""
        return (
            (*self.facts, Fact(text=self.description)) if self.description.strip() else self.facts
        )


class Brief(Written):
    """What replies are checked against."""

    name: Text
    id: str = ""
    """Tells apart characters who share a name."""
    aliases: Several[Text] = ()
    facts: Several[Fact] = ()
    hints: Several[Hint] = ()
    secrets: Several[Secret] = ()
    catchphrases: Several[Text] = ()
    era: str = ""
    knows: Several[Text] = ()
    """Things that the character knows of, whatever its era."""
    does_not_know: Several[Text] = ()
    """Subjects outside the character's niche."""
    voiced: bool = False
    actions: Several[Ability] = ()

    def __hash__(self) -> int:
        return hash((self.name, self.id, self.facts[:2]))

    @property
    def label(self) -> str:
        """What results call this character."""
        return f"{self.name} ({self.id})" if self.id and self.id != self.name else self.name

    @property
    def deeds(self) -> list[tuple[Ability, ActionRule]]:
        """The rules that say in plain words what an action does."""
        return [(each, rule) for each in self.actions for rule in each.all_rules if rule.deed]

    def ability(self, name: str) -> Ability | None:
        return ability_named(name, self.actions)

    @field_validator("actions")
    @classmethod
    def _are_named_apart(cls, actions: tuple[Ability, ...]) -> tuple[Ability, ...]:
        names = [field_name(action.name) for action in actions]
        if twice := next((name for name in names if names.count(name) > 1), ""):
            raise ValueError(f"'{twice}' is listed twice; put its rules under one `rules`")
        return actions

    @field_validator("era")
    @classmethod
    def _is_a_time(cls, era: str) -> str:
        if era:
            year_of(era)
        return era


class Character(Brief):
    nickname: str = ""
    """What {{char}} stands for, if not the name."""
    description: str = ""
    greeting: str = ""
    alternate_greetings: Several[Text] = ()
    examples: Several[Text] = ()
    knowledge: Several[Fact] = ()
    scene: Scene | None = None
    example_dialogue: str = ""
    lore: Several[LoreEntry] = ()
    lore_budget: PositiveInt = 2048
    """The most tokens of lore in one prompt."""
    memories: Several[Text] = ()
    """Passages of the character's story; the nearest to the player's line enter the prompt."""
    system_prompt: str = ""
    inserts: Several[Insert] = ()
    player: str = PLAYER
    interviewer: str = ""
    personality: dict[str, float | str] = {}  # noqa: RUF012
    """What an interview should find: a score or a pole for each dimension, or `type`."""
    metadata: dict[str, JsonValue] = {}  # noqa: RUF012

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"name": text}

    def __hash__(self) -> int:
        return hash((self.name, self.id, self.description, self.facts[:2]))

    @property
    def greetings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.greeting, *self.alternate_greetings)))
