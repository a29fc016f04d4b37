"""Changes one fact, hint or secret in a brief file, and leaves the rest as its writer typed it."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import yaml

from dramaturg.core.character import Brief
from dramaturg.core.record import field_name, validated
from dramaturg.formats.brief_file import WrittenBrief
from dramaturg.formats.cast import spelling
from dramaturg.formats.source import SourceFile
from dramaturg.formats.yaml_edit import UNWRAPPED, locked, replace_text
from dramaturg.formats.yaml_values import by_document, with_plain_spaces

Section = Literal["facts", "hints", "secrets"]
# The part of the text from one place to another, and what takes its place.
Splice = tuple[int, int, str]


def edit_brief(path: Path, label: str, section: Section, old: str, new: Any) -> None:
    """Puts `new` for the entry whose text is `old`. No `old` adds one, and no `new` removes it.

    `new` is text, or an entry's fields.
    """
    source = SourceFile(path)
    with locked(path.resolve()):
        text = source.whole_text().removesuffix("\n") + "\n"
        briefs = _briefs(text)
        number = max(n for n, b in enumerate(briefs) if spelling(b.label) == spelling(label))
        entries = [entry.data() for entry in getattr(briefs[number], section)]
        texts = [entry.get("text") for entry in entries]
        if old and old not in texts:
            raise source.error(f"no longer has '{old:.60}'; open the brief again")
        place = texts.index(old) if old else len(entries)
        wanted = [*entries[:place], *([new] if new else []), *entries[place + 1 :]]
        briefs[number] = validated(WrittenBrief, briefs[number].data() | {section: wanted})
        # Text cannot be spliced into every layout that YAML allows. Reading it back tells.
        with suppress(ValueError, IndexError, yaml.YAMLError):
            start, end, put = _splice(text, _documents(text)[number], section, place, wanted, new)
            if _briefs(edited := text[:start] + put + text[end:]) == briefs:
                return replace_text(source, edited)
    raise source.error(
        f"cannot be changed without rewriting it; put each of its {section} on a line of its own"
    )


def _briefs(text: str) -> list[Brief]:
    return [validated(WrittenBrief, record) for _, record in by_document(text)[0]]


def _documents(text: str) -> list[yaml.MappingNode]:
    """The pure Python loader counts its places in characters, as Python does."""
    roots = yaml.compose_all(with_plain_spaces(text), Loader=yaml.SafeLoader)
    nodes = (n for r in roots for n in (r.value if isinstance(r, yaml.SequenceNode) else [r]))
    return [node for node in nodes if isinstance(node, yaml.MappingNode)]


def _splice(
    text: str, brief: yaml.MappingNode, section: str, place: int, wanted: list[Any], new: Any
) -> Splice:
    key, items = _pair(brief, section) or (None, None)
    if isinstance(items, yaml.SequenceNode) and not items.flow_style:
        return _in_list(text, items, place, new)
    short = [entry["text"] if [*entry] == ["text"] else entry for entry in wanted]
    margin = " " * brief.start_mark.column
    if not (key and items):
        if brief.flow_style:
            start = brief.start_mark.index + 1
            return start, start, f'"{section}": {_json(short)}, '
        start = _line_after(text, brief)
        return start, start, f"{margin}{section}:\n{margin}- {_yaml(new)}\n"
    start, end = items.start_mark.index, items.end_mark.index
    if items.value or brief.flow_style:
        if re.search(r"\s#.*\n", text[start:end]):
            raise ValueError("a comment would be lost")
        return start, end, _json(short)
    line_end = text.index("\n", end)
    return key.end_mark.index, line_end, f":{text[end:line_end]}\n{margin}- {_yaml(new)}"


def _in_list(text: str, items: yaml.SequenceNode, place: int, new: Any) -> Splice:
    if place == len(items.value):
        start = _line_after(text, items)
        return start, start, f"{' ' * _dash_column(text, items)}- {_yaml(new)}\n"
    item = items.value[place]
    if isinstance(new, dict) and (pair := _pair(item, "text")):
        item, new = pair[1], new["text"]
    if new:
        return item.start_mark.index, _end(text, item), _yaml(new)
    start, end = item.start_mark.index - item.start_mark.column, _line_after(text, item)
    return start, end, _comments(text[start:end])


def _comments(lines: str) -> str:
    """Those on an entry's lines, which stay when it goes."""
    margin = " " * (len(lines) - len(lines.lstrip()))
    tokens: list[Any] = list(yaml.scan(with_plain_spaces(lines), Loader=yaml.SafeLoader))
    for token in reversed(tokens):
        lines = lines[: token.start_mark.index] + lines[token.end_mark.index :]
    return "".join(f"{margin}{comment}\n" for comment in re.findall("#.*", lines))


def _pair(node: yaml.Node, name: str) -> tuple[yaml.Node, yaml.Node] | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((pair for pair in pairs if field_name(pair[0].value) == name), None)


def _dash_column(text: str, items: yaml.SequenceNode) -> int:
    first = items.value[0].start_mark
    return text[first.index - first.column : first.index].rindex("-")


def _end(text: str, node: yaml.Node) -> int:
    """A block's own end mark lies past the comments and blank lines that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(text, last[1] if isinstance(last, tuple) else last)
    return len(text[: node.end_mark.index].rstrip())


def _line_after(text: str, node: yaml.Node) -> int:
    return text.index("\n", _end(text, node)) + 1


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _yaml(value: Any) -> str:
    """On one line, and without quotes where it needs none."""
    plain = yaml.safe_dump(value, allow_unicode=True, width=UNWRAPPED).removesuffix("...\n").strip()
    return plain if plain == value else _json(value)
