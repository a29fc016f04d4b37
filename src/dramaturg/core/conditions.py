"""A game's state, and exact conditions on it: `anvil_found and gold >= 50`."""

import ast
import json
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, JsonValue

from dramaturg.core.record import field_name

State = dict[str, JsonValue]

LONGEST_CONDITION = 500
CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
YES_AND_NO = {"true": True, "yes": True, "false": False, "no": False}
# Some write two thousand as 2,000 or 2.000, and some write two so.
TWO_READINGS = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)")
SYNTAX = 'use names, numbers, "text", lists, == != < <= > >=, in, and, or, not'


class UnknownError(Exception):
    """The values at hand do not settle a condition. The message says what is lacking."""


def holds(condition: str, values: Mapping[str, Any]) -> bool:
    """Whether the condition is true of these values. An empty one always is.

    Raises:
        UnknownError: If the answer turns on a name that has no value, or one of the wrong type.
    """
    return not condition or bool(_value(parsed(condition), values))


def truth(condition: str, values: Mapping[str, Any]) -> bool | None:
    """As `holds`, with None for unknown."""
    try:
        return holds(condition, values)
    except UnknownError:
        return None


def values_read(condition: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the values that the condition names."""
    names = {field_name(name) for name in re.findall(r"\w+", condition)}
    return {k: v for k, v in values.items() if set(field_name(k).split(".")) <= names}


def texts_compared(condition: str, name: str) -> list[str]:
    """The quoted texts that `name` must equal, or be among."""
    nodes = ast.walk(parsed(condition)) if condition else ()
    sides = (
        n.comparators[0]
        for n in nodes
        if isinstance(n, ast.Compare) and ast.unparse(n.left) == name
    )
    values = (n.value for side in sides for n in ast.walk(side) if isinstance(n, ast.Constant))
    return [value for value in values if isinstance(value, str)]


def comparable(value: Any) -> Any:
    """Sheets and models write 50 as "50" and true as "TRUE", and vary in their capitals."""
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if not isinstance(value, str):
        return value
    text = " ".join(value.casefold().split())
    with suppress(ValueError):
        if text[-1:].isdigit() and not TWO_READINGS.fullmatch(text):
            return float(text)
    return YES_AND_NO.get(text, text)


def unambiguous(value: Any) -> Any:
    """As `comparable`. Raises an UnknownError for a number that can be read in two ways."""
    if isinstance(value, str) and TWO_READINGS.fullmatch(value):
        thousands, decimal = re.sub("[.,]", "", value), float(value.replace(",", "."))
        raise UnknownError(f"'{value}' could be {decimal:g} or {thousands}")
    return comparable(value)


def in_words(values: Mapping[str, Any]) -> list[str]:
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in values.items()]


def _contains(item: Any, group: Any) -> bool:
    if isinstance(group, str) and isinstance(item, str):
        return item in group
    if not isinstance(group, list | dict | None):
        raise TypeError
    return item in comparable(list(group or ()))


COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: _contains,
    ast.NotIn: lambda item, group: not _contains(item, group),
}


@lru_cache(maxsize=4096)
def parsed(condition: str) -> ast.expr:
    """Python's parser reads it, and nothing is ever run."""
    if len(condition) > LONGEST_CONDITION:
        raise ValueError(f"a condition has at most {LONGEST_CONDITION} characters")
    plain = " ".join(condition.translate(str.maketrans("“”‘’", "\"\"''")).split())
    with suppress(SyntaxError, ValueError, MemoryError):
        tree = ast.parse(plain, mode="eval").body
        if _is_allowed(tree):
            return tree
    raise ValueError(f"'{condition}' is not a condition; {SYNTAX}")


def _is_allowed(node: ast.expr) -> bool:
    match node:
        case ast.BoolOp(values=parts) | ast.List(elts=parts):
            return all(map(_is_allowed, parts))
        case ast.UnaryOp(ast.Not(), operand):
            return _is_allowed(operand)
        case ast.Compare(left, signs, others):
            is_known = all(type(sign) in COMPARISONS for sign in signs)
            return is_known and all(map(_is_allowed, [left, *others]))
        case ast.Attribute(value=ast.Name() | ast.Attribute() as owner):
            return _is_allowed(owner)
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float())) | ast.Name():
            return True
    return isinstance(node, ast.Constant) and isinstance(node.value, str | int | float | None)


def _value(node: ast.expr, values: Mapping[str, Any]) -> Any:
    match node:
        case ast.BoolOp(sign, parts):
            return _settled(parts, values, by=isinstance(sign, ast.Or))
        case ast.UnaryOp(ast.Not(), operand):
            return not _value(operand, values)
        case ast.List(items):
            return [_value(item, values) for item in items]
        case ast.Compare():
            return _compared(node, values)
        case ast.Name(name) if name.lower() in CONSTANTS:
            return CONSTANTS[name.lower()]
        case ast.Name() | ast.Attribute():
            return unambiguous(_looked_up(ast.unparse(node), values))
    return comparable(ast.literal_eval(node))


def _settled(parts: Iterable[ast.expr], values: Mapping[str, Any], by: bool) -> bool:
    """One false part settles `and`, and one true part `or`, whatever else is unknown."""
    unknown = None
    for part in parts:
        try:
            if bool(_value(part, values)) is by:
                return by
        except UnknownError as error:
            unknown = unknown or error
    if unknown:
        raise unknown
    return not by


def _compared(node: ast.Compare, values: Mapping[str, Any]) -> bool:
    sides = [_value(side, values) for side in (node.left, *node.comparators)]
    pairs = zip(node.ops, sides, sides[1:], strict=False)
    try:
        return all(COMPARISONS[type(sign)](left, right) for sign, left, right in pairs)
    except TypeError:
        given = " and ".join(f"{side!r:.40}" for side in sides)
        raise UnknownError(f"'{ast.unparse(node)}' cannot compare {given}") from None


def _looked_up(path: str, values: Any, above: str = "") -> Any:
    """`quest.stage` is a key of that name, or `stage` inside `quest`."""
    keys = {field_name(key): key for key in values} if isinstance(values, Mapping) else {}
    if field_name(path) in keys:
        return values[keys[field_name(path)]]
    first, _, rest = path.partition(".")
    if field_name(first) in keys:
        return _looked_up(rest, values[keys[field_name(first)]], f"{above}{first}.")
    raise UnknownError(f"the state has no '{above}{path}'")


def _checked(condition: str) -> str:
    if condition:
        parsed(condition)
    return condition


Condition = Annotated[str, AfterValidator(_checked)]
