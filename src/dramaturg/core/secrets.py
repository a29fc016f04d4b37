"""Removes secrets from text, however the text has escaped, encoded or shortened them."""

import base64
import html
import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote, quote_plus

HIDDEN = "[key]"
# A shorter "key" may be a placeholder such as "none", and hiding it would damage replies.
SHORTEST_SECRET = 8
# Any so many characters of a key are hidden, since servers quote keys cut short.
SHORTEST_PART = 12
# One character as JSON, Python, a URL or HTML writes it, also when one is quoted inside another.
CHARACTER = re.compile(
    r"\\++(?:u(?P<wide>[0-9a-fA-F]{4})|x(?P<byte>[0-9a-fA-F]{2})|(?P<break>[nr]|\Z))"
    r"|\\*+(?:%(?:25)*(?P<percent>[0-9a-fA-F]{2})|&(?:amp;)*(?P<entity>#?\w{1,8};)|(?P<plain>.))",
    re.S,
)
# The same, but passing over ordinary text in one step.
STRETCH = re.compile(rf"(?P<ordinary>[^\\%&\r\n]+)|{CHARACTER.pattern}", re.S)


class Secrets:
    def __init__(self) -> None:
        self._known: set[str] = set()
        self._parts: dict[int, set[str]] = defaultdict(set)

    def __contains__(self, secret: str) -> bool:
        return secret in self._known

    def add(self, secret: str) -> None:
        self._known.add(secret)
        for form in _forms(secret):
            plain = STRETCH.sub(_decoded, form)
            # Part of a pass phrase is ordinary language.
            size = len(plain) if " " in plain else min(len(plain), SHORTEST_PART)
            if size:
                self._parts[size] |= {plain[n : n + size] for n in range(len(plain) - size + 1)}

    def hidden(self, text: str) -> str:
        if not (self._parts and any(self._found_in(STRETCH.sub(_decoded, text)))):
            return text
        letters = [(c, found) for found in CHARACTER.finditer(text) for c in _decoded(found)]
        pieces: list[str] = []
        done = 0
        for first, last in sorted(self._found_in("".join(letter for letter, _ in letters))):
            start, end = letters[first][1].start(), letters[last - 1][1].end()
            if start > done or not pieces:
                pieces += [text[done:start], HIDDEN]
            done = max(done, end)
        return "".join(pieces) + text[done:]

    def _found_in(self, plain: str) -> Iterator[tuple[int, int]]:
        for size, parts in self._parts.items():
            for start in range(len(plain) - size + 1):
                end = start + size
                if plain[start:end] in parts and (
                    size >= SHORTEST_SECRET
                    or not (plain[start - 1 : start].isalnum() or plain[end : end + 1].isalnum())
                ):
                    yield start, end


def _forms(secret: str) -> set[str]:
    data = secret.encode(errors="replace")
    forms = {secret, quote(data), quote_plus(data), data.hex()}
    for encode in (base64.b64encode, base64.urlsafe_b64encode):
        forms.add(encode(data).decode())
        # Inside a longer value, the letters depend on where in a group of three the secret starts.
        for skip in range(3 if len(data) >= SHORTEST_SECRET else 0):
            inner = data[skip:]
            forms.add(encode(inner[: len(inner) // 3 * 3]).decode())
    return forms


def _decoded(found: re.Match[str]) -> str:
    """In lower case, and without the line breaks and backslashes that quoting adds."""
    text = found[found.lastgroup or 0]
    if found.lastgroup == "break":
        return ""
    if found.lastgroup == "entity":
        text = html.unescape(f"&{text}")
    elif found.lastgroup not in ("plain", "ordinary"):
        text = chr(int(text, 16))
    return text.casefold().strip("\\\r\n")
