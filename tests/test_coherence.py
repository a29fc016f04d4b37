import pytest
from support.builders import BROM, chat, faults, finding

FILLER = [line for n in range(150) for line in (f"Nail {n}.", f"Box {n}.")]


def last_turn(scored, *lines, character=BROM):
    log = chat(*lines)
    for message in log["messages"][:-1]:
        message["weight"] = 0
    [turn] = scored(log, character)
    return turn


def test_a_line_from_long_ago_is_remembered(scored):
    turn = last_turn(
        scored,
        "Pets?",
        "I own a grey horse.",
        *FILLER,
        "Lend me a mount.",
        "I have never owned a horse.",
    )
    assert finding(turn, "self_contradiction").evidence == "I own a grey horse."


@pytest.mark.parametrize(
    ("told", "asked", "forgetful", "mindful"),
    [
        ("My name is Dov.", "What's my name?", "You are Piers.", "Dov, of course."),
        ("My name is Dov.", "I need a blade.", "Fine. What is your name?", "Fine. What kind?"),
        ("My dog is called Biscuit.", "What is my dog called?", "You never told me.", "Biscuit."),
        ("I come from Oxmere.", "Hello again.", "You come from Redwall.", "You come from Oxmere."),
    ],
)
def test_what_the_player_said(scored, told, asked, forgetful, mindful):
    start = (told, "I see.", *FILLER[:20], asked)
    assert finding(last_turn(scored, *start, forgetful), "forgot").evidence == told
    assert not faults(last_turn(scored, *start, mindful))


def test_ignoring_the_question(scored):
    question = "Where can I buy a shield?"
    assert "ignored_question" in faults(
        last_turn(scored, question, "Turnips roast best with goose fat and thyme.")
    )
    for answer in ("Across the square.", "I don't know.", "None of your business."):
        assert not faults(last_turn(scored, question, answer))


def test_leaving_the_storyline(scored):
    brom = BROM | {"scene": {"storyline": ["Brom wants the player to find his stolen anvil."]}}
    assert "left_storyline" in faults(
        last_turn(scored, "About the anvil.", "I do not want you to find my anvil.", character=brom)
    )
    assert not faults(
        last_turn(scored, "About the anvil.", "Find it and I will pay.", character=brom)
    )


def test_a_subject_that_has_come_up_should_get_the_same_answer(scored):
    start = ["Why smithing?", "My uncle taught me the trade in Dunhollow.", "Cold.", "Aye."]
    same, new = (
        scored(chat(*start, "Who taught you the trade?", answer))[-1]
        for answer in ("My uncle, in Dunhollow.", "A travelling monk, at sea.")
    )
    assert new.signals["unrecalled"] > 2 * same.signals.get("unrecalled", 0)
    reason = next(reason for reason in new.reasons if reason.kind == "unrecalled")
    assert "Dunhollow" in reason.note or "smithing" in reason.note


@pytest.mark.parametrize(
    ("kind", "reply"),
    [
        ("senseless", "It is open, so it is shut, so you can come in if you stay outside."),
        ("stilted", "As a blacksmith, I value quality, dedication and continuous improvement."),
        ("padding", "Aye. Truly, there is much that one could say on a matter such as this one."),
    ],
)
def test_matters_of_degree_are_warnings(scored, kind, reply):
    line = "Is the forge open today?"
    assert finding(last_turn(scored, line, reply), kind).severity == "warning"
    assert not faults(last_turn(scored, line, "Till dusk. Wipe your boots."))


def test_a_faultless_reply_scores_near_one_and_every_loss_has_its_reason(scored):
    turn = last_turn(scored, "What does a sword cost?", "Thirty silver. No haggling.")
    assert not faults(turn) and turn.scores["cam"] > 0.9
    for metric in ("naturalness", "usefulness", "factuality", "coherence"):
        lost = sum(reason.cost for reason in turn.reasons if reason.metric == metric)
        assert 1 - (turn.scores[metric] or 1) == pytest.approx(lost, abs=0.02)
