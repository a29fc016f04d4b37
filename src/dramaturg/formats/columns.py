"""Which column of a table plays which part."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

# Each part that a column can play, and the headings that mean it, the likeliest first.
Headings = Mapping[str, tuple[str, ...]]
# The places in the header of each part's columns.
Columns = dict[str, list[int]]
# Such as "bot_reply", "Response B" and "output (new)"; not "reply_to" or "player response".
REPLY_LIKE = re.compile(
    r"(?!player|user|human).*(?:reply|response|answer|output|completion|assistant)"
    r"(?:[\W_]*(?:text|message|content|v?\d+)|[\W_]+(?:[a-z]|old|new|before|after)| ?\(.*\))?\W*"
    r"|(?:npc|bot|ai|llm|model|char|character)[\W_]*(?:text|message|line|says|said|speech|dialogue)"
    r"|(?:generat(?:ed|ion)|result|prediction)(?:[\W_]*text)?"
)
NOT_SPEECH = re.compile(r"[-+\d.,:/ ]+|true|false", re.I)


class Layout(NamedTuple):
    """One kind of table."""

    headings: Headings
    suffice: Callable[[set[str]], bool]
    lists: tuple[str, ...] = ()
    """Parts that may fill several columns, such as "fact 1" and "fact 2"."""
    reply: str = ""
    """The part that is scored, whose column is never picked from among rivals."""
    nested: tuple[str, ...] = ()
    """Parts whose cells may hold JSON, or be spread over columns such as "state.gold"."""


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def chosen_columns(columns: str | Mapping[str, str] | None) -> dict[str, str]:
    """The heading that the user gave each part; "" for a part that is to have no column."""
    pairs = (
        (part.partition("=")[::2] for part in columns.split(",") if part.strip())
        if isinstance(columns, str)
        else (columns or {}).items()
    )
    return {part.strip().lower(): heading.strip() for part, heading in pairs}


def column_map(header: Sequence[str], layout: Layout, chosen: Mapping[str, str]) -> Columns:
    """Empty if the header is not one of this layout."""
    free = {place: key for place, heading in enumerate(header) if (key := heading_key(heading))}
    wanted = {part: (heading_key(h),) for part, h in chosen.items() if part in layout.headings}
    guessed = {p: (heading_key(p), *names) for p, names in layout.headings.items()}
    found: Columns = {}
    for part, names in (wanted | {p: n for p, n in guessed.items() if p not in wanted}).items():
        if part in layout.lists:
            places = [p for p, key in free.items() if {key, key.rstrip("0123456789")} & {*names}]
        else:
            places = [p for name in names for p, key in free.items() if key == name][:1]
        if places:
            found[part] = places
            free = {place: key for place, key in free.items() if place not in places}
        elif chosen.get(part):
            return {}
    return found if layout.suffice(set(found)) else {}


def with_one_reply(
    columns: Columns,
    header: Sequence[str],
    sample: Sequence[Sequence[str]],
    layout: Layout,
    chosen: Mapping[str, str],
) -> Columns:
    """Settles which column is the reply. Raises a ValueError if two could be."""
    part = layout.reply
    if part not in columns:
        return columns
    taken = {place for other, places in columns.items() if other != part for place in places}
    rivals = [
        place
        for place, heading in enumerate(header)
        if place not in taken
        and (heading_key(heading) in (part, *layout.headings[part]) or names_a_reply(heading))
        and not _holds_numbers(sample, place)
    ]
    replies = columns[part] if part in chosen else rivals or columns[part]
    # A message and its reply are one exchange, unless each row says who sent the message.
    asked = [place for place in rivals if heading_key(header[place]) == "message"]
    answered = [place for place in replies if names_a_reply(header[place])]
    can_pair = "prompt" in layout.headings.keys() - columns.keys() - chosen.keys()
    has_sender = part not in chosen and columns.keys() & {"speaker", "role"}
    if len(asked) == 1 and answered and can_pair and not has_sender:
        columns, replies = columns | {"prompt": asked}, [p for p in replies if p not in asked]
    if len(replies) > 1:
        first, second = (header[place].strip() for place in replies[:2])
        advice = f"say which with --columns {part}=HEADING" if first != second else "rename one"
        raise ValueError(f"the columns '{first}' and '{second}' could each be the reply; {advice}")
    return columns | {part: replies}


def names_a_reply(heading: str) -> bool:
    return bool(REPLY_LIKE.fullmatch(heading.strip().casefold()))


def _holds_numbers(sample: Sequence[Sequence[str]], place: int) -> bool:
    """A column called "line" or "dialogue" may only number them."""
    cells = [row[place] for row in sample if place < len(row) and row[place].strip()]
    return bool(cells) and all(map(NOT_SPEECH.fullmatch, cells))
