"""Asks a model for an answer of a fixed shape, and checks it whatever the server promised."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Generic, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field, create_model

from dramaturg.converse.json_answer import parsed
from dramaturg.core.chat import Caller, Completion, Request, Said
from dramaturg.core.record import Shape, field_name, validated

# Vendors' strict modes refuse these; without them a small model may never end a list.
LENGTH_LIMITS = ("minLength", "maxLength", "maxItems")


def choice(*options: str | int) -> Any:
    """A field that is one of these, in any letter case, and as text or number."""
    known = {field_name(option): option for option in options}
    return Annotated[Literal[options], BeforeValidator(lambda v: known.get(field_name(v), v))]


def text(longest: int, shortest: int = 0) -> Any:
    return Annotated[
        str, Field(min_length=shortest or None, json_schema_extra={"maxLength": longest})
    ]


def list_of(item: Any, longest: int) -> Any:
    return Annotated[list[item], Field(json_schema_extra={"maxItems": longest})]


def shape(fields: dict[str, Any]) -> type[BaseModel]:
    """A record whose keys may be any text, such as whole questions."""
    named: dict[str, Any] = {
        f"f{n}": (kind, Field(alias=key)) for n, (key, kind) in enumerate(fields.items())
    }
    return create_model("Answer", **named)


@lru_cache(maxsize=512)
def schema_of(model: type[BaseModel], with_limits: bool) -> dict[str, Any]:
    """Self-contained and closed, as strict modes want it."""
    whole = model.model_json_schema()

    def strict(node: dict[str, Any]) -> dict[str, Any]:
        node = whole["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        kept = {
            key: node[key]
            for key in ("type", "enum", *(LENGTH_LIMITS if with_limits else ()))
            if key in node
        }
        if "const" in node:
            kept["enum"] = [node["const"]]
        if "items" in node:
            kept["items"] = strict(node["items"])
        if "properties" in node:
            fields = {name: strict(field) for name, field in node["properties"].items()}
            kept |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        return kept

    return strict(whole)


def outline(schema: dict[str, Any]) -> str:
    """The shape in few tokens, for servers that ignore a schema."""
    if "enum" in schema:
        return "|".join(json.dumps(option, ensure_ascii=False) for option in schema["enum"])
    if "properties" in schema:
        return (
            "{"
            + ", ".join(f'"{key}": {outline(field)}' for key, field in schema["properties"].items())
            + "}"
        )
    return f"[{outline(schema['items'])}, ...]" if "items" in schema else str(schema["type"])


class FilledForm(NamedTuple, Generic[Shape]):
    value: Shape
    chances: dict[str, dict[str, float]]

    @property
    def fields(self) -> dict[str, Any]:
        return self.value.model_dump(by_alias=True)

    def weighed(self, key: str) -> dict[str, float]:
        """Each option's probability; from a model that gives none, 1 for the one chosen."""
        return self.chances.get(key) or {str(self.fields[key]): 1.0}

    def expected(self, key: str) -> float:
        return sum(float(option) * probability for option, probability in self.weighed(key).items())


async def ask_for(
    caller: Caller,
    model: type[Shape],
    messages: Sequence[Said],
    sample: str,
    **settings: Any,
) -> FilledForm[Shape]:
    """`messages` open with the instructions."""
    schema = schema_of(model, caller.takes_limits)
    (role, instructions), *rest = messages
    form = (
        "Answer in JSON."
        if caller.is_embedded
        else f"Answer with one JSON object and nothing else: {outline(schema)}"
    )

    def read(completion: Completion) -> FilledForm[Shape]:
        fields = parsed(completion.text, schema["properties"])
        return FilledForm(validated(model, fields), completion.chances)

    request = Request((Said(role, f"{instructions}\n\n{form}"), *rest), sample, schema, **settings)
    return await caller.call(request, read)
