"""Yarn Spinner's scripts and string tables. Each node is a conversation."""

import re
from collections import defaultdict
from collections.abc import Iterator

from dramaturg.core.conversation import Role
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow, FileItem, Line, Notice, Script
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table

HEADER = re.compile(r"(?m)^title:.*\n(?:(?:\w+:.*|//.*|[ \t]*)\n)*---[ \t]*$")
END = re.compile(r"(?m)^[ \t]*===[ \t]*$")
# A line's text ends at a command, a tag or a comment that has no backslash before it.
TEXT = re.compile(r"(?:\\.|(?!<<|//)[^#\\])*")
MARKUP = re.compile(r"\\(.)|\[/?(?:[a-z_]\w*(?:[ =][^\[\]]*)?/?)?\]")
SPEAKER = re.compile(r"((?:\\.|[^:\\]){1,60}):\s*(.*)", re.DOTALL)
PARTS = {"text", "file", "node", "linenumber"}
STRINGS = Layout(dict.fromkeys(sorted(PARTS), ()), PARTS.issubset)
BRANCHES = Notice("the branches of a Yarn node are read one after another, as written", 0)


def _plain(text: str) -> str:
    return MARKUP.sub(lambda found: found[1] or "", text).strip()


def _line(text: str, unnamed: Role) -> Line:
    found = SPEAKER.fullmatch(text)
    return Line(_plain(found[1]), _plain(found[2])) if found else Line("", _plain(text), unnamed)


class Nodes:
    name = "Yarn script"

    def recognises(self, source: SourceFile) -> bool:
        return bool(HEADER.search(source.opening[:20_000]) and END.search(source.opening))

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        title, start = "", 0
        body: list[Line] | None = None
        for number, written in source.lines():
            line = written.strip()
            if body is None:
                if line.startswith("title:"):
                    title, start = line.removeprefix("title:").strip(), number
                body = [] if line == "---" else None
            elif line == "===":
                yield from [Script(source.place(start), body, title)] if body else []
                body = None
            elif text := TEXT.findall(line.removeprefix("=>"))[0].strip():
                is_option = text.startswith("->")
                said = _line(text.removeprefix("->").strip(), "system")
                body.append(said._replace(role="user") if is_option else said)
            elif line.startswith("<<"):
                yield Notice("Yarn commands are not run")
        if body is not None:
            yield BadRow(source.place(start), f"the Yarn node '{title}' does not end with ===")
        yield BRANCHES


class Strings:
    name = "Yarn string table"

    def recognises(self, source: SourceFile) -> bool:
        return Table(source, STRINGS).exists()

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        table = Table(source, STRINGS)
        nodes: dict[tuple[str, ...], list[tuple[int, str, Line]]] = defaultdict(list)
        for place, cells, problem, sheet in table.rows():
            position = re.fullmatch(r"(\d{1,9})(?:[.,]0+)?", cells.get("linenumber", ""))
            if not (problem or cells["text"]):
                yield Notice("rows have no text")
            elif problem or not position:
                yield BadRow(place, problem or "a Yarn string needs its lineNumber")
            else:
                # The table does not say which lines are options, which as a rule name nobody.
                line = _line(cells["text"], "user")
                if line.role:
                    yield Notice(
                        "Yarn lines name no speaker, and are taken for the player's options"
                    )
                nodes[sheet, cells["file"], cells["node"]].append((int(position[1]), place, line))
        for (_, _, title), rows in nodes.items():
            rows.sort(key=lambda row: row[0])
            yield Script(rows[0][1], [line for _, _, line in rows], title)
        yield BRANCHES
        yield from table.left_out()
