"""Standard output and error, made so that trouble with them is never taken for a failed gate."""

import errno
import io
import os
import sys
from typing import Any, TextIO

from dramaturg.core.errors import IncompleteError


class _Outlet(io.FileIO):
    """Once its reader has left, as `head` does, it drops the rest and the command goes on.

    Typer and Rich would each exit with 1 there.
    """

    is_needed, is_lost = False, False

    def write(self, data: Any) -> int:
        try:
            if not self.is_lost:
                return super().write(data)
        except OSError as error:
            self.is_lost = True
            # Windows reports a closed pipe as EINVAL.
            if self.is_needed and error.errno not in (errno.EPIPE, errno.EINVAL):
                raise IncompleteError(f"Could not write the output: {error.strerror}.") from None
        return len(data)


def guard_streams() -> None:
    if sys.stdout is sys.__stdout__:
        sys.stdout = _guarded(sys.stdout, is_needed=True)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.stderr, is_needed=False)


def has_reader() -> bool:
    return not getattr(getattr(sys.stdout.buffer, "raw", None), "is_lost", False)


def _guarded(stream: TextIO | None, is_needed: bool) -> TextIO:
    if isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(encoding="utf-8", errors="replace")
        return stream
    outlet = _Outlet(stream.fileno(), "w", closefd=False) if stream else _Outlet(os.devnull, "w")
    outlet.is_needed = is_needed
    by_line = not is_needed or getattr(stream, "write_through", False)
    return io.TextIOWrapper(io.BufferedWriter(outlet), "utf-8", "replace", line_buffering=by_line)
