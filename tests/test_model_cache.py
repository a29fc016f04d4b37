"""A damaged copy of an embedded model is prepared again."""

import os
import shutil
from pathlib import Path

import pytest

from dramaturg.embedded import manifest
from dramaturg.embedded.prepare import Recipe, identity, prepare

WEIGHTS = bytes(range(256)) * 8192


@pytest.fixture
def conversions():
    return []


@pytest.fixture
def prepared(monkeypatch, conversions):
    def convert(source, target, adapter):
        conversions.append(target)
        (target / "weights.bin").write_bytes(WEIGHTS)

    monkeypatch.setenv("DRAMATURG_CACHE", "cache")
    Path("model").mkdir()
    for name in ("config.json", "tokenizer.json", "weights"):
        Path("model", name).write_text("{}")
    return lambda: prepare("model", Recipe("test", "--test", 1, ("weights",), convert))


def change_a_byte_between_samples(path):
    path.write_bytes(WEIGHTS[:5000] + b"\0" + WEIGHTS[5001:])
    os.utime(path, (0, 0))


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("weights.bin", lambda path: path.write_bytes(bytes(len(WEIGHTS)))),
        ("weights.bin", lambda path: path.write_bytes(WEIGHTS[:-1])),
        ("weights.bin", change_a_byte_between_samples),
        ("identity.txt", Path.unlink),
        ("tokenizer.json", lambda path: path.write_text("[]")),
        ("manifest.json", Path.unlink),
        ("manifest.json", lambda path: path.write_text("[1]")),
    ],
)
def test_a_damaged_cache_is_prepared_again(prepared, conversions, name, damage):
    before = identity(folder := prepared())
    damage(folder / name)
    assert (identity(prepared()), len(conversions)) == (before, 2)
    assert (folder / "weights.bin").read_bytes() == WEIGHTS


def test_zeroing_is_found_even_if_it_leaves_the_times(prepared, conversions, monkeypatch):
    monkeypatch.setattr(manifest, "_times", lambda path: [0, 0])
    (prepared() / "weights.bin").write_bytes(bytes(len(WEIGHTS)))
    assert ((prepared() / "weights.bin").read_bytes(), len(conversions)) == (WEIGHTS, 2)


def test_a_copied_cache_is_kept_and_read_whole_only_once(prepared, conversions, monkeypatch):
    prepared()
    monkeypatch.setenv("DRAMATURG_CACHE", shutil.copytree("cache", "copy"))
    prepared()
    monkeypatch.delattr(manifest, "_whole")
    assert (prepared().parent.name, len(conversions)) == ("copy", 1)
