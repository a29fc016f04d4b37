"""Cuts a log that runs on without end, such as a channel's, into conversations."""

from collections.abc import Iterable, Iterator

from dramaturg.formats.items import FileItem, Line, Script

# A silence of so many seconds ends a conversation.
LONG_SILENCE = 30 * 60
Timed = tuple[float | None, Line]


def sittings(lines: Iterable[Timed | FileItem], name: str) -> Iterator[FileItem]:
    """Whatever is not a line with its time is passed on."""
    said: list[Line] = []
    count, latest = 0, None
    for item in lines:
        if not isinstance(item, tuple):
            yield item
            continue
        time, line = item
        if said and time is not None and latest is not None and abs(time - latest) > LONG_SILENCE:
            yield Script(said[0].place, said, f"{name}-{(count := count + 1)}")
            said = []
        said.append(line)
        latest = latest if time is None else time
    if said:
        yield Script(said[0].place, said, f"{name}-{count + 1}")
