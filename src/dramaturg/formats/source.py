"""One input file, seen as bytes, as lines of text or as parsed records."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from dramaturg.core.errors import InputError
from dramaturg.core.record import field_name
from dramaturg.formats import json_values, limits, yaml_values
from dramaturg.formats.json_values import Located, Malformed

BINARY = (b"\x89PNG", b"PK\x03", b"PAR1", b"\xff\xd8", b"RIFF", b"\xd0\xcf", b"SQLite format")
HEAD_BYTES = 4 * limits.MEGABYTE
# What editors and spreadsheets save. Offering rarer ones makes short files be misread.
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
    "gb18030",
    "cp932",
    "cp949",
    "big5",
)
# Left in a log that was copied from a terminal.
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')
JSON_LINE = re.compile(r'\ufeff?\{\s*"')
YAML_START = re.compile(
    r"(?:\s*(?:#.*|---.*|%YAML.*)\n)*\s*(?:- +)?(?:\{\s*)?[\"']?[\w -]{1,40}[\"']?:(?:\s|$)"
)


@dataclass
class ReadOptions:
    columns: str | Mapping[str, str] | None = None
    user_name: str | None = None
    in_cast: Callable[[str], bool] = lambda _: False
    """Whether a name is a character's, for formats in which a name looks like other text."""
    memory: dict[object, Any] = field(default_factory=dict)
    """What a reader keeps from one file to the next."""


class SourceFile:
    def __init__(self, path: Path, label: str | None = None, in_folder: bool = False) -> None:
        self.path, self.label, self.in_folder = path, label or str(path), in_folder
        self.options = ReadOptions()
        self.notes: list[str] = []
        """What parsing made of text that its writer may have meant otherwise."""
        self.stem = Path(self.label).name.partition(".")[0]

    def forget(self) -> None:
        """Drops what was kept for telling the format, which adds up over a folder of files."""
        for name in ("head", "opening", "first", "first_as_written", "_yaml_records"):
            vars(self).pop(name, None)

    def place(self, line: int) -> str:
        return f"{self.label}, {'row' if self.syntax == 'parquet' else 'line'} {line}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.label}{', ' if cause.startswith('line ') else ': '}{cause}")

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        try:
            with self.path.open("rb") as file:
                is_packed = file.peek(2).startswith(b"\x1f\x8b")
                yield io.BufferedReader(_Unpacked(file)) if is_packed else file
        except (OSError, EOFError, zlib.error, Malformed) as error:
            raise self.error(getattr(error, "strerror", None) or str(error)) from None

    @contextmanager
    def parsing(self, kind: str) -> Iterator[None]:
        """Libraries raise all manner of errors on a damaged file."""
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            raise self.error(f"cannot be read as {kind}: {error}") from error

    @cached_property
    def head(self) -> bytes:
        if self.path.is_dir():
            return b""
        with self.open() as file:
            return file.read(HEAD_BYTES)

    @cached_property
    def encoding(self) -> str | None:
        """None if the file is not text."""
        if self.head.startswith(BINARY):
            return None
        if _is_json_in_utf8(self.head):
            return "utf-8"
        import chardet

        # With its escape characters, coloured text would pass for binary.
        head = self.head.replace(b"\x1b[", b" [")
        found = chardet.detect(head, include_encodings=ENCODINGS, max_bytes=HEAD_BYTES)["encoding"]
        # Only the start has been seen, and what follows need not be ASCII.
        return "utf-8" if found == "ascii" else found

    @cached_property
    def opening(self) -> str:
        """The start of the text, for telling formats apart."""
        text = self.head[:200_000].decode(self.encoding, "ignore") if self.encoding else ""
        return TERMINAL_COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")

    @contextmanager
    def text(self) -> Iterator[TextIO]:
        with self.open() as file:
            try:
                yield io.TextIOWrapper(file, self.encoding or "utf-8")
            except UnicodeError:
                raise self.undecodable() from None

    def undecodable(self, line: int = 0) -> InputError:
        where = f"line {line} or soon after: " if line else ""
        if not self.encoding:
            return self.error("is not text")
        return self.error(f"{where}the text is not {self.encoding} throughout; save it as UTF-8")

    def lines(self) -> Iterator[tuple[int, str]]:
        with self.text() as stream:
            for number, line in enumerate(
                iter(lambda: stream.readline(limits.RECORD_CHARACTERS), ""), 1
            ):
                if len(line) == limits.RECORD_CHARACTERS:
                    raise self.error(f"line {number}: {json_values.too_long()}")
                # Files joined end to end keep each one's byte-order mark.
                yield number, TERMINAL_COLOUR.sub("", line.removeprefix("\ufeff"))

    def whole_text(self) -> str:
        with self.text() as stream:
            text = stream.read(limits.RECORD_CHARACTERS)
        if len(text) == limits.RECORD_CHARACTERS:
            raise self.error(json_values.too_long())
        return text

    @cached_property
    def syntax(self) -> str:
        if self.head.startswith(b"PAR1"):
            return "parquet"
        text = self.opening.lstrip()
        first_lines = list(filter(str.strip, text.split("\n", 20)))[:3]
        if YAML_START.match(text[:5000]) and not JSON_START.match(text):
            return "yaml"
        is_one_document = not first_lines or first_lines[0].strip() == "{" or text.startswith("[")
        if not is_one_document and any(JSON_LINE.match(line) for line in first_lines[1:]):
            return "json lines"
        return "json" if JSON_START.match(text) else ""

    def records(self) -> Iterator[Located]:
        """Each JSON or YAML record with its line. A line that is not JSON gives a `Malformed`."""
        if self.syntax == "json lines":
            yield from json_values.by_line(self.lines())
        elif self.syntax == "json":
            with self.text() as stream:
                yield from json_values.by_value(stream)
        elif self.syntax == "yaml":
            yield from self._yaml_records
        elif self.syntax == "parquet":
            from pyarrow.parquet import ParquetFile

            with self.open() as file, self.parsing("Parquet"):
                batches = ParquetFile(
                    file, buffer_size=limits.MEGABYTE, pre_buffer=False
                ).iter_batches(2048)
                yield from enumerate((row for batch in batches for row in batch.to_pylist()), 1)

    @property
    def has_records(self) -> bool:
        return self.syntax in ("json", "json lines", "parquet")

    @cached_property
    def _yaml_records(self) -> list[Located]:
        try:
            records, notes = yaml_values.by_document(self.whole_text())
        except Malformed as error:
            raise self.error(str(error)) from None
        self.notes = [f"{self.label}, {note}" for note in notes]
        return records

    @cached_property
    def first_as_written(self) -> dict[str, Any]:
        """The first sound record."""
        records = (record for _, record in islice(self.records(), 100))
        return next((record for record in records if isinstance(record, dict)), {})

    @cached_property
    def first(self) -> dict[str, Any]:
        """The first sound record, with its keys in lower case."""
        return {field_name(key): value for key, value in self.first_as_written.items()}


