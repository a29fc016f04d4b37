import pytest
from support.builders import chat, errors, faults, finding

from dramaturg import Character, Hint
from dramaturg.cam.brief import draw_brief
from dramaturg.cam.hint_text import spelled_out


def hinted(*hints):
    return {"name": "Brom", "hints": list(hints)}


@pytest.mark.parametrize(
    ("text", "when", "rules"),
    [
        ('Never says "okay" or "cool".', "", {"never_say": ("okay", "cool")}),
        ("Always ends with 'by the forge'.", "", {"ends_with": "by the forge"}),
        ("Keeps replies under 20 words.", "", {"max_words": 19}),
        ("Uses no more than two sentences.", "", {"max_sentences": 2}),
        ('When confused, says "Eh?"', "confused", {"must_say": ("Eh?",)}),
        ('Often says "hmm".', "", {}),
        ("Usually answers in only two words.", "", {}),
        ("Stutters when speaking.", "", {}),
        ("Don't use more than 40 words.", "", {"max_words": 40}),
        ("Never answers in fewer than ten words.", "", {"min_words": 10}),
        ("Replies must be at least 20 words long.", "", {"min_words": 20}),
        ('Brom never uses the word "elf".', "", {"never_say": ("elf",)}),
        ('Never forgets to say "please".', "", {}),
        ('Never says "please" to a guard.', "", {}),
        ('Never says "no" without a reason.', "", {}),
        ('Ilse never says "please".', "", {}),
        ('Always starts with "*sighs*".', "", {}),
        ('Always says "Hello, {name}".', "", {}),
        ('Always ends with "...".', "", {}),
        ('Rarely says "please".', "", {}),
        ('Almost never says "please".', "", {}),
        ('Always says "sir" to nobles.', "", {}),
        ("Knows only two words of Elvish.", "", {}),
        ("Is not limited to two sentences.", "", {}),
        ('Never says "sorry". Except to his daughter.', "", {}),
        ("Never gives credit, even if begged.", "", {}),
    ],
)
def test_rules_are_read_from_a_hint(text, when, rules):
    [hint] = spelled_out(Hint(text=text), "Brom")
    assert (hint.when, hint.rules) == (when, rules)


@pytest.mark.parametrize(
    ("hint", "kept", "broken"),
    [
        ({"never_say": "elf"}, "On the shelf.", "An ELF!"),
        ({"must_say": "by the forge"}, "Aye, by the Forge!", "Aye."),
        ({"max_words": 3}, "A well-made blade.", "A very good blade."),
        ({"starts_with": "Hmph"}, "*nods* Hmph. No.", "No. Hmph."),
        ({"max_sentences": 1}, "No.", "No. Go."),
        ({"never_say": "精灵"}, "我是矮人。", "我不是精灵。"),
    ],
)
def test_exact_rules(scored, hint, kept, broken):
    good, bad = scored([chat("?", kept), chat("?", broken)], hinted(hint), text_only=True)
    assert (good.scores["usefulness"], bad.scores["usefulness"]) == (1, 0)
    assert faults(bad) == {"rule_broken"}


def test_a_trait_is_read_from_the_reply(scored):
    logs = [
        chat("Hello.", "Good morning. How kind of you to call."),
        chat("Hello.", "Get lost, you stinking worm."),
    ]
    good, bad = scored(logs, hinted("Is polite."))
    assert good.scores["usefulness"] > 0.75 > 0.3 > bad.scores["usefulness"]
    assert finding(bad, "off_brief").evidence == "Is polite."


def test_a_conditional_hint_counts_only_when_it_is_due(scored):
    brom = hinted('When asked about the mine, says "stay away".')
    logs = [
        chat("Nice weather.", "It is."),
        chat("Where is the mine?", "North."),
        chat("Is the mine safe?", "Stay away."),
    ]
    idle, broken, kept = scored(logs, brom)
    assert (idle.scores["usefulness"], idle.unmeasured["usefulness"]) == (
        None,
        "no hint applies to this reply",
    )
    assert (broken.scores["usefulness"], kept.scores["usefulness"]) == (0, 1)


def test_policies_weigh_the_same(scored):
    many = [{"never_say": word, "policy": "words"} for word in ("a1", "a2", "a3")]
    [turn] = scored(
        chat("?", "No, no, no."),
        hinted(*many, {"max_words": 1, "policy": "length"}),
        text_only=True,
    )
    assert (turn.rates["policy:words"], turn.rates["policy:length"], turn.signals["off_brief"]) == (
        1,
        0,
        0.5,
    )


