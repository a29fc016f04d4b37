"""Reads a suite of playtests, and adds tests to one without disturbing what is there."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from dramaturg.core.errors import InputError
from dramaturg.core.record import field_name, validated
from dramaturg.core.suite import Playtest, Suite
from dramaturg.formats.source import InMemory, SourceFile
from dramaturg.formats.yaml_edit import UNWRAPPED, Edit, locked, replace_text
from dramaturg.formats.yaml_values import LOADER, by_document, with_plain_spaces

PathLike = str | os.PathLike[str]
DEFAULT_FILE = Path("playtests.yaml")
HEADING = (
    "# Playtests, for `dramaturg playtest`. Edit freely: Dramaturg only ever adds tests here.\n"
)
SHAPE = "a suite is one YAML or JSON document with the keys cast and tests"
# The steps of a path such as tests[2].expect[1], and the key that a message calls unknown.
STEP = re.compile(r"\[(\d+)\]|(\w+)")
UNKNOWN_KEY = re.compile(r"unknown key '(.*?)'")


def suite_source(suite: PathLike | dict[str, Any] | Suite) -> SourceFile:
    if isinstance(suite, dict | Suite):
        return InMemory([suite])
    return SourceFile(Path(suite).expanduser())


def read_suite(source: SourceFile) -> Suite:
    """Raises an `InputError` that names the file, the line and the cause."""
    if not isinstance(source, InMemory) and not source.path.is_file():
        raise source.error("is a folder" if source.path.is_dir() else "No such file")
    if not source.syntax:
        start = source.opening.strip().partition("\n")[0]
        raise source.error(f"{SHAPE}; this starts: {start:.80}" if source.head else "is empty")
    try:
        records = [record for _, record in source.records()]
        if len(records) != 1 or not isinstance(records[0], dict | Suite):
            raise next((r for r in records if isinstance(r, ValueError)), ValueError(SHAPE))
        return validated(Suite, records[0])
    except ValueError as error:
        raise located(source, str(error)) from None


def tests_in(source: SourceFile) -> tuple[Playtest, ...]:
    """None if there is no such file yet."""
    return read_suite(source).tests if _text(source) else ()


def _text(source: SourceFile) -> str:
    text = source.whole_text() if source.path.exists() else ""
    return text if text.strip() else ""


def located(source: SourceFile, problem: str) -> InputError:
    """`problem` opens with its place, such as "tests[2].character: ", which is given its line."""
    if isinstance(source, InMemory) or problem.startswith("line "):
        return source.error(problem)
    path = re.match(r"[\w.\[\]]+(?=: )|", problem)
    steps = [int(n) - 1 if n else key for n, key in STEP.findall(path[0] if path else "")]
    steps += UNKNOWN_KEY.findall(problem)[:1]
    return source.error(f"line {_line_of(source.whole_text(), steps)}: {problem}")


def _line_of(text: str, steps: list[Any]) -> int:
    """Of the deepest step that the text has. JSON is read as the YAML that it is, but for tabs."""
    line = 0
    with suppress(yaml.YAMLError):
        node = yaml.compose(with_plain_spaces(text).replace("\t", " "), Loader=LOADER)
        for step in steps:
            if isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, item in node.value:
                    if field_name(key.value) == step:
                        node, line = item, key.start_mark.line
    return line + 1


def as_yaml(test: Playtest) -> str:
    """The test as an item to paste under `tests`."""
    return yaml.safe_dump([test.as_written()], allow_unicode=True, sort_keys=False, width=UNWRAPPED)


def append_tests(
    path: PathLike, tests: Iterable[Playtest], cast: Iterable[PathLike | dict[str, Any]] = ()
) -> list[Playtest]:
    """Adds tests to a suite, keeping its comments and layout, and gives those that were added.

    A test that is there already is left out, and one whose name is taken gets a number. `cast` is
    the character files, or the characters themselves, for a suite that does not exist yet.
    """
    source = SourceFile(Path(path).expanduser())
    with locked(source.path.resolve()):
        text, held = _text(source), tests_in(source)
        added = _new_among(held, tests)
        if not added:
            return []
        # Lines cannot be added in every layout that YAML allows. Reading them back tells.
        with suppress(ValueError, yaml.YAMLError):
            edit = Edit(text or _new_suite(source.path, cast), "tests")
            edit.add(edit.section.end, [test.as_written() for test in added])
            [(_, record)], _ = by_document(edit.text())
            if [t.name for t in validated(Suite, record).tests] == [
                t.name for t in (*held, *added)
            ]:
                replace_text(source, edit.text())
                return added
    raise source.error(
        "cannot be added to without rewriting it; put each test on lines of its own, with no "
        "[ ] or { } around the list"
    )


def _new_among(held: Iterable[Playtest], tests: Iterable[Playtest]) -> list[Playtest]:
    known = {(test.character, test.name): test for test in held}
    added = []
    for test in tests:
        names = (f"{test.name} ({n})" if n > 1 else test.name for n in count(1))
        for named in (test.model_copy(update={"name": name}) for name in names):
            if known.setdefault((named.character, named.name), named) == named:
                added += [named] if known[named.character, named.name] is named else []
                break
    return added


def _new_suite(path: Path, cast: Iterable[PathLike | dict[str, Any]]) -> str:
    members = [
        member
        if isinstance(member, dict)
        else Path(os.path.relpath(Path(member).expanduser(), path.parent)).as_posix()
        for member in cast
    ]
    is_one_file = len(members) == 1 and isinstance(members[0], str)
    data = {"cast": members[0] if is_one_file else members}
    return HEADING + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=UNWRAPPED)
