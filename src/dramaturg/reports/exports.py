"""Rows as lines for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree import ElementTree

from dramaturg.core.chat import Said
from dramaturg.models.messages import alternating
from dramaturg.reports.labels import CONTROL, harmless

Row = dict[str, Any]
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def json_text(value: Any, indent: int | None = None) -> str:
    """JSON that is safe to print: other scripts stay readable, and control characters don't act."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def json_lines(rows: Iterable[dict[str, Any]]) -> Iterator[str]:
    # These end a line for readers that split on every Unicode line break.
    breaks = {0x2028: "\\u2028", 0x2029: "\\u2029"}
    return (json_text(row).translate(breaks) + "\n" for row in rows)


def csv_lines(rows: Iterable[dict[str, Any]]) -> Iterator[str]:
    for number, row in enumerate(rows):
        buffer = io.StringIO()
        cells = [[*row.values()]] if number else [[*row], [*row.values()]]
        csv.writer(buffer, lineterminator="\n").writerows(map(_as_text, line) for line in cells)
        yield buffer.getvalue()


def _as_text(cell: Any) -> Any:
    """A spreadsheet would run a cell that opens like a formula."""
    if not isinstance(cell, str):
        return cell
    is_formula = cell.lstrip().startswith(FORMULA_STARTS) or cell.startswith("\t")
    return "'" * is_formula + harmless(cell)


def preference(prompt: Iterable[Said], chosen: str, rejected: str, source: str, place: Row) -> Row:
    """A pair in TRL's conversational format, with where it came from."""
    return {
        "prompt": [said._asdict() for said in alternating(prompt)],
        "chosen": [{"role": "assistant", "content": chosen}],
        "rejected": [{"role": "assistant", "content": rejected}],
        "source": source,
        **place,
    }


def junit_lines(cases: Iterable[Row]) -> Iterator[str]:
    """Each case has `character` and `name`, and may have a `failure`, `error` or `skipped` text."""
    suite = ElementTree.Element("testsuite", name="dramaturg")
    for case in cases:
        element = ElementTree.SubElement(
            suite, "testcase", classname=_xml(case["character"]), name=_xml(case["name"])
        )
        for outcome in case.keys() & {"failure", "error", "skipped"}:
            text = _xml(case[outcome])
            ElementTree.SubElement(element, outcome, message=text.partition("\n")[0]).text = text
    counted = {
        "tests": "testcase",
        "failures": "*/failure",
        "errors": "*/error",
        "skipped": "*/skipped",
    }
    suite.attrib |= {name: str(len(suite.findall(path))) for name, path in counted.items()}
    ElementTree.indent(suite)
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    yield ElementTree.tostring(suite, encoding="unicode") + "\n"


def _xml(text: str) -> str:
    return harmless(text).replace("\ufffe", "").replace("\uffff", "")
