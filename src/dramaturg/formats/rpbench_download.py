"""Fetches RPBench-Auto's two files from a pinned commit, and checks them."""

import hashlib
import os
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from dramaturg.core.errors import IncompleteError

BASE_URL = "https://raw.githubusercontent.com/boson-ai/RPBench-Auto/01a257926b196076b3e7829b4a4ec194b37dd110/data"
FILES = {
    "rpbench_character.jsonl": "e044a723d62b579a6091ea6e40fab31a8b9e47d29d4f5bd91cfffaba4601cf2f",
    "rpbench_scene.jsonl": "b887ee2d10a18ef9f2432305b50cf786264eb57adab39824ad2a43d67b8e75f8",
}
LARGEST = 5_000_000


def fetch(folder: Path) -> list[Path]:
    base = os.environ.get("DRAMATURG_RPBENCH_URL", BASE_URL).rstrip("/")
    for name, expected in FILES.items():
        path, url = folder / name, f"{base}/{name}"
        if path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == expected:
            continue
        try:
            with urlopen(url, timeout=60) as response:
                data = response.read(LARGEST)
            if hashlib.sha256(data).hexdigest() != expected:
                raise ValueError("its checksum is not the pinned one")
            folder.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{os.getpid()}")
            partial.write_bytes(data)
            partial.replace(path)
        except (OSError, ValueError, HTTPException) as error:
            advice = "Run the command again, or fetch the file yourself and give its path."
            raise IncompleteError(f"Could not download {url}: {error}. {advice}") from error
    return [folder / name for name in FILES]
