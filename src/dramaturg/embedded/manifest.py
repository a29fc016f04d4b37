"""Tells, quickly enough for every start, whether a prepared model is as it was written."""

import json
import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

MANIFEST_FILE = "manifest.json"
SAMPLES, SAMPLE_BYTES, BLOCK_BYTES = 64, 4096, 1 << 20


def write_manifest(folder: Path) -> None:
    entries = {
        path.relative_to(folder).as_posix(): {
            "size": path.stat().st_size,
            "sampled": _sampled(path),
            "whole": _whole(path),
            "times": _times(path),
        }
        for path in folder.rglob("*")
        if path.is_file()
    }
    (folder / MANIFEST_FILE).write_text(json.dumps(entries), encoding="utf-8")


def is_intact(folder: Path) -> bool:
    """A file is read whole only if its times have changed; a crash can zero it and leave them."""
    try:
        entries = json.loads((folder / MANIFEST_FILE).read_bytes())
        was_touched = False
        for name, entry in entries.items():
            path = folder / name
            if (path.stat().st_size, _sampled(path)) != (entry["size"], entry["sampled"]):
                return False
            if (times := _times(path)) != entry["times"]:
                if _whole(path) != entry["whole"]:
                    return False
                entry["times"], was_touched = times, True
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return False
    if was_touched:
        # A copied cache is read whole once, or at each start if it is read-only.
        with suppress(OSError):
            draft = folder / f"{MANIFEST_FILE}.{os.urandom(4).hex()}"
            draft.write_text(json.dumps(entries), encoding="utf-8")
            draft.replace(folder / MANIFEST_FILE)
    return bool(entries)


def _times(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_mtime_ns, status.st_ctime_ns]


def _sampled(path: Path) -> int:
    size = path.stat().st_size
    return _checksum(path, range(0, size, max(SAMPLE_BYTES, size // SAMPLES)), SAMPLE_BYTES)


def _whole(path: Path) -> int:
    return _checksum(path, range(0, path.stat().st_size, BLOCK_BYTES), BLOCK_BYTES)


def _checksum(path: Path, offsets: Iterable[int], length: int) -> int:
    checksum = 0
    with path.open("rb") as file:
        for offset in offsets:
            file.seek(offset)
            checksum = zlib.crc32(file.read(length), checksum)
    return checksum
