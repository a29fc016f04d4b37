"""Interview answers, ratings and labels from elsewhere."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from dramaturg.core.interview import Answer, TraitLabel, type_labels
from dramaturg.core.scale import AXES, BIG_FIVE, Item, Scale, usual_name
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow, Notice
from dramaturg.formats.names import Spellings
from dramaturg.formats.records import Fields, attempt
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table, number

CHARACTER = {"character": ("name", "npc")}
ANSWERS = {
    **CHARACTER,
    "answer": ("responseopen", "response", "text", "reply"),
    "id": ("item",),
    "dimension": (),
    "question": (),
    "repeat": (),
}
RATINGS = {**CHARACTER, "dimension": (), "score": ("rating", "value", "percent")}
LABELS = {
    **CHARACTER,
    "type": ("mbti", "label"),
    "dimension": (),
    "share": ("votes", "voteshare", "percent"),
    **dict.fromkeys((*AXES, *BIG_FIVE), ()),
}
# The ranges of the InCharacter scales whose scores can be compared with ours.
SCORE_RANGES = {"BFI": (1, 5), "16Personalities": (0, 100)}


def _rows(
    source: SourceFile, layout: Layout, needs: str, convert: Callable[[Fields], Iterable[Any]]
) -> Iterator[Any]:
    table = Table(source, layout)
    if not table.exists():
        raise source.error(f"should be a table with the columns {needs}")
    for place, cells, problem, _ in table.rows():
        yield from [BadRow(place, problem)] if problem else attempt(place, convert, cells)
    yield from table.left_out()


def _character(cells: Fields) -> str:
    if not cells["character"]:
        raise ValueError("the character's name is empty")
    return str(cells["character"])


def _suffice_for_answers(parts: set[str]) -> bool:
    return "answer" in parts and bool(parts & {"id", "dimension"})


def read_answers(
    source: SourceFile, scale: Scale | None
) -> Iterator[tuple[str, Answer] | BadRow | Notice]:
    """A row that names its dimension stands alone; any other is matched to `scale` by its id."""
    items = {item.id: item for item in scale.items} if scale else {}
    counter, spelt = iter(range(10**9)), Spellings()

    def convert(cells: Fields) -> Iterator[tuple[str, Answer]]:
        item = items.get(cells.get("id", ""))
        dimension = spelt(usual_name(cells.get("dimension", "")))
        if dimension and not (item and item.dimension == dimension):
            item = Item(id=cells.get("id") or f"row {next(counter) + 1}", dimension=dimension)
        if item is None:
            raise ValueError(
                f"no item of the scale has the id '{cells.get('id', '')}'; give its --scale, "
                "or a dimension column"
            )
        repeat = int(number(cells.get("repeat") or "0", "repeat"))
        name = _character(cells) if "character" in cells else source.stem
        yield name, Answer(item, repeat, cells.get("question", ""), cells["answer"])

    return _rows(
        source,
        Layout(ANSWERS, _suffice_for_answers, reply="answer"),
        "character, answer, and id or dimension",
        convert,
    )


def read_ratings(
    source: SourceFile, scale_for: Callable[[str], Scale]
) -> Iterator[tuple[str, str, float] | BadRow | Notice]:
    def convert(cells: Fields) -> Iterator[tuple[str, str, float]]:
        dimension = usual_name(cells["dimension"])
        yield (
            _character(cells),
            dimension,
            scale_for(dimension).share_of(number(cells["score"].rstrip("% "), "score")),
        )

    return _rows(
        source,
        Layout(RATINGS, set(RATINGS).issubset),
        "character, dimension and score",
        convert,
    )


def _suffice_for_labels(parts: set[str]) -> bool:
    return "character" in parts and (
        bool(parts & {"type", *AXES, *BIG_FIVE}) or {"dimension", "share"} <= parts
    )


def read_labels(
    source: SourceFile, labellers: str
) -> Iterator[tuple[str, dict[str, TraitLabel]] | BadRow | Notice] | None:
    """None if the file is not one of labels."""
    if source.has_records and source.first.keys() & {"pdb", "annotation"}:
        return iter(attempt(source.label, _incharacter_labels, source.first, labellers))
    layout = Layout(LABELS, _suffice_for_labels)
    table = Table(source, layout)
    if not table.exists():
        return None
    columns = ("share", *AXES, *BIG_FIVE)
    # 1 is all the votes among fractions, and one in a hundred among percentages.
    cells = (row.cells.get(column, "") for row in table.rows() for column in columns)
    whole = 100 if any(map(_is_percentage, cells)) else 1

    def convert(row: Fields) -> Iterator[tuple[str, dict[str, TraitLabel]]]:
        shares = {
            usual_name(row["dimension"]) if c == "share" else c: row[c]
            for c in columns
            if row.get(c)
        }
        labels = {dimension: _vote_label(cell, whole) for dimension, cell in shares.items()}
        yield _character(row), (type_labels(row["type"]) if row.get("type") else {}) | labels

    return _rows(source, layout, "", convert)


def _is_percentage(cell: str) -> bool:
    try:
        return "%" in cell or number(cell, "") >= 2
    except ValueError:
        return False


def _vote_label(cell: str, whole: int) -> TraitLabel:
    if cell.lower() in ("high", "h", "low", "l", "x"):
        return TraitLabel({"h": True, "l": False}.get(cell[0].lower()))
    share = number(cell.rstrip("% "), "a share of votes") / whole
    if not 0 <= share <= 1:
        raise ValueError(f"a share of votes runs from 0 to 100, and {cell} does not")
    return TraitLabel.of_votes(share)


def _incharacter_labels(
    data: Fields, labellers: str
) -> Iterator[tuple[str, dict[str, TraitLabel]]]:
    for key, scales in data["pdb" if labellers == "fans" else "annotation"].items():
        labels: dict[str, TraitLabel] = {}
        for scale, dimensions in sorted(
            scales.items(), key=lambda entry: entry[0] not in SCORE_RANGES
        ):
            ends = SCORE_RANGES.get(scale) if labellers != "fans" else None
            for dimension, entry in (dimensions or {}).items():
                score = number(str(entry["score"]), f"{key}'s {dimension}") if ends else 0
                share = (score - ends[0]) / (ends[1] - ends[0]) if ends else None
                label = TraitLabel({"H": True, "L": False}.get(entry["type"]), share)
                labels.setdefault(usual_name(dimension), label)
                labels[f"{scale}/{usual_name(dimension)}"] = label
        yield re.sub(r"-(?:en|zh)$", "", key), labels
