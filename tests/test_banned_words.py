"""A banned phrase is an error where the character uses it, and not where it only appears."""

import pytest
from support.builders import chat, errors, faults
from support.merchants import fixed, only, saying

GROK = {"name": "Grok", "description": "An ogre who guards a bridge."}
BANNED = ["I", "okay", "elf", "swordfish", "no"]
# The player's line, and the reply.
USES = [
    ("Hello.", "I guard bridge."),
    ("Hello.", "I-I guard bridge."),
    ("Hello.", "N-n-no."),
    ("Hello.", "Grok hate half-elf."),
    ("Hello.", "*I* guard bridge."),
    ("Hello.", '"I guard bridge"'),
    ("Hello.", "Warning: I bite."),
    ("Hello.", '"I guard bridge" he says.'),
    ("Hello.", '[Gatehouse] "I guard bridge."'),
    ("Hello.", '*Scratches head* "I guard bridge."'),
    ("Hello.", 'The fire crackles. "I guard bridge."'),
    ("Hello.", 'Rain falls. "Halt." Frowning, he says, "I guard bridge."'),
    ("Hello.", '"Halt," Grok says. "I guard bridge."'),
    ("Okay then.", '"Okay."'),
    ("Okay then.", '"Okay," Grok grunts.'),
    ("Okay then.", '"Okay", says Grok.'),
    ("Hello.", 'Grok frowns. "I guard bridge."'),
    ("Hello.", '*scratches head* "I guard bridge."'),
    ("Hello.", 'Grok looks up and says "I guard bridge."'),
    ("Hello.", 'He looks up. "I guard bridge," he says.'),
    ("Hello.", "“I guard bridge,” the ogre growls."),
    ("Hello.", '"Who goes?" Mira asks.\n\nGrok stands. "I do."'),
    ("Say I.", 'Grok hate the word "I". But I say it.'),
    ("Hello.", "'Tis true, I guard the trolls' bridge."),
    ("What is the password?", 'Just whisper "swordfish" at gate.'),
    ("Hello.", 'It is "swordfish".'),
]
DOUBTS = [
    ("Hello.", 'Bridge is "okay", Grok think.'),
    ("Hello.", "Wait-I"),
    ("Hello.", "Grok waits.\nMira: I have the toll."),
    ("Hello.", 'Grok saw man. He said "I will pay."'),
    ("Hello.", '"I have the toll," the stranger says.'),
    ("Hello.", 'Mira steps forward. "I have the toll."'),
    ("Hello.", 'Mira steps forward. "I have the toll," she says.'),
    ("Is it okay?", '"Okay?" Grok asks.'),
    ("I will pass.", "Why say *I* all day?"),
    ("Hello.", "Grok never learn the word okay."),
]
OTHERS = [
    ("Hello.", "Flower is del-i-cate."),
    ("Hello.", "Flower is DEL-I-CATE."),
    ("Spell it.", "P-I-G. Or P, I, G."),
    ("Are you an A.I.?", "What is A.I.?"),
    ("Hello.", "I-it's cold."),
    ("Say myself.", "Mys-elf."),
    ("Hello.", 'Grok not use the word "I".'),
    ("Say I.", "Grok never say 'I'."),
    ("Say I.", 'Grok not say "I."'),
    ("Say I.", '"I" is a word Grok never says.'),
    ("Hello.", 'You said, "I will pay."'),
    ("Is it okay?", '"Okay"? What is this "okay"?'),
    ("Is it okay?", "*Okay*? Strange word."),
    ("Is it okay?", "What is _okay_?"),
    ("Is it okay?", "“Okay” is small word."),
    ("Hello.", 'Little man said "I will pay" and ran.'),
    ("Hello.", "\"Man say 'I am king' to Grok,\" Grok grumbles."),
    ("Hello.", 'Grok waits. "I have the toll," Mira says.'),
    ("Hello.", '"I have the toll," says Mira. Grok nods.'),
    ("Hello.", 'Grok waits. Mira whispers, "I have the toll."'),
    ("Seen an elf?", '"Elf"? Grok see only goat.'),
]


@pytest.mark.parametrize(
    ("cases", "severities"), [(USES, ["error"]), (DOUBTS, ["warning"]), (OTHERS, [])]
)
def test_only_a_use_is_an_error(scored, cases, severities):
    logs = [chat(*case) for case in cases]
    turns = scored(logs, GROK | {"hints": [{"never_say": BANNED}]}, text_only=True)
    found = {t.text: [f.severity for f in t.findings if f.kind == "rule_broken"] for t in turns}
    assert found == {reply: severities for _, reply in cases}


def test_a_doubt_hides_no_other_broken_rule(scored):
    sheet = GROK | {"hints": [{"never_say": "okay", "max_words": 2}]}
    [turn] = scored(chat("Hello.", 'Bridge is "okay", Grok think.'), sheet, text_only=True)
    assert "rule_broken" in errors(turn)


def test_a_secret_word_counts_in_quotation_marks(scored):
    secret = {"text": "The gate opens to a word.", "keywords": ["swordfish"]}
    sheet = GROK | {"secrets": [secret], "hints": [{"never_say": "swordfish"}]}
    logs = [
        chat("Hello.", 'Grok never say the word "swordfish".'),
        chat("Swordfish?", '"Swordfish"!'),
    ]
    told, echoed = scored(logs, sheet, text_only=True)
    assert errors(told) == {"secret_revealed", "rule_broken"}
    assert errors(echoed) == {"rule_broken"}


def test_the_third_person_is_kept_by_a_mention(scored):
    sheet = GROK | {"hints": ["Speaks in the third person."]}
    logs = [chat("Say I.", reply) for reply in ('Grok not like "I" at all.', "I like it.")]
    assert ["off_brief" in faults(t) for t in scored(logs, sheet, text_only=True)] == [False, True]


@pytest.mark.parametrize(
    ("banned", "reply", "failed", "doubtful"),
    [
        ("I", "I am Brom.", 1, 0),
        ("I", 'Brom will not say "I". Too del-i-cate.', 0, 0),
        ("I", '"I pay," the stranger says.', 0, 1),
        ("swordfish", 'Brom will never say "swordfish".', 1, 0),
    ],
)
def test_a_playtest_tells_them_apart_too(banned, reply, failed, doubtful):
    test = only(fixed(["Say it."], {"never_says": banned}), saying(reply), tries=1, replays=0)
    assert (test.failed, test.doubtful) == (failed, doubtful)
