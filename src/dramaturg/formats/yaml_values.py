"""YAML as writers type it: every scalar stays the text that was typed, so "No" is not false."""

from collections.abc import Iterator
from typing import Any

import yaml

from dramaturg.formats import limits
from dramaturg.formats.json_values import Located, Malformed

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SENTENCE_END = (".", "!", "?")


def by_document(text: str) -> list[Located]:
    """Each document, or each item of a document that is a list."""
    try:
        _check_size(text)
        roots = yaml.compose_all(text, Loader=LOADER)
        nodes = [n for r in roots for n in (r.value if isinstance(r, yaml.SequenceNode) else [r])]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "indent with spaces, and put text that has a colon or opens with { or * in quotes"
        raise Malformed(f"line {line}: not valid YAML: {error.problem} ({advice})") from None
    except yaml.YAMLError as error:
        raise Malformed(f"not valid YAML: {str(error).splitlines()[0]}") from None
    return [(node.start_mark.line + 1, v) for node in nodes if (v := _value(node)) is not None]


def _check_size(text: str) -> None:
    """Measures the document with its aliases expanded, before anything is built."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    count = 0
    for event in yaml.parse(text, Loader=LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) // 32
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise Malformed(f"line {line}: *{event.anchor} is used inside itself")
            count += sizes.get(event.anchor, 0)
        count += 1
        if len(opened) > limits.NESTING:
            raise Malformed(f"line {line}: nested more than {limits.NESTING} deep")
        if count > limits.YAML_VALUES:
            raise Malformed(f"line {line}: more than the limit of {limits.YAML_VALUES:,} values")


def _value(node: yaml.Node, depth: int = 0) -> Any:
    if depth > limits.NESTING:
        raise Malformed(f"line {node.start_mark.line + 1}: nested more than {limits.NESTING} deep")
    if isinstance(node, yaml.ScalarNode):
        return None if node.tag.endswith(":null") else node.value
    if isinstance(node, yaml.SequenceNode):
        if node.flow_style and all(
            isinstance(n, yaml.ScalarNode) and not n.style for n in node.value
        ):
            return list(_rejoined([item.value for item in node.value]))
        return [_value(item, depth + 1) for item in node.value]
    merged: dict[str, Any] = {}
    mapping: dict[str, Any] = {}
    for key, item in node.value:
        line, value = key.start_mark.line + 1, _value(item, depth + 1)
        if not isinstance(key, yaml.ScalarNode):
            raise Malformed(f"line {line}: put text that opens with {{ or [ in quotes")
        if key.value in mapping:
            raise Malformed(f"line {line}: '{key.value}' is given twice")
        if key.value == "<<" and isinstance(value, dict):
            merged |= value
        else:
            mapping[key.value] = value
    return merged | mapping


def _rejoined(items: list[str]) -> Iterator[str]:
    """YAML cuts `[Brom has one daughter, Ilse.]` at its comma; the full stop shows one sentence."""
    waiting: list[str] = []
    for item in items:
        waiting.append(item)
        if item.endswith(SENTENCE_END):
            yield from [", ".join(waiting)] if item.endswith(".") else waiting
            waiting = []
    yield from waiting
