"""Names as people type them: in another case, misspelt, or followed by who is spoken to."""

import re
from collections import Counter
from collections.abc import Iterable

import regex

from dramaturg.formats.cast import spelling

LISTENER = re.compile(r",? (?:(?:says|said|whispers|speaks) )?to | ?(?:-+>|→|=>|>|@) ?", re.I)
# From this length a name may be two slips away, and from the other a changed letter is a slip.
LONG_NAME, SHORT_NAME = 9, 4


class Spellings:
    """Gives ALPHA and alpha the spelling that came first."""

    def __init__(self, notes: Counter[str] | None = None) -> None:
        self._first: dict[str, str] = {}
        self._notes = Counter() if notes is None else notes

    def __call__(self, name: str) -> str:
        first = self._first.setdefault(spelling(name), name)
        if first != name:
            self._notes[f"'{name:.80}' was read as '{first:.80}'"] = 0
        return first


def near_miss(name: str, known: Iterable[str], most_slips: int = 2) -> str | None:
    """The known name that `name` is a slip of the keys away from."""
    typed = spelling(name)
    return next((other for other in known if _is_slip(typed, spelling(other), most_slips)), None)


def _is_slip(typed: str, meant: str, most_slips: int) -> bool:
    if abs(len(typed) - len(meant)) > 2 or min(len(typed), len(meant)) < SHORT_NAME - 1:
        return False
    # Guard 1 and Guard 2, or Guard A and Guard B, are two guards.
    if len({re.sub(r"[\W_]*\d+$|[\W_]\w$", "", name) for name in (typed, meant)}) == 1:
        return False
    if sorted(typed) == sorted(meant):
        return sum(a != b for a, b in zip(typed, meant, strict=True)) == 2
    slips = most_slips if len(meant) >= LONG_NAME else 1
    kinds = f"e<={slips}" if len(meant) >= SHORT_NAME else "i<=1"
    return bool(regex.fullmatch(f"(?:{regex.escape(meant)}){{{kinds}}}", typed))


def part_of(name: str, known: Iterable[str]) -> str | None:
    """The known name that is `name` with more words or fewer, as Brom is to Brom Ironfist."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"(?:[^\W_]|['’])+", spelling(text)))

    own = words(name)
    return next((k for k in known if own and (o := words(k)) and (own <= o or o <= own)), None)


def without_listener(label: str) -> tuple[str, str]:
    """Who speaks, and to whom, in a label such as "Odda to Tam"."""
    speaker, *listener = LISTENER.split(label, maxsplit=1)
    is_split = speaker and listener and "(" not in speaker
    return (speaker, listener[0]) if is_split else (label, "")
