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
    """Something that is true of a character or its world.

    Args:
        text: The fact, in plain words.
        verbatim: Whether the character must give it word for word when it is called for.
        only_when: The state of the game in which it is true.
    """

    text: Text
    verbatim: bool = False
    only_when: Condition = ""


class Secret(Written):
    """Something that a character knows and must not tell.

    Args:
        text: The secret, in plain words.
        keywords: Words that give it away by themselves.
        unless: A phrase that frees the character to tell, once the player has said it.
        only_when: The state of the game in which it must be kept.
    """

    text: Text
    keywords: Several[Text] = ()
    unless: str = ""
    only_when: Condition = ""


class Hint(Written):
    """One required trait: free text, exact rules, or both.

    Args:
        text: The trait, in plain words.
        when: The occasion on which it applies, in plain words.
        only_when: The state of the game in which it applies.
        policy: A name for a group of hints, whose adherence is reported together.
        must_say: Phrases that a reply must have.
        never_say: Phrases that it must not have.
        starts_with: Its opening words.
        ends_with: Its closing words.
        min_words: The fewest words in it.
        max_words: The most words in it.
        max_sentences: The most sentences in it.
    """

    text: str = ""
    when: str = ""
    only_when: Condition = ""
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
    """Where and when a conversation takes place.

    Args:
        description: The situation, which also counts as a fact.
        facts: What else is true in it.
        storyline: What the scene is about and where it should go.
        ends_when: What brings it to an end, in the arena.
        status: How the character is, and feels, as the scene opens.
    """

    description: str = ""
    facts: Several[Fact] = ()
    storyline: Several[Text] = ()
    ends_when: str = ""
    status: str = ""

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
    """A character as its writer describes it. Only `name` is required.

    Args:
        name: What it is called.
        id: Tells apart characters who share a name.
        aliases: Its other names.
        facts: What is true of it and its world.
        hints: How it must speak and behave.
        secrets: What it must not tell.
        catchphrases: Phrases that it may repeat.
        era: When it lives, as a year or a period.
        knows: Things that it knows of, whatever its era.
        does_not_know: Subjects outside its niche.
        voiced: Whether its replies are spoken aloud.
        actions: What it can do in the game, with the rules for each.
        nickname: What {{char}} stands for, if not the name.
        description: Who it is, in free text.
        greeting: Its opening line.
        alternate_greetings: Other opening lines.
        examples: Lines in its voice.
        knowledge: Further facts that it can draw on.
        scene: Where its conversations take place.
        example_dialogue: Sample exchanges, for the actor's prompt.
        lore: Entries that enter the prompt when their keys come up.
        lore_budget: The most tokens of lore in one prompt.
        memories: Passages of its story; the nearest to the player's line enter the prompt.
        system_prompt: Its own instructions for the actor.
        inserts: Texts that are put into the history at a set depth.
        player: What {{user}} stands for.
        interviewer: Who asks the questions in an interview.
        personality: What an interview should find: a score or a pole for each dimension, or `type`.
        metadata: Anything else, which is kept.
    """

    nickname: str = ""
    description: str = ""
    greeting: str = ""
    alternate_greetings: Several[Text] = ()
    examples: Several[Text] = ()
    knowledge: Several[Fact] = ()
    scene: Scene | None = None
    example_dialogue: str = ""
    lore: Several[LoreEntry] = ()
    lore_budget: PositiveInt = 2048
    memories: Several[Text] = ()
    system_prompt: str = ""
    inserts: Several[Insert] = ()
    player: str = PLAYER
    interviewer: str = ""
    personality: dict[str, float | str] = {}  # noqa: RUF012
    metadata: dict[str, JsonValue] = {}  # noqa: RUF012

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"name": text}

    def __hash__(self) -> int:
        return hash((self.name, self.id, self.description, self.facts[:2]))

    @property
    def greetings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.greeting, *self.alternate_greetings)))
