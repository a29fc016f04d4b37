"""The actions that a character can take, and the exact rules on them."""

from collections.abc import Iterable
from itertools import product
from typing import Annotated, Any, Literal, Self

from pydantic import JsonValue, PositiveInt, StringConstraints, field_validator, model_validator

from dramaturg.core.conditions import Condition, comparable, texts_compared
from dramaturg.core.record import Several, Written, field_name

# What every chat API takes as a tool's name.
ToolName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
JSON_TYPES = ("string", "integer", "number", "boolean", "array", "object")
TYPE_NAMES = {"text": "string", "str": "string", "int": "integer", "float": "number"}
TYPE_NAMES |= {"bool": "boolean", "list": "array"}


class ActionRule(Written):
    """Limits on the uses of an action whose arguments meet `where`, or on all of its uses."""

    where: Condition = ""
    never: bool = False
    only_when: Condition = ""
    """On the state."""
    only_with: Condition = ""
    """On the arguments, which it may compare with the state."""
    at_most: PositiveInt | None = None
    per: Literal["conversation", "reply"] = "conversation"
    deed: str = ""
    """The same in plain words, by which speech is held against actions: "Hands over the sword"."""

    @property
    def limits(self) -> dict[str, str]:
        """Each limit that is set, in words."""
        times = "once" if self.at_most == 1 else f"{self.at_most} times"
        worded = {
            "never": "never",
            "only_when": f"only when {self.only_when}",
            "only_with": f"only with {self.only_with}",
            "at_most": f"at most {times} in a {self.per}",
        }
        scope = f"where {self.where}, " if self.where else ""
        return {name: scope + words for name, words in worded.items() if getattr(self, name)}


class Ability(ActionRule):
    """An action that a character can take. Its own limits hold beside those in `rules`."""

    name: ToolName
    description: str = ""
    parameters: dict[str, JsonValue] = {}  # noqa: RUF012
    """A JSON schema, or for each parameter its type, its choices or its own schema."""
    rules: Several[ActionRule] = ()

    @classmethod
    def from_text(cls, text: str) -> Any:
        return {"name": text}

    def __hash__(self) -> int:
        return hash((self.name, self.rules))

    @field_validator("parameters")
    @classmethod
    def _as_schema(cls, given: dict[str, Any]) -> dict[str, Any]:
        if not given:
            return given
        if given.get("type") == "object":
            fields, required = given.get("properties", {}), given.get("required", [])
            is_sound = isinstance(fields, dict) and all(
                isinstance(f, dict) for f in fields.values()
            )
            if not (
                is_sound and isinstance(required, list) and set(map(str, required)) <= {*fields}
            ):
                raise ValueError(
                    "needs a schema for each of `properties`, and `required` among them"
                )
            return given
        fields = {name: _field(name, field) for name, field in given.items()}
        required = [name for name, field in fields.items() if not field.pop("optional", False)]
        return {"type": "object", "properties": fields, "required": required}

    @model_validator(mode="after")
    def _rules_ask_something(self) -> Self:
        if not all(rule.limits or rule.deed for rule in self.rules):
            raise ValueError("a rule needs never, only_when, only_with, at_most or deed")
        return self

    @model_validator(mode="after")
    def _rules_can_apply(self) -> Self:
        """A misspelt choice would turn its rule off in silence."""
        fields = self.arguments_schema["properties"].items()
        for (name, field), rule in product(fields, self.all_rules):
            choices = field.get("enum")
            for text in texts_compared(rule.where, name) if isinstance(choices, list) else ():
                if comparable(text) not in comparable(choices):
                    raise ValueError(f"'{text}' is not among the choices for {name}")
        return self

    @property
    def all_rules(self) -> tuple[ActionRule, ...]:
        return (self, *self.rules)

    @property
    def arguments_schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": {}} | self.parameters

    @property
    def parameter_names(self) -> list[str]:
        return list(self.arguments_schema["properties"])

    @property
    def manual(self) -> str:
        """What a model is told of it."""
        limits = "; ".join(words for rule in self.all_rules for words in rule.limits.values())
        return " ".join(filter(None, [self.description, limits and f"Rules: {limits}."]))


def ability_named(name: str, known: Iterable[Ability]) -> Ability | None:
    """Whatever its letter case, and whether spaces, hyphens or underscores part its words."""
    return next((each for each in known if field_name(each.name) == field_name(name)), None)


def _field(name: str, given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        kind = given.get("type")
        named = _field(name, kind) if isinstance(kind, str) and kind != "null" else {}
        return given | named | {key: value for key, value in given.items() if key != "type"}
    if isinstance(given, list) and given:
        is_text = all(isinstance(choice, str) for choice in given)
        return {"type": "string", "enum": given} if is_text else {"enum": given}
    kind = TYPE_NAMES.get(str(given).lower(), str(given).lower())
    if kind not in JSON_TYPES:
        raise ValueError(
            f"'{name}' should be string, integer, number, boolean, a list of choices or a JSON "
            f"schema, not {given!r:.60}"
        )
    # OpenAI refuses a list that does not say what it holds.
    return {"type": kind, "items": {}} if kind == "array" else {"type": kind}