def _is_json_in_utf8(head: bytes) -> bool:
    """The usual case, which spares loading the models that guess an encoding."""
    try:
        # The last character may be cut in two.
        text = codecs.getincrementaldecoder("utf-8")().decode(head, len(head) < HEAD_BYTES)
    except UnicodeError:
        return False
    return bool(JSON_START.match(text)) and "\0" not in text


class _Unpacked(io.RawIOBase):
    def __init__(self, file: BinaryIO) -> None:
        self._packed, self._file = file, gzip.GzipFile(fileobj=file)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._file.readinto(buffer)
        allowed = limits.RECORD_CHARACTERS + limits.PACKING_RATIO * self._packed.tell()
        if self._file.tell() > min(allowed, limits.UNPACKED_BYTES):
            raise Malformed(
                f"unpacks to more than {limits.PACKING_RATIO} times its size, or past "
                f"{limits.UNPACKED_BYTES // limits.MEGABYTE:,} MB; unpack it yourself first"
            )
        return count


class InMemory(SourceFile):
    """Records that a program passes in, read by the same readers as a file's."""

    syntax, encoding, head, opening = "json", "utf-8", b"", ""

    def __init__(self, records: list[Any]) -> None:
        super().__init__(Path(), "input")
        self._records = records

    def place(self, line: int) -> str:
        return f"{self.label}, item {line}"

    def records(self) -> Iterator[Located]:
        return enumerate(self._records, 1)
