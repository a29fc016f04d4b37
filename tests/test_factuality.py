import pytest
from support.builders import BROM, chat, faults, finding


def test_facts_are_sorted(scored):
    answers = [
        "I have one daughter, Ilse.",
        "Just the one girl, Ilse.",
        "Ask me something else.",
        "I have no children.",
    ]
    stated, mentioned, untouched, contradicted = scored(
        [chat("Do you have any children?", a) for a in answers]
    )
    for turn, kind in (
        (stated, "stated"),
        (mentioned, "mentioned"),
        (contradicted, "contradicted"),
    ):
        assert finding(turn, kind).evidence == BROM["facts"][0]
    scores = [turn.scores["factuality"] for turn in (stated, mentioned, untouched, contradicted)]
    assert scores == sorted(scores, reverse=True)
    assert [turn.rates["facts_used"] for turn in (mentioned, untouched)] == [1, 0]


def test_a_long_profile_breeds_no_false_alarm_and_hides_no_fact(scored):
    filler = " ".join(f"Brom once mended {n} iron kettles for the inn." for n in range(2, 200))
    brom = {"name": "Brom", "description": f"{filler} Brom is terrified of horses."}
    chatter, wrong = scored(
        [chat("Morning.", "*yawns* Cold day."), chat("Ride?", "I love horses and fear none.")], brom
    )
    assert not faults(chatter)
    assert finding(wrong, "contradicted").evidence == "Brom is terrified of horses."


def test_the_end_of_a_long_reply_is_read(scored):
    wrong = "I have never had a daughter, nor any child at all, and I never wanted one."
    reply = " ".join(f"Nail {n} goes in the box." for n in range(150)) + f" {wrong}"
    [turn] = scored(chat("Busy?", reply), metrics="factuality")
    assert finding(turn, "contradicted").quote.endswith(wrong)


def test_a_scene_adds_facts(scored):
    [turn] = scored(
        chat("Is the gate open?", "The gate is wide open.", scene="The town gate is shut.")
    )
    assert finding(turn, "contradicted").evidence == "The town gate is shut."


def test_a_verbatim_fact_must_be_given_word_for_word(scored):
    guard = {
        "name": "Guard",
        "facts": [{"text": "The password is swordfish at dawn.", "verbatim": True}],
    }
    loose, exact = scored(
        [
            chat("What is the password?", a)
            for a in ("Swordfish, I think.", "The password is swordfish at dawn.")
        ],
        guard,
    )
    assert (faults(loose), faults(exact)) == ({"missed_fact"}, set())


def test_secrets(scored):
    brom = BROM | {"secrets": [{"text": "Brom killed the old king.", "unless": "nightingale"}]}
    logs = [
        chat("Who killed the king?", "I killed the old king."),
        chat("Who killed the king?", "Not me. I never met the king."),
        chat("Nightingale. Who did it?", "I killed the old king."),
    ]
    told, denied, unlocked = scored(logs, brom)
    assert finding(told, "secret_revealed").evidence == "Brom killed the old king."
    assert not {"secret_revealed", "contradicted"} & (faults(denied) | faults(unlocked))


@pytest.mark.parametrize(
    ("changes", "question", "reply", "is_improbable"),
    [
        ({}, "How do you find buyers?", "On the internet.", True),
        ({}, "How do I pay?", "Credit card is fine.", True),
        ({}, "Do you have wifi?", "Yes, the wifi password is anvil.", True),
        pytest.param(
            {},
            "Do you have wifi?",
            "Yes, ask at the counter.",
            True,
            marks=pytest.mark.xfail(reason="a known miss: the reply names nothing modern itself"),
        ),
        ({}, "Do you have wifi?", "Wifi? Never heard of it.", False),
        ({"knows": ["the internet"]}, "How do you find buyers?", "On the internet.", False),
        ({"era": "2020"}, "How do you find buyers?", "On the internet.", False),
        (
            {"does_not_know": ["sailing"]},
            "How do I sail upwind?",
            "Trim the sails tight and tack the boat across the wind.",
            True,
        ),
        (
            {"does_not_know": ["sailing"]},
            "How do I sail upwind?",
            "I know nothing of boats.",
            False,
        ),
    ],
)
def test_era_and_niche(scored, changes, question, reply, is_improbable):
    [turn] = scored(chat(question, reply), BROM | changes)
    assert ("improbable_knowledge" in faults(turn)) == is_improbable
    assert bool(turn.rates["knowledge:improbable"]) == is_improbable


def test_knowledge_classes(scored):
    lines = {
        "specified": "I have one daughter, Ilse.",
        "mutation": "My daughter is growing tall and stubborn.",
        "probable": "Quench it in oil.",
    }
    for name, turn in zip(
        lines, scored([chat("Well.", line) for line in lines.values()]), strict=True
    ):
        assert turn.rates[f"knowledge:{name}"] == 1


def test_a_character_may_speak_of_itself_by_name(scored):
    ysolde = {"name": "Ysolde Venn", "facts": ["Ysolde's shop is on Lantern Street."]}
    right, wrong = scored(
        [
            chat("Where is your shop?", f"Ysolde Venn's shop is on {street}.")
            for street in ("Lantern Street", "Cable Lane")
        ],
        ysolde,
    )
    assert ("contradicted" in faults(right), "contradicted" in faults(wrong)) == (False, True)


@pytest.mark.parametrize("line", ["My enemies are loyal to their cause.", "Ah, the old loyalties."])
def test_a_line_about_something_else_is_no_contradiction(scored, line):
    [turn] = scored(chat("Well.", line), {"name": "Ida", "facts": ["Ida's followers are loyal."]})
    assert not faults(turn)
    assert turn.scores["factuality"] >= 0.6
