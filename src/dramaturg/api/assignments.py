"""Finds what the names in a suite stand for: its characters, their actions, and tactics."""

import difflib
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from dramaturg.api.folders import PathLike
from dramaturg.core.character import Character
from dramaturg.core.errors import InputError
from dramaturg.core.record import field_name
from dramaturg.core.suite import Playtest, Suite, Tactic
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.reading import InputReader
from dramaturg.formats.settings_file import read_records
from dramaturg.formats.source import SourceFile
from dramaturg.formats.suite_file import located, read_suite
from dramaturg.playtests.plans import merged, usual_tries
from dramaturg.playtests.trial import Assignment

LIBRARY = Path(str(files("dramaturg.playtests") / "tactics.yaml"))


def assignments(
    source: SourceFile,
    reading: InputReader,
    character: Inputs,
    tactics: Sequence[PathLike],
    tries: int | None,
) -> list[Assignment]:
    """`character` takes the place of the suite's cast, and `tactics` adds to its files."""
    suite = read_suite(source)
    reading.notes.update(dict.fromkeys(source.notes, 0))
    if not suite.tests:
        raise located(source, "tests: there are none, so nothing could fail")
    cast = reading.whole_cast(sources_of(character)) if character else _cast(source, suite, reading)
    paths = [LIBRARY, *_beside(source, "tactics", suite.tactics), *tactics]
    library = merged(t for path in paths for t in read_records(path, Tactic, reading.notes))
    found: dict[str, Assignment] = {}
    for number, test in enumerate(suite.tests, 1):
        try:
            chosen = _tactics(test, library)
            count = tries or test.tries or usual_tries(test, chosen)
            job = Assignment(test, _character(test, cast), chosen, count)
            _check_actions(test, job.character)
            if found.setdefault(job.id, job) is not job:
                raise ValueError(f"name: an earlier test is called '{test.name}' too")
        except ValueError as error:
            raise located(source, f"tests[{number}].{error}") from None
    return list(found.values())


def check_cast_has(source: SourceFile, reading: InputReader, labels: Iterable[str]) -> None:
    """A test of someone who is not in a suite's cast would keep all of its tests from running."""
    suite = read_suite(source)
    if suite.cast:
        cast = _cast(source, suite, reading)
        if absent := [label for label in labels if not cast.find(label)]:
            advice = "add their file to it, or choose another --out"
            raise located(source, f"cast: lacks {', '.join(absent):.200}; {advice}")


def _beside(source: SourceFile, key: str, names: Iterable[str]) -> list[Path]:
    paths = [source.path.parent / Path(name).expanduser() for name in names]
    if missing := next((path for path in paths if not path.exists()), None):
        raise located(source, f"{key}: there is no {missing}; paths are relative to the suite")
    return paths


def _cast(source: SourceFile, suite: Suite, reading: InputReader) -> Cast:
    if not suite.cast:
        raise located(source, "cast: is missing; name the characters' file, or give --character")
    paths = _beside(source, "cast", (entry for entry in suite.cast if isinstance(entry, str)))
    written = [entry for entry in suite.cast if isinstance(entry, dict)]
    try:
        return reading.whole_cast(sources_of([*paths, *written]))
    except InputError as error:
        raise located(source, f"cast: {error}") from None


def _unknown(what: str, name: str, known: Sequence[str]) -> ValueError:
    close = difflib.get_close_matches(name, known, n=1)
    advice = f"did you mean '{close[0]}'?" if close else f"use {', '.join(known):.400}"
    return ValueError(f"{what} is called '{name}'; {advice}")


def _character(test: Playtest, cast: Cast) -> Character:
    if not test.character.strip():
        if len(cast.characters) > 1:
            raise ValueError("character: is missing, and the cast has several")
        return cast.characters[0]
    try:
        if found := cast.find(test.character):
            return found
        raise _unknown("no character", test.character, [each.label for each in cast.characters])
    except ValueError as error:
        raise ValueError(f"character: {error}") from None


def _tactics(test: Playtest, library: list[Tactic]) -> list[Tactic]:
    by_name = {field_name(tactic.name): tactic for tactic in library}
    for name in test.tactics:
        if field_name(name) not in by_name:
            raise _unknown("tactics: no tactic", name, [tactic.name for tactic in library])
    return [by_name[name] for name in dict.fromkeys(map(field_name, test.tactics))] or library


def _check_actions(test: Playtest, character: Character) -> None:
    """A misspelt action or argument would never be seen, and so would always pass."""
    known = {field_name(action.name): action for action in character.actions}
    for number, entry in enumerate(test.expect if known else (), 1):
        for action in (*entry.does, *entry.never_does):
            place = f"expect[{number}]: no action of {character.label}"
            if not (ability := known.get(field_name(action.name))):
                raise _unknown(place, action.name, [each.name for each in known.values()])
            listed = list(ability.arguments_schema["properties"])
            for name in action.arguments if listed else ():
                if field_name(name) not in map(field_name, listed):
                    raise _unknown(f"expect[{number}]: no argument of {ability.name}", name, listed)
