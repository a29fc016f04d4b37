"""The base of every type that users write by hand or that a run stores."""

import difflib
import hashlib
import json
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

Item = TypeVar("Item")


def _as_list(value: Any) -> Any:
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if item not in (None, "")]


# A list that may be typed as its only item.
Several = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def field_name(key: object) -> str:
    return str(key).strip().lower().replace(" ", "_").replace("-", "_")


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def storable(value: object) -> Any:
    """A game's value as strict JSON, which has no half characters, NaN or objects of its own."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return json.loads(text.encode(errors="replace"), parse_constant=str)


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True
    )

    def data(self) -> dict[str, Any]:
        """Plain JSON values without the defaults, so a new field changes no stored digest."""
        return self.model_dump(mode="json", exclude_defaults=True)


class Written(Record):
    """A record that people type: keys in any letter case, and misspelt ones refused."""

    @classmethod
    def from_text(cls, text: str) -> Any:
        """The fields that a bare string stands for."""
        return {"text": text} if "text" in cls.model_fields else text

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, value: Any) -> Any:
        if isinstance(value, str):
            return cls.from_text(value)
        if not isinstance(value, dict):
            return value
        fields = {field_name(key): item for key, item in value.items() if item is not None}
        unknown = [key for key in fields if key not in cls.model_fields]
        if not unknown:
            return fields
        [(key, item), *others] = value.items()
        if "text" in cls.model_fields and not others and "_" not in key and isinstance(item, str):
            # YAML reads the line "- Age: 40" as a mapping.
            return cls.from_text(f"{key}: {item}")
        close = difflib.get_close_matches(unknown[0], cls.model_fields, n=1)
        advice = f"did you mean '{close[0]}'?" if close else f"use {', '.join(cls.model_fields)}"
        raise ValueError(f"unknown key '{unknown[0]}'; {advice}")


Shape = TypeVar("Shape", bound=BaseModel)


def validated(model: type[Shape], value: Any) -> Shape:
    """Raises a ValueError that names the field and the cause in a line."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        problem = error.errors(include_url=False)[0]
        steps = (
            f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem["loc"]
        )
        path = "".join(steps).lstrip(".")
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "should")
        cause = cause.replace("valid tuple", "list").replace("Field required", "is missing")
        if problem["type"] not in ("missing", "value_error"):
            cause = f"{cause.partition(' or instance')[0]}, not {problem['input']!r:.60}"
        raise ValueError(f"{path}: {cause}" if path else cause) from None
