"""The thinking that open models write before an answer, in the marks of their chat templates."""

import re
from typing import NamedTuple

_TAG = r"(?:\w{1,12}[:_])?(?:think|thinking|thought|reasoning)(?::\w{1,16})?"
_GRANITE = r"\AHere(?: is|'s) my thought process:"
_HARMONY = r"(?:<\|start\|>assistant)?<\|channel\|>"


class Format(NamedTuple):
    opens: str
    closes: str


FORMATS = (
    # DeepSeek, Qwen, GLM, Nemotron and most others; Seed, MiniMax and LongCat add a prefix.
    Format(rf"<{_TAG}>", rf"</{_TAG}>"),
    Format(r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    Format(rf"{_HARMONY}analysis", rf"{_HARMONY}final[^\n]{{0,30}}?<\|message\|>"),  # gpt-oss
    # The same, from a server that drops special tokens.
    Format(r"\Aanalysis(?=[A-Z])", r"assistantfinal"),
    Format(r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    Format(r"◁think▷", r"◁/think▷"),  # Kimi
    Format(r"<\|open\|> ?think ?<\|sep\|>", r"<\|close\|> ?think ?<\|sep\|>"),  # Kimi K3
    Format(r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Command
    Format(r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    Format(r"\AHere are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]"),  # Apriel
    # Granite. A character might say its closing words, so they count only after its opening ones.
    Format(_GRANITE, rf"{_GRANITE}(?s:.*?)\nHere(?: is|'s) my response:"),
)
OPENS = re.compile("|".join(each.opens for each in FORMATS))
CLOSES = re.compile("|".join(each.closes for each in FORMATS))
# Every mark has one of these, which are far quicker to look for.
CUES = ("<", "THINK]", "◁", "analysis", "assistantfinal", " my re", " my thought", "[BEGIN")
# What some templates put round the answer that follows.
WRAPPER = re.compile(
    r"</?(?:answer|response)>|<\|(?:START|END)_(?:RESPONSE|TEXT)\|>|\[END FINAL RESPONSE\]"
    r"|<\|(?:open|close)\|> ?(?:response|message) ?<\|sep\|>|<\|(?:return|end)\|>\s*\Z"
)


def thinking_in(text: str) -> list[tuple[int, int]]:
    """Where each stretch of thinking starts and ends, with its marks.

    A template may supply the opening mark, and a token limit may take the closing one.
    """
    if not any(cue in text for cue in CUES):
        return []
    found: list[tuple[int, int]] = []
    place = 0
    while closing := CLOSES.search(text, place):
        opening = OPENS.search(text, place, closing.start() + 1)
        start = opening.start() if opening else closing.start() if found else 0
        found.append((start, place := closing.end()))
    if opening := OPENS.search(text, place):
        found.append((opening.start(), len(text)))
    return found


def answer_in(text: str) -> str:
    """What is left without the thinking. A JSON answer may quote the marks, and is left whole."""
    text = text.strip()
    if text.startswith("{") or not (thoughts := thinking_in(text)):
        return text
    edges = [0, *(edge for thought in thoughts for edge in thought), len(text)]
    answer = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return WRAPPER.sub("", answer).strip()
