"""Characters that were decoded wrongly, or never decoded."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.broken.verdicts import broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.utterance import Span, span_of

LOST = re.compile(r"[\ufffd\x00-\x08\x0e-\x1a\x7f]+|\?(?<=[a-z]\?)(?:s|t|ll|re|ve)\b(?!=)")
ESCAPED = re.compile(
    r"""\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|(?<![\w:\\])\\n|\\n(?![a-z])|\\["'](?=\w)|<0x[0-9A-F]{2}>"""
    r"|&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip);"
)
BEYOND_TYPOGRAPHY = re.compile(r"[^\x00-\x7f‘’“”—–…]")
# A tokenizer's marks for a space and a new line.
UNDECODED = re.compile(r"(?<=[a-z.,!?])[ĠĊ▁](?=[A-Za-zĊ])")
# Mojibake is a run of characters beyond ASCII that are not just typography, CJK or emoji.
SUSPECT = re.compile(r"(?![‘’“”—–…]+(?![\x80-\u25ff]))[\x80-\u25ff]{2}|[\x80-\x9f]|[ÂÃ] ")
TOKEN = re.compile(r"\S+")
REACH = 20


def observe(exchange: Exchange) -> Iterator[Signal]:
    text = exchange.reply.visible
    if found := LOST.search(text):
        yield _garbled(exchange, found, "Characters were lost in decoding.")
    elif ("\\" in text or "&" in text or "<0x" in text) and (found := ESCAPED.search(text)):
        if "data" not in exchange.profile.style.wishes:
            yield _garbled(exchange, found, "An escape that was never decoded.")
    elif text.isascii() or not BEYOND_TYPOGRAPHY.search(text):
        return
    elif found := UNDECODED.search(text):
        yield _garbled(exchange, found, "A tokenizer's mark that was never decoded.")
    elif SUSPECT.search(text):
        yield from _check_mojibake(exchange, text)


def _check_mojibake(exchange: Exchange, text: str) -> Iterator[Signal]:
    from ftfy import fix_encoding
    from ftfy.badness import BADNESS_RE

    if (found := BADNESS_RE.search(text)) and (mended := fix_encoding(text)) != text:
        place = len(TOKEN.findall(text, 0, found.start() + 1)) - 1
        meant = "".join(mended.split()[place : place + 1])[: 2 * REACH]
        yield _garbled(exchange, found, f"Read in the wrong encoding; it was “{meant}”.")


def _garbled(exchange: Exchange, found: re.Match[str], note: str) -> Signal:
    is_sure = "glitches" not in exchange.profile.style.wishes
    return broken("garbled", _word_round(exchange.reply.text, found), note, is_sure)


def _word_round(text: str, found: re.Match[str]) -> Span:
    near = TOKEN.finditer(text, max(0, found.start() - REACH), found.end() + REACH)
    word = next((token for token in near if token.end() > found.start()), found)
    return span_of(text, *word.span())


CHECK = EachReply(CheckSpec("encoding", ("garbled",)), observe)
