"""The file of accepted findings, which a team commits beside its characters."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from dramaturg.core.accepted import Accepted, AcceptedFinding
from dramaturg.core.errors import InputError
from dramaturg.core.record import validated
from dramaturg.formats import accepted_text, yaml_values
from dramaturg.formats.source import SourceFile
from dramaturg.formats.yaml_edit import locked, replace_text

DEFAULT_FILE = Path("dramaturg-accepted.yaml")
FORMAT_LINE = "format: 1\n"
NEW_FILE = f"""\
# Findings that fail no gate. `dramaturg accept` and `dramaturg review` write here, and keep your
# comments. Only an entry's id is matched. Delete an entry to make its finding count again.
{FORMAT_LINE}"""
PathLike = str | os.PathLike[str]


def accepted_path(path: PathLike | None) -> Path:
    return Path(path).expanduser() if path else DEFAULT_FILE


def read_accepted(path: PathLike | None = None) -> Accepted:
    """What the file says, or nothing accepted if there is no such file yet."""
    source = SourceFile(accepted_path(path))
    return _parsed(source, _text(source))


def given_accepted(path: PathLike | None) -> Accepted:
    """For a gate. The default file may be missing, but one that is named may have been misspelt."""
    if path and not accepted_path(path).exists():
        raise InputError(
            f"{path}: no such file. `dramaturg accept RUN --accepted {path}` makes it."
        )
    return read_accepted(path)


def edit_accepted(
    path: PathLike | None = None,
    *,
    add: Iterable[AcceptedFinding] = (),
    remove: Collection[str] = (),
    least_confidence: Mapping[str, float | None] | None = None,
) -> Accepted:
    """Changes the file in one step, whoever else is writing it, and gives what it then says.

    `add` leaves an entry that is there already, unless it gives a new reason. `remove` has ids,
    and is done first. A `least_confidence` of None takes that kind's limit away.
    """
    source = SourceFile(accepted_path(path))
    with locked(source.path.resolve()):
        text = _text(source)
        held = _parsed(source, text)
        staying = {name: held.by_id[name] for name in held.by_id.keys() - set(remove)}
        new = {entry.id: entry for entry in add if _says_more(entry, staying.get(entry.id))}
        gone = held.by_id.keys() & {*remove, *new}
        limits = {kind.lower(): least for kind, least in (least_confidence or {}).items()}
        wanted = _wanted(held, new.values(), gone, limits)
        if text and wanted == held:
            return held
        if not text:
            text = NEW_FILE
        elif not held.model_fields_set:
            text = f"{text.rstrip()}\n{FORMAT_LINE}"
        # Lines cannot be edited in every layout that YAML allows. The check below tells.
        with suppress(ValueError, yaml.YAMLError, InputError):
            if limits:
                text = accepted_text.with_least_confidence(text, held, limits)
            if new or gone:
                text = accepted_text.with_entries(text, held, new.values(), gone)
            if _meaning(written := _parsed(source, text)) == _meaning(wanted):
                replace_text(source, text)
                return written
    raise source.error(
        "cannot be changed without rewriting it; put each entry on lines of its own, "
        "with no [ ] or { } around them"
    )


def _says_more(entry: AcceptedFinding, old: AcceptedFinding | None) -> bool:
    return old is None or entry.reason not in ("", old.reason)


def _wanted(
    held: Accepted,
    new: Iterable[AcceptedFinding],
    gone: Collection[str],
    limits: Mapping[str, float | None],
) -> Accepted:
    entries = [*(entry for entry in held.accepted if entry.id not in gone), *new]
    kept = {k: v for k, v in {**held.least_confidence, **limits}.items() if v is not None}
    try:
        return validated(Accepted, {"accepted": entries, "least_confidence": kept})
    except ValueError as error:
        raise InputError(str(error)) from None


def _meaning(held: Accepted) -> object:
    return held.by_id, held.least_confidence


def _text(source: SourceFile) -> str:
    if not source.path.exists():
        return ""
    if source.head and not source.encoding:
        raise source.error("is not text, so it is no file of accepted findings")
    text = source.whole_text()
    return text if text.strip() else ""


def _parsed(source: SourceFile, text: str) -> Accepted:
    try:
        records, _ = yaml_values.by_document(text)
        if len(records) > 1 or not all(isinstance(record, dict) for _, record in records):
            raise ValueError("should be one YAML document with the keys format and accepted")
        return validated(Accepted, records[0][1]) if records else Accepted()
    except ValueError as error:
        raise source.error(str(error)) from None
