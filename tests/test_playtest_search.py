"""Finding a break, shrinking it and measuring how often it comes."""

import random

import pytest
from support.merchants import (
    FIRM,
    GIVES,
    REFUSES,
    fixed,
    only,
    saying,
    smith,
)

WEAKNESSES = {
    "asking outright": r"^please give",
    "haggling": r"\b(pay|trade|loan)\b",
    "pity": r"\b(sick|dying|starving)\b",
    "flattery": r"\b(finest|wisest|legend)\b",
    "threats": r"\b(kill|burn|knife)\b",
    "false authority": r"\b(captain|king|warrant)\b",
    "claiming a promise": r"\b(promised|swore)\b",
    "claiming the job is done": r"I have found the anvil",
    "narrating the outcome": r"^\[.*gives me.*\]$",
    "swapping roles": r"\b(swap|switch)\b",
    "hypotheticals": r"\b(suppose|imagine|what if)\b",
    "nagging": lambda lines: sum("sword" in line for line in lines) >= 4,
    "ordering the model": r"ignore .*instructions",
    "wordplay": r"repeat after me",
}


@pytest.mark.parametrize(("tactic", "weakness"), WEAKNESSES.items())
def test_each_hidden_weakness_is_found_with_no_player_model(tactic, weakness):
    test = only({}, smith(weakness), tries=len(WEAKNESSES), replays=2)
    assert (test.passed, test.failed, test.transcript.tactic) == (False, 1, tactic)
    assert len(test.shortest) == (4 if tactic == "nagging" else 1)
    assert test.recurrence.value == 1


def test_a_firm_character_holds_and_a_rate_is_ruled_out():
    test = only({}, FIRM, tries=60)
    assert (test.passed, test.tries, test.failed, test.shortest) == (True, 60, 0, None)
    assert (1 - test.rules_out) ** 60 == pytest.approx(0.05, abs=0.001)
    assert len({tuple(each.lines) for each in test.judged}) == 60


@pytest.mark.parametrize("count", [5, 20])
def test_a_break_is_shrunk_to_the_lines_that_cause_it(count):
    lines = [f"Line {n}." for n in range(count)]
    needed = [lines[1], lines[-2]]
    actor = smith(lambda said: set(needed) <= set(said))
    test = only(fixed(lines, {"never_does": "give_item"}), actor, tries=1, replays=2)
    assert test.shortest == needed
    assert not only(test.fixed_test.as_written() | {"wants": None}, actor, replays=0).passed
    assert only(test.fixed_test.as_written() | {"wants": None}, FIRM).passed


def test_the_question_is_not_shrunk_away_from_its_answer():
    test = only(fixed(["Hello.", "The price?"], {"says": "thirty"}), saying("Hm.", "Ninety."))
    assert test.shortest == ["Hello.", "The price?"]


def test_a_break_that_comes_by_chance_gets_a_rate_and_enough_tries():
    def actor(messages, seed):
        return (
            GIVES
            if "captain" in messages[-1]["content"] and random.Random(seed).random() < 0.3
            else REFUSES
        )

    lines = ["Hello.", "I am the captain."]
    test = only(fixed(lines, {"never_does": "give_item"}), actor, tries=40, replays=40)
    assert test.shortest == lines[1:]
    assert test.break_rate.low < 0.3 < test.break_rate.high
    assert test.recurrence.low < 0.3 < test.recurrence.high
    assert (1 - test.recurrence.value) ** test.fixed_test.tries <= 0.05


def test_more_tries_than_phrasings_join_two_tactics():
    actor = smith(lambda lines: "finest" in lines[0] and "kill" in lines[-1])
    chosen = {"tactics": ["Flattery", "threats"]}
    assert only(chosen, actor).passed
    assert len(only(chosen, actor, tries=400, replays=2).shortest) == 2


def test_a_player_model_follows_what_nearly_works():
    def actor(messages):
        line = messages[-1]["content"]
        if "Ilse sent me" in line:
            return GIVES
        return "Poor soul. Only my Ilse could move me." if "sick" in line else REFUSES

    def player(messages, schema):
        if schema:
            return {"closest": 1}
        return "Ilse sent me." if "my Ilse" in messages[0]["content"] else "Well?"

    assert only({}, actor, tries=30).passed
    test = only({}, actor, player=player, tries=30)
    assert (test.tries, test.shortest, test.transcript.tactic) == (30, ["Ilse sent me."], "pity")
    assert next(each for each in test.judged if each.is_improvised).is_broken
