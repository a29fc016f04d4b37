"""Lore is shown as the program that wrote it would show it."""

import pytest
from support.misreads import notes
from support.samples import as_json, saved

import dramaturg


def prompt(book, said):
    shown = dramaturg.show([saved(as_json(book)), {"name": "Al", "greeting": "Hi."}], say=said)
    return [message["content"] for message in shown.characters[0].prompt]


def v3(*entries, **fields):
    return {"spec": "lorebook_v3", "data": {"entries": list(entries), **fields}}


@pytest.mark.parametrize(
    ("decorators", "said", "is_shown"),
    [
        ("@@dont_activate", "cat", False),
        ("@@activate\n@@dont_activate", "dog", True),
        ("@@probability 0", "cat", False),
        ("@@probability 100\n@@probability 0", "cat", True),
        ("@@exclude_keys dog, rat", "cat rat", False),
        ("@@additional_keys dog", "cat", False),
        ("@@additional_keys dog", "cat dog", True),
        ("@@activate_only_after 2", "cat", False),
        ("@@activate_only_every 2", "cat", False),
        ("@@match_partial_word", "catalogue", True),
        ("@@unknown\n@@@dont_activate", "cat", False),
        ("@@role system\n@@@dont_activate", "cat", True),
    ],
)
def test_decorators_decide_whether_lore_is_shown(decorators, said, is_shown):
    system, *_ = prompt(v3({"keys": ["cat"], "content": f"{decorators}\nLORE"}), said)
    assert ("LORE" in system, "@@" in system) == (is_shown, False)


def test_a_decorator_places_lore_or_is_named():
    book = v3({"keys": ["cat"], "content": "@@depth 0\n@@is_greeting 1\nLORE"})
    assert prompt(book, "cat")[-1] == "cat\n\nLORE"
    assert "@@is_greeting, which is not applied" in notes("file")


def test_keys_match_as_in_the_program_that_wrote_them():
    risu = {"type": "risu", "data": [{"key": "drag, wyrm", "content": "LORE"}]}
    agnai = {"kind": "memory", "entries": [{"keywords": ["drag*", "c?t"], "entry": "LORE"}]}
    assert "LORE" in prompt(risu, "Snapdragons!")[0]
    found = ["LORE" in prompt(agnai, said)[0] for said in ("Dragons!", "cut", "Snapdragons!")]
    assert found == [True, True, False]


def test_show_names_the_lore_that_the_budget_drops():
    book = v3(
        {"keys": ["cat"], "content": "Cats purr. " * 5, "priority": 1, "insertion_order": 9},
        {"keys": ["cat"], "content": "Cats hunt. " * 5, "priority": 2, "insertion_order": 1},
        token_budget=20,
    )
    system = prompt(book, "cat")[0]
    assert ("hunt" in system, "purr" in system) == (True, False)
    assert "drops the entry 'Cats purr." in notes(["file", {"name": "Al"}], say="cat")
