"""The YAML file of briefs that a writer edits. It is only ever added to."""

import os
from collections import Counter
from pathlib import Path

import yaml
from pydantic import field_validator

from dramaturg.core.character import Brief
from dramaturg.core.errors import IncompleteError
from dramaturg.formats.settings_file import read_records
from dramaturg.formats.source import SourceFile

HEADING = """\
# What each character's replies are checked against. Edit freely: Dramaturg only adds characters
# that are missing here. Use it with --brief.
"""


class WrittenBrief(Brief):
    format: int = 1

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version != 1:
            raise ValueError("this brief was written by a newer Dramaturg; upgrade to read it")
        return version


def read_briefs(path: str | os.PathLike[str], notes: Counter[str] | None = None) -> list[Brief]:
    records = read_records(path, WrittenBrief, notes)
    return [
        Brief(**{name: getattr(record, name) for name in Brief.model_fields}) for record in records
    ]


def append_brief(path: Path, brief: Brief) -> None:
    data = {
        "format": 1,
        "name": brief.name,
        "era": "",
        "hints": [],
        "facts": [],
        "secrets": [],
        "knows": [],
        "does_not_know": [],
    }
    data |= brief.data()
    for key in ("facts", "hints", "secrets"):
        data[key] = [entry["text"] if [*entry] == ["text"] else entry for entry in data[key]]  # type: ignore[attr-defined]
    if brief.actions:
        data["actions"] = [{"name": action.name} | action.data() for action in brief.actions]
    text = "---\n" + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)
    is_new = not path.exists() or not path.stat().st_size
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(
            "a",
            encoding="utf-8" if is_new else SourceFile(path).encoding,
            errors="xmlcharrefreplace",
        ) as file:
            file.write(HEADING + text if is_new else f"\n{text}")
    except OSError as error:
        raise IncompleteError(f"Could not write {path}: {error.strerror}.") from error
