"""What is in a reply for a program and not for a player: tokens, thinking, data and tags."""

import re
from typing import Literal, NamedTuple

from dramaturg.text.thinking import thinking_in

Sort = Literal["thinking", "token", "macro", "data", "action", "tag"]


class Markup(NamedTuple):
    start: int
    end: int
    sort: Sort


class Shape(NamedTuple):
    sort: Sort
    cues: tuple[str, ...]
    """Every match has one of these, which are far quicker to look for."""
    pattern: re.Pattern[str]


def _shape(sort: Sort, cues: str, *patterns: str) -> Shape:
    return Shape(sort, tuple(cues.split()), re.compile("|".join(patterns), re.MULTILINE))


_LESS, _MORE, _BAR, _NAME = "(?:<|&lt;)", "(?:>|&gt;)", "[|｜]", r"[\w▁/]{1,40}"
_KEY = r"""(?:"\w{1,40}"|'\w{1,40}')\s*:"""
_SNAKE = r"[a-z]{1,20}(?:_[a-z0-9]{1,20}){1,5}"
_IDENTIFIER = rf"(?:{_SNAKE}|[A-Za-z][a-z]{{1,20}}(?:[A-Z][a-z]{{1,20}}){{1,5}})"
# Where two overlap, the one that starts first stands, and then the one that is listed first.
SHAPES = (
    # A stop sequence or a token limit may leave any part of a token.
    _shape(
        "token",
        "< &lt; | ｜",
        rf"{_LESS}{_BAR}(?:[^<>\n]{{1,40}}?{_BAR}{_MORE}|{_NAME}{_BAR}?{_MORE}?|\s*\Z)",
        rf"{_LESS}{_NAME}{_BAR}{_MORE}?|(?<![\w|]){_BAR}?{_NAME}{_BAR}{_MORE}",
        rf"{_LESS}/?(?:s|bos|eos|pad|unk|{_SNAKE}){_MORE}|<</?SYS>>",
        rf"{_LESS}/?[a-z][a-z_]{{1,30}}\s*\Z|(?<=[.!?]) ?(?:<|{_BAR}>)\s*\Z",
    ),
    # What is left of a turn's header when its tokens are dropped.
    _shape(
        "token",
        "assistant user model /no_think",
        r"^(?:assistant|user|model)$(?=\n)|(?<=[a-z][.!?])assistant\b|/no_think\b",
    ),
    _shape("token", "[", r"\[/?(?:INST|SYS|SYSTEM|END|EOS|[A-Z]{2,12}_[A-Z_]{2,20})(?:\]|\s*\Z)"),
    _shape("token", "_", r"\b(?:END_OF_[A-Z]+|im_(?:start|end)|eot_id|(?:start|end)_of_turn)\b"),
    _shape("token", "##", r"^#{2,4} ?(?i:instruction|input|response|human|user|assistant):"),
    _shape("token", "(OOC [OOC", r"\(+OOC\b[^()]{0,400}\)*|\[OOC\b[^\[\]]{0,400}\]?"),
    _shape(
        "macro",
        "{{ % [",
        r"\{\{[^{}\n]{0,60}(?:\}\}|\Z)|%[A-Z][A-Z_]{2,30}%",
        r"\[(?i:(?:your|player|user|character)(?:['’]s)? name|insert [\w ]{1,30})\]",
    ),
    _shape("data", '[" }', r'\A\s*\["[^\n]*"\]\s*\Z|(?<=[.!?])\s{0,4}\}\s*\Z'),
    _shape(
        "data",
        '": \': "}',
        rf"\{{\s*{_KEY}(?:[^{{}}]|\{{[^{{}}]{{0,2000}}\}}){{0,2000}}+\}}?",
        rf"""(?:",|^)[ \t]*"{_SNAKE}"\s*:[^\n]*|",\s*"[a-z]{{1,20}}"\s*:[^\n]*|"\}}+\s*\Z""",
    ),
    _shape(
        "action",
        ":",
        r"^[ *\[]{0,3}(?:ACTION|COMMAND|TOOL|FUNCTION|PARAMS)(?:[_ ][A-Z]+)?\**: ?"
        rf"(?:{_IDENTIFIER}\b|\{{|\w+(?:\(|\]?$| [A-Z]+:))[^\n]*",
        rf"^[ *\[]{{0,3}}(?i:action|command|tool|function)(?i:[_ ]call| input)?\**: ?"
        rf"(?:{_IDENTIFIER}\b|\{{)[^\n]*",
    ),
    _shape(
        "action",
        "(",
        rf"\[?\b(?:{_SNAKE}\(|{_IDENTIFIER}\((?![a-z]+ )|[a-z]{{2,20}}\((?=\w+=))"
        rf"[^()\n]{{0,200}}\)\]?",
    ),
    _shape("tag", "<", r"</?[A-Za-z][\w:-]{0,30}(?:(?:\s[\w-]+)?=[^<>\n]{0,200})?\s?/?>"),
    _shape("tag", "{ [ `", r"\{[A-Za-z_.]{2,30}\}|\[\w{2,20} ?[:=] ?[^\[\]\n]{0,60}\]|```\w*"),
    _shape("tag", "[", rf"\[{_IDENTIFIER}\]"),
    _shape("tag", ":", r"^(?i:system) ?:|(?<=[.!?]\n)(?:[a-z_]{3,20}: \w+$\n?)+"),
)
ANY_CUE = re.compile(r"[<&|｜\[_#({:}`◁%]")
CUE_WORDS = ("analysis", "assistant", "user\n", "model\n")


def markup_in(text: str) -> list[Markup]:
    """In order, and without overlaps."""
    if not (ANY_CUE.search(text) or any(map(text.__contains__, CUE_WORDS))):
        return []
    found = [Markup(start, end, "thinking") for start, end in thinking_in(text)]
    for sort, cues, pattern in SHAPES:
        if any(map(text.__contains__, cues)):
            found += [Markup(*match.span(), sort) for match in pattern.finditer(text)]
    apart: list[Markup] = []
    for markup in sorted(found, key=lambda each: each.start):
        if not apart or markup.start >= apart[-1].end:
            apart.append(markup)
    return apart
