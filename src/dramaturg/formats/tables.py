"""Rows under a header, from CSV, XLSX, Parquet or flat records. Every cell is read as text."""

import io
import json
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from dramaturg.core.errors import InputError
from dramaturg.formats import limits
from dramaturg.formats.columns import Columns, Layout, chosen_columns, column_map, with_one_reply
from dramaturg.formats.csv_rows import DELIMITERS, TITLE_ROWS, TOO_WIDE, Cells, csv_rows
from dramaturg.formats.items import Notice
from dramaturg.formats.json_values import Located
from dramaturg.formats.source import TERMINAL_COLOUR, SourceFile

# Spreadsheets and data frames turn the id 1 into 1.0.
IDS = ("conversation", "id", "character")
WHOLE_NUMBER = re.compile(r"(\d+)(?:[.,]0{1,2})?")
NO_VALUE = re.compile(r"NaN|nan|NULL|null|[Nn]/[Aa]|#N/A|#[A-Z/0]+[!?]")
SPREAD = re.compile(r"(\w+) ?[.:] ?(.+)")
# "Brom: Speak, answer!" is a line of a transcript, though it has a comma and a heading.
SPEECH = re.compile(r"[^:]{1,40}: \S")


class TableRow(NamedTuple):
    place: str
    cells: dict[str, str]
    """By part."""
    problem: str = ""
    sheet: str = ""


class Table:
    """A source's rows, if it has a header of this layout."""

    def __init__(
        self, source: SourceFile, layout: Layout, records: Iterable[Located] | None = None
    ) -> None:
        """`records` stand in for the source's own."""
        self._source, self._layout, self._records = source, layout, records
        self._chosen = chosen_columns(source.options.columns)
        self._guesses: dict[str, None] = {}
        self._unused: dict[str, None] = {}
        self._left_out: list[Notice] = []

    def exists(self) -> bool:
        if self._source.has_records:
            return bool(self._map(list(map(str, self._source.first_as_written))))
        sheets = self._sheets(peek=True)
        return any(self._from_header(list(islice(rows, TITLE_ROWS))) for _, rows in sheets)

    def rows(self) -> Iterator[TableRow]:
        yield from self._record_rows() if self._source.has_records else self._sheet_rows()

    def guesses(self) -> Iterator[Notice]:
        for guess in self._guesses:
            yield Notice(f"columns were read as {guess}; --columns changes that", 0)

    def left_out(self) -> Iterator[Notice]:
        """What the rows read so far held that nothing was made of."""
        yield from self._left_out
        if self._unused:
            yield Notice(f"these columns are not used: {', '.join(self._unused)}", 0)

    def _map(self, header: Sequence[str]) -> Columns:
        return column_map(header, self._layout, self._chosen)

    def _from_header(self, rows: list[Cells]) -> list[Cells]:
        """The header and what follows it. A title such as "Dialogue" can look like a header."""
        fitting = [
            n
            for n, (_, cells) in enumerate(rows)
            if self._map(cells) and not SPEECH.match(cells[0])
        ]
        wide = [n for n in fitting if sum(map(bool, map(str.strip, rows[n][1]))) > 1]
        return rows[(wide or fitting)[0] :] if fitting else []

    def _adopt(self, header: Sequence[str], sample: list[list[str]], place: str) -> Columns:
        try:
            columns = with_one_reply(self._map(header), header, sample, self._layout, self._chosen)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
        named = (f"{p}={'+'.join(header[n].strip() for n in ns)}" for p, ns in columns.items())
        self._guesses |= {", ".join(named): None} if columns else {}
        return columns

    def _named(self, header: Sequence[str], columns: Columns, row: list[str]) -> dict[str, str]:
        rest = {place: TERMINAL_COLOUR.sub("", cell).strip() for place, cell in enumerate(row)}
        cells = {
            part: "\n".join(filter(None, (rest.pop(place, "") for place in places)))
            for part, places in columns.items()
        }
        for place in filter(rest.get, rest):
            spread = SPREAD.fullmatch(header[place].strip())
            if spread and spread[1].lower() in self._layout.nested:
                cells[f"{spread[1].lower()}.{spread[2]}"] = rest[place]
            else:
                self._unused[header[place].strip() or f"column {place + 1}"] = None
        return cells | {part: _id(cells[part]) for part in IDS if part in cells}

    def _record_rows(self) -> Iterator[TableRow]:
        shapes: dict[tuple[str, ...], Columns] = {}
        for line, record in self._records or self._source.records():
            place = self._source.place(line)
            if not isinstance(record, dict):
                problem = str(record) if isinstance(record, ValueError) else "should be an object"
                yield TableRow(place, {}, problem)
                continue
            header, values = tuple(map(str, record)), list(record.values())
            row = list(map(_text, values))
            if header not in shapes:
                shapes[header] = self._adopt(header, [row], place)
            columns = shapes[header]
            for n in (n for part in self._layout.nested for n in columns.get(part, ())):
                if isinstance(values[n], dict | list):
                    row[n] = values[n] = json.dumps(values[n], default=str)
            if not columns:
                yield TableRow(
                    place, {}, f"should have the columns {next(iter(self._guesses), '')}"
                )
            elif nested := [header[n] for n in chain(*columns.values()) if _is_nested(values[n])]:
                yield TableRow(place, {}, f"'{nested[0]}' should be text, not an object")
            else:
                yield TableRow(place, self._named(header, columns, row))

    def _sheet_rows(self) -> Iterator[TableRow]:
        for sheet, rows in self._sheets(peek=False):
            opening = list(islice(rows, TITLE_ROWS))
            if table := self._from_header(opening):
                if titles := sum(any(cells) for _, cells in opening[: -len(table)]):
                    self._left_out.append(
                        Notice("rows above a header were taken for a title", titles)
                    )
                yield from self._under_header(sheet, table, rows)
            else:
                skipped = f"the sheet '{sheet}' was skipped: it has no such columns"
                self._left_out.append(Notice(skipped, 0))

    def _under_header(
        self, sheet: str, table: list[Cells], rest: Iterator[Cells]
    ) -> Iterator[TableRow]:
        sample = [cells for _, cells in table[1:] if cells != table[0][1]]
        header: list[str] = []
        columns: Columns = {}
        for line, cells in chain(table, rest):
            label = self._source.label
            place = f"{label}, sheet {sheet}, row {line}" if sheet else self._source.place(line)
            # Exports joined end to end repeat the header, not always in the same order.
            if not header or (cells and cells[0] in header and sorted(cells) == sorted(header)):
                if cells != header:
                    header, columns = cells, self._adopt(cells, [] if header else sample, place)
            elif any(map(str.strip, cells[len(header) :])):
                yield TableRow(place, {}, TOO_WIDE)
            elif any(map(str.strip, cells)):
                yield TableRow(place, self._named(header, columns, cells), sheet=sheet)

    def _sheets(self, peek: bool) -> Iterator[tuple[str, Iterator[Cells]]]:
        source = self._source
        if source.head.startswith(b"PK"):
            yield from _workbook(source)
        elif source.encoding and (delimiter := self._delimiter()):
            with source.text() as stream:
                yield (
                    "",
                    csv_rows(
                        source, io.StringIO(source.opening) if peek else stream, delimiter, not peek
                    ),
                )

    def _delimiter(self) -> str:
        """The separator under which the header is widest."""
        widths = {}
        for delimiter in DELIMITERS:
            rows = csv_rows(self._source, io.StringIO(self._source.opening), delimiter, False)
            table = self._from_header(list(islice(rows, TITLE_ROWS)))
            widths[delimiter] = len(table[0][1]) if table else 0
        return max(widths, key=widths.__getitem__) if any(widths.values()) else ""


