import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.builders import chat, run_command
from support.samples import BINARY_LOGS, CARDS, LOGS, archive, as_json, picture, read, saved

import dramaturg
from dramaturg import DramaturgError, InputError
from dramaturg.formats import limits


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name: Brom\nfact: [x]", "line 1: unknown key 'fact'; did you mean 'facts'"),
        ("name: Brom\nfacts: [a]\nfacts: [b]", "line 3: 'facts' is given twice"),
        ("name: Brom\nera: soon", "era: 'soon' is not a known era"),
        (as_json(chat("a", "b")) + "\n{oops\n" + as_json(chat("a", "b")), "line 2: not valid JSON"),
        ('[\n{"messages": []},\n{"messages": [}\n]', "line 3: not valid JSON"),
        ('speaker,text\nAl,"never closed\nBo,next\n', "line 2: unexpected end"),
        ("speaker,text\nAl,one, two\n", "line 2: has more cells"),
        (picture(), "holds no card"),
        ("", "is empty"),
        ("[" * 100_000, "nested more than"),
        ("name: " + "[" * 100_000, "nest"),
        (
            "name: &a0 x\n"
            + "".join(f"k{n}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "more than the limit",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_place(content, message):
    with pytest.raises(InputError, match=f"^file.*{message}"):
        dramaturg.show(saved(content))


def test_limits_on_size_and_pattern_time(monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 10_000)
    for content in (
        gzip.compress((LOGS["openai"] + "\n" * 10**8).encode()),
        archive("card.json", " " * 10**6),
        as_json(chat("a", "b", notes="c" * 10**7)),
    ):
        with pytest.raises(InputError, match=r"unpacks to more|longer than the limit"):
            dramaturg.show(saved(content))
    with pytest.raises(InputError, match=r"messages\[2\] is longer than the limit"):
        read(chat("a", "b" * 200_000))
    slow = {"name": "Al", "lore": [{"keys": "/(a|aa)+$/", "text": "x"}]}
    with pytest.raises(InputError, match="took more than"):
        dramaturg.show(slow, say="a" * 60 + "b")


def test_bad_rows_can_be_skipped_and_are_counted():
    done = run_command(
        "score",
        "-",
        "--text-only",
        "--skip-bad-rows",
        "--json",
        input=f"{LOGS['openai']}\n{{oops\n{LOGS['openai']}\n",
    )
    found = json.loads(done.stdout)
    assert (found["turns"], found["notes"]["bad rows were skipped"]) == (2, 1)


def test_a_file_pasted_with_its_code_fence_is_refused():
    with pytest.raises(InputError, match="code fence"):
        dramaturg.show(saved("```yaml\nname: Brom\ndescription: A smith.\n```\n"))


SAMPLES = [
    *(text.encode() for text in LOGS.values()),
    *CARDS.values(),
    *BINARY_LOGS.values(),
    b"name: Al\nhints:\n- {max_words: 3}\n",
]
VALUES = st.recursive(
    st.none() | st.integers() | st.text("a {}", max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


def survives(content):
    with suppress(DramaturgError):
        assert dramaturg.show(saved(content)).files
        read("file")


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 200), st.binary(max_size=3))
def test_damaged_bytes_give_our_error(sample, place, length, junk):
    start = int(place * len(sample))
    survives(sample[:start] + junk + sample[start + length :])


@settings(max_examples=400)
@given(
    st.sampled_from(
        [
            CARDS["json"].decode(),
            *(text for text in LOGS.values() if text[0] in "[{" and "\n " not in text),
        ]
    ),
    st.data(),
)
def test_a_value_of_the_wrong_kind_gives_our_error(sample, data):
    def damaged(value):
        keys = (
            list(value)
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        )
        if not keys or not data.draw(st.integers(0, 4)):
            return data.draw(VALUES)
        key = data.draw(st.sampled_from(keys))
        value[key] = damaged(value[key])
        return value

    survives(as_json(*(damaged(json.loads(line)) for line in sample.splitlines())))
