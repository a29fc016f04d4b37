"""Writes output without ever replacing what someone else wrote.

A page ends in a seal, which has the digests of the page and of the files written with it. A file
may be replaced only while it still matches, so an input or an edited output never is.
"""

import json
import os
import re
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.core.record import digest
from dramaturg.reports import unsealed
from dramaturg.runs.store import STORE_FILE

SEAL = re.compile(r"<!-- Written by Dramaturg: (\{.*\}) -->\n\Z")
PAGE = "page"


def write_page(path: Path, page: str, beside: Mapping[str, str] | None = None) -> Path:
    """Writes a page and, by name, the files beside it. If one is refused, none is written."""
    path, beside = path.expanduser(), beside or {}
    sealed = check_page(path)
    others = {path.with_name(name): text for name, text in beside.items()}
    for other, text in others.items():
        _check(other, sealed.get(other.name), _digest(text))
    digests = {name: _digest(text) for name, text in {PAGE: page, **beside}.items()}
    _replace(others | {path: f"{page}<!-- Written by Dramaturg: {json.dumps(digests)} -->\n"})
    return path


def write_new(path: Path, text: str) -> Path:
    """For a file that is the user's to edit from then on."""
    _check(path)
    _replace({path: text})
    return path


def check_page(path: Path) -> dict[str, str]:
    """Refuses a place that a page may not take. Gives the seal of the page that is there."""
    text = _text(path) or ""
    if seal := SEAL.search(text):
        with suppress(ValueError):
            digests: dict[str, str] = json.loads(seal[1])
            if digests.get(PAGE) == _digest(text[: seal.start()]):
                return digests
    if not unsealed.is_our_page(text):
        _check(path)
        return {}
    beside = ((other, _text(other)) for other in map(path.with_name, unsealed.FORMS))
    return {
        other.name: _digest(own)
        for other, own in beside
        if own and unsealed.was_written_with(path, other, own)
    }


def _check(path: Path, *ours: str | None) -> None:
    if path.name.startswith(STORE_FILE):
        raise InputError(f"{path} is where a run is stored. Choose another --out.")
    text = _text(path)
    # An empty file, such as mktemp makes, holds nothing to lose.
    if os.path.lexists(path) and (text is None or (text and _digest(text) not in ours)):
        raise InputError(
            f"{path} exists, and Dramaturg did not write it or it has been edited since. "
            "Move it away, or choose another --out."
        )


def _text(path: Path) -> str | None:
    try:
        return path.read_text("utf-8") if path.is_file() else None
    except (OSError, UnicodeError):
        return None


def _digest(text: str) -> str:
    """Git may change line ends, which is no edit."""
    return digest(re.sub(r"\r\n?", "\n", text))


def _replace(texts: Mapping[Path, str]) -> None:
    """The old files stay whole until all the new ones are."""
    partials: dict[Path, Path] = {}
    try:
        for path, text in texts.items():
            target = path.resolve()
            partials[path] = target.with_name(f".{uuid.uuid4().hex}.partial")
            target.parent.mkdir(parents=True, exist_ok=True)
            partials[path].write_text(text, encoding="utf-8", newline="\n")
        for path, partial in partials.items():
            partial.replace(path.resolve())
    except (PermissionError, FileExistsError, NotADirectoryError) as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another --out.") from None
    except OSError as error:
        raise IncompleteError(f"Could not write {path}: {error.strerror}.") from error
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()
