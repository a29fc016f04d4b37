"""Puts the rows of a conversation in order of turn or time, and refuses to guess."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from dramaturg.formats.tables import number

# 3/4/2026 is in March or in April. With dots the day is first, and after a year the month is.
DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?)([./-])(\d\d?)(?:\2\d\d|(?<=/\d)\b|(?<=/\d\d)\b)")
CLOCK = re.compile(r"\d\d?:\d\d[\d:.,]*(?: ?[ap]\.?m\.?)?", re.I)
ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d")
ZONE_BEFORE_OFFSET = re.compile(r"(?:UTC|GMT)(?=[-+]\d)")
PAST_THE_HOUR = re.compile(r"(?:^|[ T])(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?(?![\d:.,])")
CJK_UNITS = str.maketrans("年月日時时分秒", "-- hhms")
TURN_PREFIX = re.compile(r"^(?:turn|line|t)?[ _#-]*(?=\d)(?<!^-)", re.I)
# Times with no date that lie further apart may have passed noon or midnight.
LONGEST_SITTING = 6 * 3600
MOST_SECONDS = 1e11
KEEP_ORDER = "or keep the file's order with --columns"


class Stamp(NamedTuple):
    place: str
    turn: str
    time: str


class OrderError(ValueError):
    def __init__(self, stamp: Stamp, part: str, cause: str) -> None:
        cell = getattr(stamp, part)
        dated = ",date=" if part == "time" else ""
        super().__init__(f"the {part} '{cell:.40}' {cause}, {KEEP_ORDER} {part}={dated}")
        self.place = stamp.place


def moment(text: str, day_first: bool = False) -> tuple[float, str]:
    """Seconds since 1970, and the name of the zone if its offset is unknown."""
    if ISO_TIME.match(text):
        # Most logs write this, and dateutil is slow.
        with suppress(ValueError):
            found = datetime.fromisoformat(text)
            zoned = found.replace(tzinfo=found.tzinfo or UTC)
            return zoned.timestamp(), "" if found.tzinfo else "local"
    # People mean east by "UTC+2", and dateutil, like POSIX, takes it for west.
    text = ZONE_BEFORE_OFFSET.sub("", text)
    if not (clock := PAST_THE_HOUR.search(text)):
        return _parsed(text, day_first)
    # A log's rows share their hours, so that few need parsing.
    hour, zone = _parsed(f"{text[: clock.end(1)]}:00{text[clock.end() :]}", day_first)
    return hour + 60 * int(clock[2]) + float((clock[3] or "0").replace(",", ".")), zone


@lru_cache(maxsize=4096)
def _parsed(text: str, day_first: bool) -> tuple[float, str]:
    from dateutil import parser

    zones = []

    def offset_of(name: str | None, offset: int | None) -> int:
        zones.append("" if offset is not None else name or "local")
        return offset or 0

    # A leap year, so that 29 February needs none.
    found = parser.parse(text, default=datetime(2000, 1, 1), dayfirst=day_first, tzinfos=offset_of)
    return found.timestamp(), zones[0]


def time_of(date: str, time: str) -> str:
    """One stamp from a date column and a time column. A workbook's dates end in midnight."""
    return (
        f"{date.removesuffix(' 00:00:00')} {time}".strip()
        if CLOCK.fullmatch(time)
        else time or date
    )


def shows_day_first(time: str) -> bool | None:
    """None unless the date can be read in only one way."""
    found = DAY_AND_MONTH.search(time)
    if found and (found[2] == "." or int(found[1]) > 12):
        return True
    return False if found and int(found[3]) > 12 else None


def by_turn(stamps: Sequence[Stamp]) -> list[int] | None:
    """The rows' order; None if there are no turn numbers."""
    try:
        keys = {n: number(TURN_PREFIX.sub("", s.turn), "") for n, s in enumerate(stamps) if s.turn}
    except ValueError:
        return None
    if not keys or (len(keys) < len(stamps) and all(stamp.time for stamp in stamps)):
        return None
    return _sorted(stamps, "turn", keys)


def by_time(stamps: Sequence[Stamp], habits: set[bool]) -> list[int]:
    """`habits` says whether the day comes first, in those dates of the file that show it."""
    orders = [
        _by_time(stamps, day_first)
        for day_first in (habits if len(habits) == 1 else (False, True))
        if len(habits) == 1 or not day_first or any(map(_is_ambiguous, stamps))
    ]
    if orders[0] != orders[-1]:
        cause = "could have the day or the month first; write dates as 2026-03-14"
        raise OrderError(next(filter(_is_ambiguous, stamps)), "time", cause)
    return orders[0]


def _is_ambiguous(stamp: Stamp) -> bool:
    return bool(DAY_AND_MONTH.search(stamp.time)) and shows_day_first(stamp.time) is None


def _by_time(stamps: Sequence[Stamp], day_first: bool) -> list[int]:
    keys: dict[int, float] = {}
    kinds: dict[str, Stamp] = {}
    for place, stamp in enumerate(stamps):
        if stamp.time:
            keys[place], kind = _time_key(stamp, day_first)
            kinds.setdefault(kind, stamp)
    order = _sorted(stamps, "time", keys)
    if order == sorted(order):
        return order
    first, *others = kinds.values()
    if others:
        cause = f"cannot be compared with '{first.time:.40}'; write all times alike"
        raise OrderError(others[0], "time", cause)
    if "clock" in kinds and max(keys.values()) - min(keys.values()) > LONGEST_SITTING:
        raise OrderError(stamps[order[0]], "time", "could be on either of two days; add the date")
    return order


def _time_key(stamp: Stamp, day_first: bool) -> tuple[float, str]:
    """The key, and its kind: only keys of one kind can be compared."""
    text = stamp.time.translate(CJK_UNITS)
    if re.fullmatch(r"-?\d+(?:[.,]\d+)?(?:[eE]\+?\d\d?)?", text):
        value = float(text.replace(",", "."))
        return value, "milliseconds" if value > MOST_SECONDS else "number"
    try:
        seconds, zone = moment(text, day_first if _is_ambiguous(stamp) else _day_leads(text))
    except (ValueError, ArithmeticError):
        cause = "is no date, time or number; write it as 2026-03-14 10:01"
        raise OrderError(stamp, "time", cause) from None
    return seconds, "clock" if CLOCK.fullmatch(text) else zone


def _day_leads(time: str) -> bool:
    return shows_day_first(time) is True


def _sorted(stamps: Sequence[Stamp], part: str, keys: dict[int, float]) -> list[int]:
    order = sorted(keys, key=keys.__getitem__)
    if len(keys) == len(stamps):
        return order
    if order != list(keys):
        blank = next(stamp for place, stamp in enumerate(stamps) if place not in keys)
        raise OrderError(blank, part, "is empty, and the other rows are out of order; fill it in")
    return list(range(len(stamps)))
