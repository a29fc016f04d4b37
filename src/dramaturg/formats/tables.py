"""Rows under a header, from CSV, XLSX, Parquet or flat records. Every cell is read as text."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from dramaturg.formats import limits
from dramaturg.formats.items import Note
from dramaturg.formats.source import Source

# Each part that a column can play, and the headings that mean it, the likeliest first.
Headings = Mapping[str, tuple[str, ...]]
Cells = tuple[int, list[str]]
DELIMITERS = ",;\t|"
TITLE_ROWS = 30


class Row(NamedTuple):
    place: str
    cells: dict[str, str]
    """By part, for the columns that play one; by heading for the rest."""
    problem: str = ""


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def chosen_columns(columns: str | Mapping[str, str] | None) -> dict[str, str]:
    pairs = (
        (part.partition("=")[::2] for part in columns.split(","))
        if isinstance(columns, str)
        else (columns or {}).items()
    )
    return {part.strip().lower(): heading.strip() for part, heading in pairs}


def column_map(
    header: Iterable[str], headings: Headings, chosen: Mapping[str, str]
) -> dict[str, str]:
    """The heading of each part's column."""
    free = {_key(heading): heading for heading in reversed(list(header))}
    found = {
        part: free.pop(_key(name))
        for part, name in chosen.items()
        if part in headings and _key(name) in free
    }
    for part, names in headings.items():
        if part not in chosen and (
            name := next((n for n in (_key(part), *names) if n in free), None)
        ):
            found[part] = free.pop(name)
    return found


class Table:
    """A source's rows, if it has a header whose columns `suffice`."""

    def __init__(
        self, source: Source, headings: Headings, suffice: Callable[[set[str]], bool]
    ) -> None:
        self._source, self._headings, self._suffice = source, headings, suffice
        self._chosen = chosen_columns(source.options.columns)
        self.columns: dict[str, str] = {}
        self.skipped_sheets: list[str] = []

    def exists(self) -> bool:
        if self._source.has_records:
            return self._adopt(list(map(str, self._source.first_as_written)))
        return any(self._header(islice(rows, TITLE_ROWS)) for _, rows in self._sheets(peek=True))

    def rows(self) -> Iterator[Row]:
        yield from self._record_rows() if self._source.has_records else self._sheet_rows()

    def _adopt(self, header: list[str]) -> bool:
        columns = column_map(header, self._headings, self._chosen)
        is_enough = self._suffice(set(columns)) and all(
            p in columns for p in self._chosen if p in self._headings
        )
        if is_enough:
            self.columns = columns
        return is_enough

    def _header(self, rows: Iterable[Cells]) -> list[str]:
        """Consumes the rows up to and with the header, passing over any title."""
        return next((cells for _, cells in rows if self._adopt(cells)), [])

    def _named(self, header: Iterable[str], cells: Iterable[str]) -> dict[str, str]:
        parts = {heading: part for part, heading in self.columns.items()}
        named = (
            (parts.get(h) or (f"{h} " if h in self._headings else h), c)
            for h, c in zip(header, cells, strict=False)
        )
        return {name: cell.strip() for name, cell in reversed(list(named))}

    def _record_rows(self) -> Iterator[Row]:
        for line, record in self._source.records():
            place = self._source.place(line)
            if not isinstance(record, dict):
                yield Row(
                    place,
                    {},
                    str(record) if isinstance(record, ValueError) else "should be an object",
                )
            elif not self._adopt(list(map(str, record))):
                yield Row(place, {}, f"should have {', '.join(self.columns.values())}")
            elif nested := [h for h in self.columns.values() if _is_nested(record[h])]:
                yield Row(place, {}, f"'{nested[0]}' should be text, not an object")
            else:
                yield Row(place, self._named(record, map(_text, record.values())))

    def _sheet_rows(self) -> Iterator[Row]:
        for sheet, rows in self._sheets(peek=False):
            header = self._header(islice(rows, TITLE_ROWS))
            if not header:
                self.skipped_sheets.append(sheet)
                continue
            for line, cells in rows:
                place = (
                    f"{self._source.label}, sheet {sheet}, row {line}"
                    if sheet
                    else self._source.place(line)
                )
                if any(map(str.strip, cells[len(header) :])):
                    yield Row(
                        place,
                        {},
                        "has more cells than the header; put text with a separator in quotes",
                    )
                elif any(map(str.strip, cells)) and cells != header:
                    yield Row(place, self._named(header, cells))

    def _sheets(self, peek: bool) -> Iterator[tuple[str, Iterator[Cells]]]:
        source = self._source
        if source.head.startswith(b"PK"):
            yield from _workbook(source)
        elif source.encoding and (delimiter := self._delimiter()):
            with source.text() as stream:
                yield (
                    "",
                    _csv_rows(
                        source, io.StringIO(source.opening) if peek else stream, delimiter, not peek
                    ),
                )

    def _delimiter(self) -> str:
        """The separator under which the header is widest."""
        opening = self._source.opening
        widths = {
            delimiter: len(
                self._header(
                    islice(
                        _csv_rows(self._source, io.StringIO(opening), delimiter, False), TITLE_ROWS
                    )
                )
            )
            for delimiter in DELIMITERS
        }
        return max(widths, key=widths.__getitem__) if any(widths.values()) else ""


def _csv_rows(
    source: Source, stream: Iterable[str], delimiter: str, strict: bool
) -> Iterator[Cells]:
    """When strict, a quotation mark that is never closed is an error, and swallows no rows."""
    csv.field_size_limit(limits.PROFILE_CHARACTERS)
    reader = csv.reader(
        stream, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=strict
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except UnicodeError:
        raise source.undecodable(line) from None
    except csv.Error as error:
        if strict:
            advice = 'a cell that opens with " must end with one, and each " inside it be doubled'
            raise source.error(f"line {line}: {error} ({advice})") from None


def _workbook(source: Source) -> Iterator[tuple[str, Iterator[Cells]]]:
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


def _sheet_cells(source: Source, sheet: Any) -> Iterator[Cells]:
    with source.parsing("a workbook"):
        sheet.reset_dimensions()
        for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
            yield line, [_text(cell) for cell in row]


def _is_nested(cell: Any) -> bool:
    return isinstance(cell, dict) or (isinstance(cell, list) and any(map(_is_nested, cell)))


def _text(cell: Any) -> str:
    if isinstance(cell, list):
        return "\n".join(map(_text, cell))
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).replace("_x000D_", "").replace("\r\n", "\n")


def number(cell: str, what: str) -> float:
    """A comma is read as the decimal mark, unless it could be separating thousands."""
    text = cell.strip().replace("−", "-")
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) or not re.fullmatch(
        r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?", text
    ):
        raise ValueError(f"{what} should be a plain number such as 2.5, not '{cell:.40}'")
    return float(text.replace(",", "."))


def table_notes(table: Table) -> Iterator[Note]:
    guess = ", ".join(f"{part}={heading.strip()}" for part, heading in table.columns.items())
    yield Note(f"columns were read as {guess}; --columns changes that", 0)
    for sheet in table.skipped_sheets:
        yield Note(f"the sheet '{sheet}' was skipped: it has no such columns", 0)
