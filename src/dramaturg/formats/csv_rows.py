"""The rows of a CSV file."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, zip_longest

from dramaturg.formats import limits
from dramaturg.formats.json_values import Located
from dramaturg.formats.source import SourceFile

Cells = tuple[int, list[str]]
DELIMITERS = ",;\t|"
TITLE_ROWS = 30
TOO_WIDE = "has more cells than the header; put text with a separator in quotes"


def headed_rows(
    source: SourceFile, fits: Callable[[list[str]], bool], mend: Callable[[str], str] = str
) -> Iterator[Located]:
    """A CSV file's rows by heading, if it has a header that fits. `mend` is given each line."""
    if source.has_records or not source.encoding:
        return
    for delimiter in DELIMITERS:
        opening = csv_rows(source, io.StringIO(source.opening), delimiter, False)
        for start, header in islice(opening, TITLE_ROWS):
            if fits(header := [heading.strip() for heading in header]):
                yield from _by_heading(source, delimiter, start, header, mend)
                return


def _by_heading(
    source: SourceFile, delimiter: str, start: int, header: list[str], mend: Callable[[str], str]
) -> Iterator[Located]:
    with source.text() as stream:
        for line, row in csv_rows(source, map(mend, stream), delimiter, True):
            cells = [cell.strip() for cell in row]
            if any(cells[len(header) :]):
                yield line, ValueError(TOO_WIDE)
            elif line > start and any(cells) and cells != header:
                yield line, dict(zip_longest(header, cells[: len(header)], fillvalue=""))


def csv_rows(
    source: SourceFile, stream: Iterable[str], delimiter: str, strict: bool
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
