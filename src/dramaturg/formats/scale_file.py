"""A user's questionnaire: InCharacter's JSON, or a table of items and keys."""

import re
from collections import Counter
from collections.abc import Iterator

from dramaturg.core.errors import InputError
from dramaturg.core.record import validated
from dramaturg.core.scale import AXES, BIG_FIVE, Item, Scale, usual_name
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow
from dramaturg.formats.names import Spellings
from dramaturg.formats.records import Fields, attempt
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table, number
from dramaturg.text.words import is_unspaced

HEADINGS = {
    "statement": ("text", "item"),
    "dimension": ("domain", "trait", "scale", "factor"),
    "question": (),
    "id": (),
    "keyed": ("key", "keying", "direction"),
    "reverse": ("reversed", "reversescored"),
    "facet": (),
}
KEYS = {
    **dict.fromkeys(("plus", "+", "1", "+1", "positive", "forward"), 1),
    **dict.fromkeys(("minus", "-", "-1", "negative", "reverse", "reversed", "r"), -1),
}


def read_scale(source: SourceFile, notes: Counter[str] | None = None) -> Scale:
    is_incharacter = source.has_records and isinstance(source.first.get("questions"), dict)
    [scale] = attempt(source.label, _from_incharacter if is_incharacter else _from_table, source)
    if isinstance(scale, BadRow):
        raise source.error(scale.cause)
    if notes is not None:
        notes.update(dict.fromkeys(source.notes, 0))
    return scale  # type: ignore[no-any-return]


def _suffice(parts: set[str]) -> bool:
    return {"statement", "dimension"} <= parts and bool(parts & {"keyed", "reverse"})


def _from_table(source: SourceFile) -> Iterator[Scale]:
    table = Table(source, Layout(HEADINGS, _suffice))
    if not table.exists():
        raise ValueError(
            "is no scale; give InCharacter's JSON, or a table with the columns text, "
            "dimension and keyed"
        )
    rows = list(table.rows())
    source.notes = [f"{source.label}: {note.text}" for note in table.left_out()]
    spelt = Spellings()
    for row in rows:
        row.cells["dimension"] = spelt(row.cells.get("dimension", ""))
    given = {row.cells.get("dimension", "") for row in rows}
    # A lone letter means a Big Five dimension only in a scale that has nothing else.
    is_familiar = set(map(usual_name, given)) - {""} <= {*BIG_FIVE, *AXES}
    items = []
    for position, (place, cells, problem, _) in enumerate(rows, 1):
        [item] = (
            [BadRow(place, problem)]
            if problem
            else attempt(place, _item, cells, position, is_familiar)
        )
        if isinstance(item, BadRow):
            raise InputError(str(item))
        items.append(item)
    yield _scale(source.stem, items, 1, 5, {})


def _item(cells: Fields, position: int, is_familiar: bool) -> Iterator[Item]:
    statement, dimension = cells["statement"], cells["dimension"]
    if "keyed" in cells:
        keyed = KEYS.get(re.sub(r"^'|[.,]0+$", "", cells["keyed"].lower().replace("−", "-")))
    else:
        keyed = {
            **dict.fromkeys(("true", "yes", "1", "r", "x"), -1),
            **dict.fromkeys(("false", "no", "0", ""), 1),
        }.get(cells["reverse"].lower())
    if not (keyed and statement and dimension):
        raise ValueError("an item needs its text, its dimension, and a key of plus or minus")
    language = "zh" if is_unspaced(statement) else "en"
    # IPIP prints its items without their subject.
    if (
        language == "en"
        and re.match(r"[A-Z][a-z']+ ", statement)
        and not re.match(r"(?:My|I'|It|The|When|If|People|Others)\b", statement)
    ):
        statement = f"I {statement[0].lower()}{statement[1:]}"
    yield Item(
        id=cells.get("id") or str(position),
        dimension=usual_name(dimension) if is_familiar else dimension,
        keyed=keyed,
        facet=cells.get("facet", ""),
        statement={language: statement},
        question={language: cells["question"]} if cells.get("question") else {},
    )


def _from_incharacter(source: SourceFile) -> Iterator[Scale]:
    data = source.first
    listed = {
        str(n).removesuffix(".0"): group["cat_name"]
        for group in data.get("categories") or ()
        for n in group.get("cat_questions") or ()
    }
    reverse = {str(n).removesuffix(".0") for n in data.get("reverse") or ()}
    items = []
    for name, entry in data["questions"].items():
        if not (dimension := entry.get("dimension") or listed.get(name)):
            continue
        category = entry.get("category")
        is_reversed = category == "negative" or category == dimension.partition("/")[2] != ""
        is_reversed = is_reversed or (not category and name in reverse)
        texts = (
            {code: entry[key] for code in ("en", "zh") if entry.get(key := f"{kind}_{code}")}
            for kind in ("origin", "rewritten")
        )
        fields = {"id": name, "dimension": _long_name(dimension), "keyed": -1 if is_reversed else 1}
        items.append(validated(Item, fields | {"statement": next(texts), "question": next(texts)}))
    about = {
        _long_name(name): text
        for name, text in ((data.get("prompts") or {}).get("dim_desc") or {}).items()
    }
    low, high = (int(number(str(end), "each end of the range")) for end in data["range"])
    yield _scale(data.get("name") or source.stem, items, low, high, about)


def _long_name(dimension: str) -> str:
    return usual_name(dimension) if len(dimension) > 1 else dimension


def _scale(name: str, items: list[Item], low: int, high: int, about: dict[str, str]) -> Scale:
    names = dict.fromkeys(item.dimension for item in items)
    if not names:
        raise ValueError("has no items")
    ends = {"low": 0, "high": 100} if names.keys() <= set(AXES) else {"low": low, "high": high}
    dimensions = [{"name": dimension, "about": about.get(dimension, "")} for dimension in names]
    return validated(
        Scale,
        {"name": name, **ends, "options": high - low + 1, "dimensions": dimensions, "items": items},
    )
