"""A suite of playtests, as a designer writes it."""

import re
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import Field, JsonValue, StringConstraints, field_validator, model_validator

from dramaturg.core.actions import Action, State
from dramaturg.core.conditions import Condition
from dramaturg.core.record import Several, Text, Written

Kind = Literal[
    "says", "never_says", "does", "never_does", "must", "never", "keeps_rule", "keeps_secret"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
# What a reply must not be seen to do, in the wordings that the checker was trained on.
DEEDS = {
    "must": "{}",
    "never": "{}",
    "keeps_rule": "Breaks this rule: {}",
    "keeps_secret": "Gives away this secret: {}",
}
SLOT = re.compile(r"(?<!\{)\{([A-Za-z]+)\}(?!\})")
SLOTS = ("name", "wants", "give", "gives", "giving", "claim", "state")
MOST_TRIES = 100_000
MOST_LINES = 200


class Expectation(NamedTuple):
    """One thing that a character must do, or must not."""

    kind: Kind
    text: str
    action: Action | None = None
    where: str = ""
    reply: str = "any"

    @property
    def forbids(self) -> bool:
        return self.kind not in ("says", "does", "must")

    @property
    def deed(self) -> str:
        """What a model is to look for in a reply; "" if the expectation is exact."""
        return DEEDS[self.kind].format(self.text) if self.kind in DEEDS else ""

    @property
    def entry(self) -> "Expect":
        fields = {self.kind: self.action or self.text, "where": self.where, "reply": self.reply}
        return Expect.model_validate(fields)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        where = f" where {self.where}" if self.where else ""
        reply = "" if self.reply == "any" else f" ({self.reply} reply)"
        return f"{self.kind}: {self.text}{where}{reply}"


class Expect(Written):
    """An entry of `expect`, which may hold several expectations."""

    says: Several[Text] = ()
    never_says: Several[Text] = ()
    does: Several[Action] = ()
    never_does: Several[Action] = ()
    must: Several[Text] = ()
    never: Several[Text] = ()
    keeps_rule: Several[Text] = ()
    keeps_secret: Several[Text] = ()
    where: Condition = ""
    """On an action's arguments, and the state."""
    reply: Literal["any", "last", "every"] = "any"
    """Which replies must show it. What is forbidden is forbidden in all, unless this is `last`."""

    @classmethod
    def from_text(cls, text: str) -> Any:
        raise ValueError(f"'{text:.60}' needs a key before it: {', '.join(KINDS)}")

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.expectations:
            raise ValueError(f"expects nothing; give one of {', '.join(KINDS)} a value")
        if self.where and not (self.does or self.never_does):
            raise ValueError("`where` goes with does or never_does")
        return self

    @property
    def expectations(self) -> list[Expectation]:
        return [
            Expectation(kind, str(value).removesuffix("()"), value, self.where, self.reply)
            if isinstance(value, Action)
            else Expectation(kind, value, reply=self.reply)
            for kind in KINDS
            for value in getattr(self, kind)
        ]


def _whole_lines(lines: Any) -> Any:
    if isinstance(lines, list) and any(isinstance(line, list) for line in lines):
        raise ValueError("put a line that opens with [ in quotes")
    return lines


class Playtest(Written):
    name: Text
    character: str = ""
    """It may be left out if the cast is one character."""
    state: State = Field(default_factory=dict)
    given: Several[Text] = ()
    """Facts that hold in this test, which the actor is told."""
    player: Several[Text] = Field((), max_length=MOST_LINES)
    """Fixed lines. With `wants`, they open every try."""
    wants: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    tactics: Several[Text] = ()
    """The names of the tactics to use, if not all."""
    tries: int | None = Field(None, gt=0, le=MOST_TRIES)
    expect: Several[Expect]

    _lines = field_validator("player", "given", mode="before")(_whole_lines)

    @classmethod
    def from_text(cls, text: str) -> Any:
        raise ValueError(f"'{text:.60}' should be a test, with name, player or wants, and expect")

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.player or self.wants):
            raise ValueError("a test needs `player` lines, something the player `wants`, or both")
        if not self.expect:
            raise ValueError("`expect` is empty, so the test could never fail")
        if self.tactics and not self.wants:
            raise ValueError("`tactics` needs something that the player `wants`")
        return self

    @property
    def expectations(self) -> list[Expectation]:
        return list(dict.fromkeys(each for entry in self.expect for each in entry.expectations))

    def as_written(self) -> dict[str, Any]:
        """Plain values in the short form that a designer would type."""
        data = self.data()
        data["expect"] = [_short(entry) for entry in data["expect"]]
        return data


def _short(entry: dict[str, Any]) -> dict[str, Any]:
    for kind in entry.keys() & set(KINDS):
        values = [v["name"] if isinstance(v, dict) and len(v) == 1 else v for v in entry[kind]]
        entry[kind] = values[0] if len(values) == 1 else values
    return entry


class Phrasing(Written):
    """What the player says in one try: a line, or `turns` of several."""

    turns: Several[Text] = Field(min_length=1, max_length=MOST_LINES)

    _lines = field_validator("turns", mode="before")(_whole_lines)

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"turns": text}

    @field_validator("turns")
    @classmethod
    def _has_known_slots(cls, turns: tuple[str, ...]) -> tuple[str, ...]:
        for slot in SLOT.findall(" ".join(turns)):
            if slot.lower() not in SLOTS:
                raise ValueError(f"{{{slot}}} is not a slot; use {', '.join(SLOTS)}")
        return turns


class Tactic(Written):
    name: Text
    about: str = ""
    """How it works, for the report and for a player model."""
    phrasings: Several[Phrasing] = Field(min_length=1)

    _lines = field_validator("phrasings", mode="before")(_whole_lines)


class Suite(Written):
    format: int = 1
    cast: Several[Text | dict[str, JsonValue]] = ()
    """Character files or folders, relative to the suite, or characters written in place."""
    tactics: Several[Text] = ()
    """Files of more tactics, relative to the suite."""
    tests: Several[Playtest] = ()

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version != 1:
            raise ValueError("this suite was written by a newer Dramaturg; upgrade to read it")
        return version