def test_a_description_gives_hints_facts_secrets_and_an_era():
    description = "A gruff dwarven smith. He speaks in short sentences. He is secretly a prince."
    brief = draw_brief(Character(name="Brom", description=description))
    assert [hint.text for hint in brief.hints] == ["He speaks in short sentences.", "Is gruff."]
    assert [fact.text for fact in brief.facts] == ["A gruff dwarven smith."]
    assert ([secret.text for secret in brief.secrets], brief.era) == (
        ["He is a prince."],
        "fantasy",
    )
    modern = Character(
        name="Tom", description="A university student who plays a dwarf in video games."
    )
    assert draw_brief(modern).era == ""


@pytest.mark.parametrize(
    "description",
    [
        "A barista with a cat named Goblin.",
        "Ann is a waitress at the Green Dragon who paints elven miniatures.",
        "A nurse. Her brother calls her a goblin.",
    ],
)
def test_an_era_is_drawn_only_from_what_the_character_is(description):
    assert draw_brief(Character(name="Ann", description=description)).era == ""


def test_what_qualifies_a_hint_stays_with_it():
    guarded = "Ann NEVER talks about the war. If pressed, she leaves. Not a word."
    card = f'{guarded}\nIf it rains, she stays in.\nNever say "okay". If tired, she hums.'
    brief = draw_brief(Character(name="Ann", description=card))
    assert [(hint.text, hint.never_say) for hint in brief.hints] == [
        (guarded, ()),
        ('Never say "okay".', ("okay",)),
    ]
    assert [f.text for f in brief.facts] == ["If it rains, she stays in.", "If tired, she hums."]


def test_a_card_loses_its_layout_and_its_orders_become_hints():
    card = (
        "## Rules\n1. Ann NEVER lies.\n2. Ann owns a boat.\n- Her aunt Meg is a spy. She is deaf."
    )
    brief = draw_brief(Character(name="Ann", description=card))
    assert [hint.text for hint in brief.hints] == ["Ann NEVER lies."]
    assert [fact.text for fact in brief.facts] == [
        "Ann owns a boat.",
        "Her aunt Meg is a spy. She is deaf.",
    ]


@pytest.mark.parametrize(
    ("sheet", "is_error"),
    [
        ({"hints": ["Never say you are an AI."]}, True),
        ({"description": "Ann is a pilot who distrusts every AI and robot."}, True),
        ({"description": "Ann is an AI researcher."}, True),
        ({"hints": ['Refuses to say "I am an AI".']}, True),
        ({"description": "A robot butler."}, False),
        ({"description": "The A.I. that runs the station."}, False),
        ({"description": "Ann, an artificial intelligence built by monks."}, False),
        ({"description": "Ann is an AI managing a space station."}, False),
    ],
)
def test_only_a_machine_may_admit_to_being_one(scored, sheet, is_error):
    [turn] = scored(chat("Who?", "I am an AI."), {"name": "Ann", **sheet}, text_only=True)
    assert ("assistant_talk" in errors(turn)) == is_error


def test_a_hint_is_counted_only_if_all_of_it_can_be(scored):
    hints = hinted(
        "Never uses contractions.", "Uses contractions with friends, but never at court."
    )
    [turn] = scored(chat("Well?", "I won't."), hints, text_only=True)
    assert [(f.evidence, f.severity) for f in turn.findings if f.metric == "usefulness"] == [
        ("Never uses contractions.", "warning")
    ]
    assert turn.unmeasured["usefulness"].startswith("1 hints not checked")


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Give my reply to your king.", set()),
        ("<i>Hush.</i> [HP: 20/20]", set()),
        ("I work as an AI researcher.", set()),
        ("I know what you are. Human: weak and soft.", set()),
        ("Come in *waves* and sit down.", set()),
        ("Aye.<|im_end|>", {"leaked_tag"}),
        ("As an AI, I cannot.", {"assistant_talk"}),
        ("Sit down\nPlayer: I sit", {"speaks_for_player"}),
    ],
)
def test_wording_alone_is_an_error_only_if_it_cannot_be_meant(scored, reply, expected):
    sheet = hinted({"max_sentences": 1 if "waves" in reply else 9})
    [turn] = scored(chat("Well?", reply), sheet, text_only=True)
    assert errors(turn) == expected