def _workbook(source: SourceFile) -> Iterator[tuple[str, Iterator[Cells]]]:
    import openpyxl

    with source.open() as file, source.parsing("a workbook"):
        parts = zipfile.ZipFile(file).infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            return
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise source.error(
                f"unpacks to more than {limits.WORKBOOK_BYTES // limits.MEGABYTE:,} MB; save "
                "it as CSV"
            )
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
            yield sheet.title, _sheet_cells(source, sheet)


def _sheet_cells(source: SourceFile, sheet: Any) -> Iterator[Cells]:
    with source.parsing("a workbook"):
        sheet.reset_dimensions()
        for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
            yield line, [_text(cell) for cell in row]


def _id(cell: str) -> str:
    if whole := WHOLE_NUMBER.fullmatch(cell):
        return unicodedata.normalize("NFKC", whole[1])
    return "" if NO_VALUE.fullmatch(cell) else cell


def _is_nested(cell: Any) -> bool:
    return isinstance(cell, dict) or (isinstance(cell, list) and any(map(_is_nested, cell)))


def _text(cell: Any) -> str:
    if isinstance(cell, list):
        return "\n".join(map(_text, cell))
    if isinstance(cell, float) and math.isnan(cell):
        return ""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).replace("_x000D_", "").replace("\r\n", "\n")


def number(cell: str, what: str) -> float:
    """A comma is read as the decimal mark, unless it could be separating thousands."""
    text = unicodedata.normalize("NFKC", cell).strip().replace("−", "-")
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) or not re.fullmatch(
        r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?", text
    ):
        raise ValueError(f"{what} should be a plain number such as 2.5, not '{cell:.40}'")
    return float(text.replace(",", "."))
