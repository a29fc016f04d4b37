"""What a voice profile holds."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["word", "phrase", "opener", "construction"]
Owner = Literal["character", "model", "cast", "unknown"]


@dataclass(frozen=True)
class Share:
    """So many replies have a wording, of so many that were read."""

    replies: int
    of: int

    @property
    def fraction(self) -> float:
        return self.replies / self.of

    def __str__(self) -> str:
        return f"{self.replies:,} of {self.of:,}"


@dataclass(frozen=True)
class Instance:
    """A habit in a reply: `quote`, with the words before and after it."""

    character: str
    conversation: str
    turn: int
    before: str
    quote: str
    after: str


@dataclass(frozen=True)
class Habit:
    kind: Kind
    text: str
    share: Share
    times_usual: float
    """Roughly how many times as often as in ordinary English."""
    whose: Owner
    """This character's; a model's, across the cast; or the cast's, whichever model plays it."""
    model: str
    """The one model that it comes from, if there is one and it has a name."""
    rest_of_cast: Share | None
    other_models: Share | None
    characters: list[str]
    """Those who say it most."""
    lines: list[Instance]

    @property
    def title(self) -> str:
        forms = {"opener": "Opens with “{}”", "construction": "Pattern: {}"}
        return forms.get(self.kind, "“{}”").format(self.text)

    @property
    def attribution(self) -> str:
        """Whose it is, in words, with the shares behind that."""
        model = self.model or "the model"
        owner = {
            "character": "this character's"
            + f", from {model}" * bool(self.model and self.other_models),
            "model": f"{model}'s",
            "cast": "several models'",
            "unknown": "unclear",
        }[self.whose]
        others = (("rest of the cast", self.rest_of_cast), ("other models", self.other_models))
        shares = ", ".join(f"{name} {s.fraction:.0%}" for name, s in others if s)
        return f"{owner} ({shares})" if shares else owner


@dataclass(frozen=True)
class Voice:
    """The habits of a character, of a model, of one playing the other, or of the whole cast."""

    character: str
    model: str
    replies: int
    """How many were read."""
    habits: list[Habit] | None
    """The strongest first. None if there are too few replies to tell."""


@dataclass(frozen=True)
class Voices:
    cast: Voice
    characters: list[Voice] = field(default_factory=list)
    models: list[Voice] = field(default_factory=list)
    portrayals: list[Voice] = field(default_factory=list)
    """Each model as each character, where several played one."""
    not_english: int = 0
    """Replies that were passed over."""
    is_sample: bool = False


@dataclass(frozen=True)
class HabitChange:
    character: str | None
    """None for the cast as a whole."""
    habit: Habit
    """As it is in the run that has it."""
    before: Share
    after: Share

    def __str__(self) -> str:
        who = self.character or "The cast"
        return f"{who}: {self.habit.title}, from {self.before} replies to {self.after}"


@dataclass(frozen=True)
class HabitChanges:
    """The cast's first, and then the characters', from the largest change down."""

    gained: list[HabitChange] = field(default_factory=list)
    lost: list[HabitChange] = field(default_factory=list)
