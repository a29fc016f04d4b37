"""A table with a row for each character."""

from collections import Counter
from collections.abc import Iterator

from dramaturg.core.character import Character
from dramaturg.core.record import validated
from dramaturg.formats.cast import spelling
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow, FileItem, Notice
from dramaturg.formats.records import attempt
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table

TRAITS = ("personality", "role", "occupation", "race", "species", "gender", "age", "location")
LISTS = (
    "facts",
    "hints",
    "secrets",
    "catchphrases",
    "aliases",
    "examples",
    "knows",
    "does_not_know",
)
HEADINGS = {
    "name": ("charactername", "npcname", "character", "npc"),
    "id": ("npcid", "characterid"),
    "description": ("bio", "biography", "backstory", "background", "profile", "about"),
    "persona": (),
    "greeting": ("firstmessage", "firstmes"),
    "era": (),
    "voiced": (),
    "scene": ("scenario",),
    "hints": ("hint", "style", "speechstyle", "dialoguestyle"),
    "facts": ("fact",),
    "secrets": ("secret",),
    "catchphrases": ("catchphrase",),
    "aliases": ("alias", "nickname", "nicknames"),
    "examples": ("example", "exampleline", "examplelines"),
    "knows": (),
    "does_not_know": ("doesntknow",),
    **dict.fromkeys(TRAITS, ()),
}


def _suffice(parts: set[str]) -> bool:
    return "name" in parts and bool(
        parts & {"description", "persona", "facts", "hints", "secrets", "personality", "greeting"}
    )


LAYOUT = Layout(HEADINGS, _suffice, lists=("description", *LISTS))


class Roster:
    name = "roster"

    def __init__(self, in_sheets: bool) -> None:
        self._in_sheets = in_sheets

    def recognises(self, source: SourceFile) -> bool:
        if source.has_records == self._in_sheets or not Table(source, LAYOUT).exists():
            return False
        # JSON with our own field names is a character file, where a misspelt key is an error.
        return (
            self._in_sheets
            or source.syntax == "parquet"
            or bool(source.first.keys() & {"bio", "persona", "backstory"})
        )

    def read(self, source: SourceFile) -> Iterator[FileItem]:
        table = Table(source, LAYOUT)
        rows = list(table.rows())
        counts = Counter(spelling(row.cells.get("name", "")) for row in rows)
        for number, (place, cells, problem, _) in enumerate(rows, 1):
            name = spelling(cells.get("name", ""))
            if problem:
                yield BadRow(place, problem)
                continue
            if not name:
                yield Notice("rows of the roster have no name, and are called Unnamed")
            elif counts[name] > 1 and not cells.get("id"):
                yield Notice(
                    "characters share a name with another, and have their row number as id"
                )
            known = {
                "id": cells.get("id") or (f"row {number}" if not name or counts[name] > 1 else "")
            }
            yield from attempt(place, _character, cells | known)
        yield from table.guesses()
        yield from table.left_out()


def _character(cells: dict[str, str]) -> Iterator[Character]:
    traits = (f"{trait.capitalize()}: {cells[trait]}" for trait in TRAITS if cells.get(trait))
    fields = {
        **{part: cells.get(part) or None for part in ("id", "greeting", "era", "voiced", "scene")},
        **{
            part: [i for i in cells.get(part, "").replace("|", "\n").splitlines() if i.strip()]
            for part in LISTS
        },
        "name": cells.get("name") or "Unnamed",
        "description": "\n".join(
            filter(None, [cells.get("description"), cells.get("persona"), *traits])
        ),
    }
    yield validated(Character, fields)
