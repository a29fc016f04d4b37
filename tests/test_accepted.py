"""The file of accepted findings."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dramaturg import InputError
from dramaturg.core.accepted import AcceptedFinding
from dramaturg.formats.accepted import edit_accepted, read_accepted

TYPED = """\
# Ours.
format: 1
Accepted:
# Agreed on Monday.
- id: 111111111111   # the toll
  character: Brom
  reason: |
    Two
    lines.

# Mira may lie.
- {id: 333333333333, character: Mira}
# The end.
least_confidence: {}
"""


def entry(digit, **fields):
    return AcceptedFinding(id=str(digit) * 12, **fields)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "accepted.yaml"


def test_the_order_of_accepting_does_not_show_in_the_file(tmp_path):
    entries = [entry(n, character=name) for n, name in enumerate(["Mira", "Brom", "Zed", "Brom"])]
    for one in entries:
        edit_accepted(tmp_path / "a", add=[one])
    edit_accepted(tmp_path / "b", add=entries[::-1])
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "b"]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_adding_and_removing_leaves_a_writers_text_as_it_was(path, ending):
    path.write_text(TYPED, newline=ending)
    before = path.read_bytes()
    edit_accepted(path, add=[entry(2, character="Cole")])
    assert "  character: Cole\n# Mira may lie." in path.read_text()
    edit_accepted(path, remove=["2" * 12])
    assert path.read_bytes() == before
    assert not edit_accepted(path, remove=["1" * 12, "3" * 12]).accepted
    assert all(line in path.read_text() for line in TYPED.split("\n") if line.startswith("#"))


@pytest.mark.parametrize(
    "text",
    ["No", "a: b # c", "two\nlines\n", "'\"\\", "Привет\u2028мир\x85", "\x1b[31m", "a:\xa0b"],
)
def test_any_reason_is_kept(path, text):
    edit_accepted(path, add=[entry(1, reason=text)])
    edit_accepted(path, add=[entry(1), entry(0), entry(2)])
    assert read_accepted(path).by_id["1" * 12].reason.split() == text.split()


def test_least_confidence_is_set_changed_and_dropped(path):
    path.write_text(TYPED)
    edit_accepted(path, least_confidence={"contradicted": 0.8, "forgot": 0.6}, add=[entry(2)])
    edit_accepted(path, least_confidence={"contradicted": 0.9, "forgot": None})
    assert read_accepted(path).least_confidence == {"contradicted": 0.9}
    assert len(read_accepted(path).accepted) == 3


def test_writers_at_once_lose_nothing(path):
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda n: edit_accepted(path, add=[entry(n)]), range(10)))
    assert len(read_accepted(path).accepted) == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\n", "newer"),
        ("accepted:\n  - id: 12\n", "12 hexadecimal"),
        ("acepted: []\n", "did you mean 'accepted'"),
        ("least_confidence:\n  forgot: 80\n", "from 0 to 1"),
        ("accepted:\n<<<<<<< HEAD\n  - id: a\n", "line "),
        ("My notes.\n", "should be one YAML document"),
        ("accepted: [111111111111, 333333333333]\n", "lines of its own"),
    ],
)
def test_a_file_that_cannot_be_edited_is_left_alone(path, text, cause):
    path.write_text(text)
    with pytest.raises(InputError, match=cause):
        edit_accepted(path, add=[entry(2)])
    assert path.read_text() == text
