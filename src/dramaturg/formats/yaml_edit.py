"""Edits a YAML file line by line, so that all else stays as its writer typed it."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

import yaml
from filelock import SoftFileLock, Timeout

from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.core.record import field_name
from dramaturg.formats.source import SourceFile
from dramaturg.formats.yaml_values import LOADER, with_plain_spaces

WAIT_SECONDS = 30
INDENT = 2
UNWRAPPED = 1_000_000
EMPTY_VALUE = re.compile(r":\s*(?:\[\s*\]|\{\s*\}|null|~)(?=\s|$)")


class Section(NamedTuple):
    """Where a top-level key and its items are, in lines from 0."""

    start: int
    items: list[range]
    column: int

    @property
    def end(self) -> int:
        return self.items[-1].stop if self.items else self.start + 1


class Edit:
    def __init__(self, text: str, key: str) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self._added: dict[int, list[str]] = {}
        self._dropped: set[int] = set()
        self.section = self._find(text, key)

    def _find(self, text: str, key: str) -> Section:
        root = yaml.compose(with_plain_spaces(text), Loader=LOADER)
        for name, node in root.value if root else ():
            if field_name(name.value) != key:
                continue
            start = name.start_mark.line
            if isinstance(node, yaml.ScalarNode) or not node.value:
                self.lines[start] = EMPTY_VALUE.sub(":", self.lines[start], count=1)
                return Section(start, [], INDENT)
            spans = [n if isinstance(n, tuple) else (n, n) for n in node.value]
            items = [range(first.start_mark.line, _end(last)) for first, last in spans]
            return Section(start, items, node.start_mark.column)
        self.lines += ["", f"{key}:"]
        return Section(len(self.lines) - 1, [], INDENT)

    def add(self, line: int, value: object) -> None:
        block = yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=UNWRAPPED)
        self._added.setdefault(line, []).append(indent(block, " " * self.section.column))

    def drop(self, item: range) -> None:
        self._dropped.update(n for n in item if not self.lines[n].lstrip().startswith("#"))

    def text(self) -> str:
        kept = ["" if n in self._dropped else f"{line}\n" for n, line in enumerate(self.lines)]
        return "".join("".join(self._added.get(n, ())) + line for n, line in enumerate([*kept, ""]))


def _end(node: yaml.Node) -> int:
    """A block's own end mark lies past the comments that follow it."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        return _end(node.value[-1][1])
    return int(node.end_mark.line + bool(node.end_mark.column))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """A soft lock is gone once released, and so is never committed with the file."""
    lock = path.with_name(f".{path.name}.lock")
    try:
        with SoftFileLock(lock, timeout=WAIT_SECONDS):
            yield
    except Timeout:
        raise InputError(
            f"{path} is being written. If nothing is running, delete {lock}."
        ) from None
    except (PermissionError, FileExistsError, NotADirectoryError) as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    except OSError as error:
        raise IncompleteError(f"Could not write {path}: {error.strerror}.") from error


def replace_text(source: SourceFile, text: str) -> None:
    """A reader sees the old file or the new one. Windows line ends stay, for the sake of diffs."""
    path = source.path.resolve()
    partial = path.with_name(f".{path.name}.partial")
    is_windows = path.exists() and b"\r\n" in source.head
    try:
        partial.write_text(text, encoding="utf-8", newline="\r\n" if is_windows else "\n")
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
