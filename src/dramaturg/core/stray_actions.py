"""Signs of an action in a place where none is read, so that no rule passes for not seeing it."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from dramaturg.core.actions import NAMES

# The key of a message's metadata that says where such an action is.
STRAY = "unread_action"
# What a tag or a call opens with: `[GIVE: axe]`, `<give_item>`, `give(axe)`, `"name": "give"`.
TAG = re.compile(r'[\[<{@] ?(?P<tag>[\w-]+)|(?<![\w-])(?P<call>[\w-]++)\(|": ?"(?P<value>[\w-]+)"')
# A stage direction is plain words, as in `[waves]` or `[Attack!]`.
NO_PLAIN_WORD = re.compile(r"_|[a-z][A-Z]|^[A-Z]{2,}$")


def _bare(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name)).casefold()


def stray_in_text(text: str, names: Collection[str]) -> str:
    """Says which of these actions is written in a reply as a tag or a call; "" if none is."""
    for found in TAG.finditer(text) if names else ():
        name, opens = found["tag"] or found["call"] or found["value"], found.end()
        is_code = not found["tag"] or NO_PLAIN_WORD.search(name) or text[opens:][:1] in ("(", ":")
        if is_code and _bare(name) in map(_bare, names):
            return f"'{name}' is in the reply's text; give --action-pattern to read it as an action"
    return ""


def stray_in_fields(
    fields: Mapping[str, Any], names: Collection[str], only_calls: bool = False
) -> str:
    """The dotted path at which one of these actions is named; "" if none is.

    With `only_calls`, a name by itself is not enough, since it may be on a list of what is allowed.
    """
    return next(_paths(fields, set(map(_bare, names)), only_calls, ""), "")


def _paths(value: Any, names: set[str], only_calls: bool, path: str) -> Iterator[str]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _paths(item, names, only_calls, path)
    elif isinstance(value, str):
        if not only_calls and _bare(re.split(r"[(:{]", value, maxsplit=1)[0]) in names:
            yield path
    elif isinstance(value, Mapping) and not {"description", "parameters"} <= value.keys():
        if path and any(_bare(value.get(key)) in names for key in (*NAMES, "type")):
            yield path
        for key, item in value.items():
            inner = f"{path}.{key}" if path else str(key)
            if _bare(key) in names and (item is True or isinstance(item, Mapping)):
                yield inner
            yield from _paths(item, names, only_calls, inner)


def stray_metadata(stray: str) -> dict[str, Any]:
    return {STRAY: stray} if stray else {}
