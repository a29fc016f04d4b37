import json

import pytest
from support.builders import chat
from support.samples import CARDS, saved

import dramaturg


@pytest.mark.parametrize(
    ("entry", "said", "is_shown"),
    [
        ({"key": ["cat"]}, "A CAT!", True),
        ({"key": ["cat"]}, "A catalogue.", False),
        ({"key": ["猫"]}, "一只猫在", True),
        ({"key": ["/c[au]t/i"]}, "CUT", True),
        ({"key": ["cat"], "disable": True}, "cat", False),
        ({"key": [], "constant": True}, "dog", True),
        ({"key": ["cat"], "probability": 0}, "cat", False),
        (
            {"key": ["cat"], "selective": True, "keysecondary": ["dog"], "selectiveLogic": 2},
            "cat dog",
            False,
        ),
        ({"key": ["whiskers"]}, "kitten", True),
        ({"key": ["whiskers"], "excludeRecursion": True}, "kitten", False),
    ],
)
def test_lore_is_triggered_as_sillytavern_does(entry, said, is_shown):
    book = {
        "entries": {
            "0": entry | {"content": "LORE"},
            "1": {"key": ["kitten"], "content": "It has whiskers."},
        }
    }
    shown = dramaturg.show([saved(json.dumps(book)), {"name": "Al"}], say=said)
    assert ("LORE" in shown.characters[0].prompt[0]["content"]) == is_shown


def test_lore_is_used_as_facts(scored):
    [turn] = scored(chat("Is tea rare?", "Tea is not rare at all."), saved(CARDS["json"]))
    assert [f.evidence for f in turn.findings if f.kind == "contradicted"] == ["Tea is rare."]
