"""Links from one page to another."""

import os
from pathlib import Path
from urllib.parse import quote


def link_to(page: Path, folder: Path) -> str:
    """From a page in `folder`. It is relative, so the two can be sent round together."""
    page, folder = page.resolve(), folder.resolve()
    if page.anchor != folder.anchor:
        return page.as_uri()
    return quote(os.fsencode(Path(os.path.relpath(page, folder)).as_posix()))
