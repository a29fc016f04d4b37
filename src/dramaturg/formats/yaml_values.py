"""YAML as writers type it: every scalar stays the text that was typed, so "No" is not false."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from dramaturg.core.record import field_name
from dramaturg.formats import limits
from dramaturg.formats.json_values import Located, Malformed

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SENTENCE_END = (".", "!", "?")
# Lists of sentences. In any other list, such as one of phrases, every comma parts two items.
SENTENCE_LISTS = frozenset(
    {"facts", "hints", "secrets", "knowledge", "storyline", "examples", "memories"}
    | {"alternate_greetings", "given", "player", "phrasings", "turns"}
    | {"must", "never", "keeps_rule", "keeps_secret"}
)
# Text pasted from a web page has no-break spaces where YAML needs plain ones.
SPACING = re.compile(r"(?m)^[ \xa0-]+|:\xa0")
NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(\.\d+)?")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
COMMENT = re.compile(r"( +)(#.*\S)")


def with_plain_spaces(text: str) -> str:
    return SPACING.sub(lambda found: found[0].replace("\xa0", " "), text)


def by_document(text: str) -> tuple[list[Located], list[str]]:
    """Each document, or each item of a document that is a list; and notes for the writer."""
    text = with_plain_spaces(text)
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
    builder = _Builder(text)
    values = ((node.start_mark.line + 1, builder.value(node)) for node in nodes)
    return [(line, value) for line, value in values if value is not None], list(builder.notes)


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


class _Builder:
    def __init__(self, text: str) -> None:
        self._lines = re.split(r"[\n\x85\u2028\u2029]", text)
        self.notes: dict[str, None] = {}
        self._in_state = False

    def value(self, node: yaml.Node, key: str = "", depth: int = 0) -> Any:
        line = node.start_mark.line + 1
        if depth > limits.NESTING:
            raise Malformed(f"line {line}: nested more than {limits.NESTING} deep")
        if node.tag.startswith("!"):
            raise Malformed(f"line {line}: put text that opens with ! in quotes")
        if isinstance(node, yaml.ScalarNode):
            self._note_comment(node)
            if node.tag.endswith(":null"):
                return None
            return _typed(node.value) if self._in_state and _is_plain(node) else node.value
        if isinstance(node, yaml.SequenceNode):
            if node.flow_style and all(map(_is_plain, node.value)) and not self._in_state:
                return self._bracketed([item.value for item in node.value], key, line)
            return [self.value(item, "", depth + 1) for item in node.value]
        return self._mapping(node, depth)

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        mapping: dict[str, Any] = {}
        for key, item in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise Malformed(f"line {line}: put text that opens with {{ or [ in quotes")
            if key.value in mapping:
                raise Malformed(f"line {line}: '{key.value}' is given twice")
            if mapping and item.value == "" and not self._after(key).lstrip().startswith(":"):
                raise Malformed(
                    f"line {line}: a comma cuts off '{key.value:.40}'; put the text in quotes"
                )
            name, was_in_state = field_name(key.value), self._in_state
            self._in_state |= name in ("state", "parameters") and isinstance(item, yaml.MappingNode)
            value = self.value(item, name, depth + 1)
            self._in_state = was_in_state
            if key.value == "<<" and isinstance(value, dict):
                merged |= value
            else:
                mapping[key.value] = value
        return merged | mapping

    def _bracketed(self, items: list[str], key: str, line: int) -> list[str]:
        sentences = list(_rejoined(items))
        if sentences == items:
            return items
        read = sentences if key in SENTENCE_LISTS else items
        shown = ", ".join(f"'{item:.60}'" for item in read[:5])
        self.notes[f"line {line}: {key} was read as {shown}; quote each item to be sure"] = None
        return read

    def _after(self, node: yaml.Node) -> str:
        """The rest of the line on which a node ends."""
        end = node.end_mark
        return self._lines[end.line][end.column :] if end.line < len(self._lines) else ""

    def _note_comment(self, node: yaml.ScalarNode) -> None:
        found = COMMENT.match(self._after(node)) if _is_plain(node) else None
        if not found:
            return
        gap, comment = found.groups()
        is_whole = len(gap) > 1 or " " not in node.value or node.value.endswith(SENTENCE_END)
        if not (comment.startswith("# ") and is_whole):
            self.notes[
                f"line {node.end_mark.line + 1}: '{comment:.60}' is a comment, and is not read; "
                "put the text in quotes to keep it"
            ] = None


def _is_plain(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _typed(text: str) -> Any:
    """A game's state is for a program, to which the text "false" would be true."""
    if number := NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return TRUTHS.get(text.lower(), text)


def _rejoined(items: list[str]) -> Iterator[str]:
    """YAML cuts `[Brom has one daughter, Ilse.]` at its comma; the full stop shows one sentence."""
    waiting: list[str] = []
    for item in items:
        waiting.append(item)
        if item.endswith(SENTENCE_END):
            yield from waiting if waiting[0][:1].islower() else [", ".join(waiting)]
            waiting = []
    yield from waiting
