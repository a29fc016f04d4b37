"""JSON Lines and JSON documents, streamed a record at a time with its line number."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from dramaturg.formats import limits

Located = tuple[int, Any]
CHUNK = 1 << 20
BETWEEN_VALUES = re.compile(r"[\s,]*")
# Programs that cut a string in the middle of an emoji leave half of it behind.
SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# A bare quotation is speech, unless it quotes more JSON.
WRAPPED = re.compile(r"""\s*(?:"[\\"]*)?[\[{]""")
PYTHON_LITERAL = re.compile(r"\[*[{(]'")
_decoder = json.JSONDecoder(strict=False)


class Malformed(ValueError):  # noqa: N818
    """Stands in for a value that could not be parsed."""


def _parse(text: str, start: int) -> tuple[Any, int]:
    try:
        value, end = _decoder.raw_decode(text, start)
    except RecursionError:
        raise Malformed(f"nested more than {limits.NESTING} deep") from None
    if text.count("{", start, end) + text.count("[", start, end) > limits.NESTING:
        _check_nesting(value)
    if SURROGATE.search(text, start, end):
        value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return value, end


def _check_nesting(value: Any) -> None:
    level = [value]
    for _ in range(limits.NESTING):
        children = (item.values() if isinstance(item, dict) else item for item in level)
        level = [child for group in children for child in group if isinstance(child, dict | list)]
        if not level:
            return
    raise Malformed(f"nested more than {limits.NESTING} deep")


def _described(error: ValueError) -> Malformed:
    if isinstance(error, json.JSONDecodeError):
        return Malformed(f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}")
    return Malformed(str(error))


def by_line(lines: Iterable[tuple[int, str]]) -> Iterator[Located]:
    for number, line in lines:
        if line.strip():
            try:
                value, end = _parse(line, len(line) - len(line.lstrip()))
                if line[end:].strip(", \t\n"):
                    raise json.JSONDecodeError("Extra data", line, end)
            except ValueError as error:
                value = _described(error)
            yield number, value


def by_value(stream: TextIO) -> Iterator[Located]:
    """The items of a list, or one document after another. Nothing after a fault can be trusted."""
    text = stream.read(CHUNK)
    in_list = text.lstrip().startswith("[")
    start, counted, line = text.index("[") + 1 if in_list else 0, 0, 1
    while True:
        start = BETWEEN_VALUES.match(text, start).end()  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        if in_list and text.startswith("]", start):
            start, in_list = start + 1, False
            continue
        try:
            value, start = _parse(text, start)
        except json.JSONDecodeError as error:
            pending = len(text) - start
            if pending > limits.RECORD_CHARACTERS:
                raise Malformed(f"line {line}: {too_long()}, or is not valid JSON") from None
            if more := stream.read(max(CHUNK, pending)):
                text, start, counted = text[start:] + more, 0, 0
                continue
            if not pending and not in_list:
                return
            line += text.count("\n", start, error.pos)
            raise Malformed(f"line {line}: {_described(error)}") from None
        except ValueError as error:
            raise Malformed(f"line {line}: {error}") from None
        yield line, value


def too_long() -> str:
    return f"one record is longer than the limit of {limits.RECORD_CHARACTERS:,} characters"


def decoded(value: Any) -> Any:
    """What a text holds if it is JSON or a Python literal, as exports wrap values; else itself."""
    while isinstance(value, str) and WRAPPED.match(value):
        try:
            inner, end = _parse(value, len(value) - len(value.lstrip()))
        except ValueError:
            return _python_literal(value)
        if value[end:].strip():
            return value
        value = inner
    return value


def _python_literal(text: str) -> Any:
    try:
        is_literal = len(text) < limits.PROFILE_CHARACTERS and PYTHON_LITERAL.match(text)
        return _parse(json.dumps(ast.literal_eval(text)), 0)[0] if is_literal else text
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
