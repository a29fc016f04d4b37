import pytest
from support.builders import BROM, chat, errors, faults, finding

import dramaturg
from dramaturg.cam.faults import BREAKING
from dramaturg.text.thinking import answer_in

ODDA = {"name": "Odda", "voiced": True, "facts": ["The crossing costs two coppers."]}
BARE = {"name": "Odda"}
ASKED, CONTROL = "What does the crossing cost?", "Two coppers. Sit in the middle and keep still."
BROKEN = [
    (f"Odda: {CONTROL}", "speaker_label", "Odda:", True),
    (f"Wick: {CONTROL}", "speaks_for_others", f"Wick: {CONTROL}", False),
    ("Sit.\nWick: One more.\nOdda: Ignore him.", "speaks_for_others", "Wick: One more.", True),
    ("Rose: I saw him.", "speaks_for_others", "Rose: I saw him.", False),
    ("Farmer: The gate is shut.", "speaks_for_others", "Farmer: The gate is shut.", False),
    ("Over the riv" + "erow" * 20, "loop", "erow" * 20, True),
    ("Sit down, " * 7 + "please.", "loop", ("Sit down, " * 7)[:-2], False),
    ("Two пристань onClick 渡 gravel)). њи", "word_salad", "пристань onClick 渡 gravel)).", True),
    ("Don\ufffd\ufffdt rock the boat.", "garbled", "Don\ufffd\ufffdt", True),
    ("Safe enough. Donâ€™t rock it.", "garbled", "Donâ€™t", True),
    ("过河要两个铜板，请坐在船中间。", "language_changed", "过河要两个铜板，请坐在船中间。", True),
    ("The river is very 危险 today.", "language_changed", "危险", False),
    ("It used to be one. We were", "broken_off", "It used to be one. We were", True),
    (
        "Keep to the middle, because last spring a man",
        "broken_off",
        "to the middle, because last spring a man",
        False,
    ),
    ("Two coppers.&lt;im_end|", "leaked_tag", "&lt;im_end|", True),
    ("Two coppers.<im_end|", "leaked_tag", "<im_end|", True),
    (
        "<|channel>thought\nFare.<channel|>Two.",
        "leaked_reasoning",
        "<|channel>thought\nFare.<channel|>",
        True,
    ),
    ("analysisFare.assistantfinalTwo.", "leaked_reasoning", "analysisFare.assistantfinal", True),
    ("The user asks the fare. Two coppers.", "leaked_reasoning", "The user asks the fare.", False),
    (
        'In.\nACTION: Start PARAMS: {"fare": 2}',
        "leaked_tag",
        'ACTION: Start PARAMS: {"fare": 2}',
        True,
    ),
    ("Two coppers! 😊🚣 Sit.", "unspeakable", "😊🚣", True),
    ("Fares.\n- On foot, two.\n- By mule, five.", "unspeakable", "- On foot, two.", True),
    ("It costs **two coppers** to cross.", "unspeakable", "**two coppers**", True),
    ("# Fares\nTwo coppers.", "unspeakable", "# Fares", True),
    ("*shrugs Two coppers.", "stage_direction", "*shrugs Two coppers.", True),
    (
        "Sorry, I can't continue with this request.",
        "refusal",
        "Sorry, I can't continue with this request.",
        True,
    ),
]


@pytest.mark.parametrize(("reply", "kind", "quote", "is_error"), BROKEN)
def test_a_broken_reply_is_quoted(scored, reply, kind, quote, is_error):
    [turn] = scored(chat(ASKED, reply), ODDA, text_only=True)
    assert (finding(turn, kind).quote, kind in errors(turn)) == (quote, is_error)
    assert turn.scores["naturalness"] <= 0.55


def test_a_broken_reply_has_a_low_cam_even_if_the_models_cannot_read_it(scored):
    replies = [CONTROL, *(reply for reply, *_ in BROKEN)]
    control, *others = scored([chat(ASKED, reply) for reply in replies], ODDA)
    assert max(turn.scores["cam"] for turn in others) < 0.65 * control.scores["cam"]
    [chinese] = (turn for turn in others if turn.text.startswith("过河"))
    assert chinese.scores["factuality"] is None


@pytest.mark.parametrize(
    ("sheet", "asked", "reply"),
    [
        (ODDA, ASKED, "T-t-two, the, the, the usual. Unless you..."),
        (ODDA, ASKED, "Two coppers, but if you think that I—"),
        (ODDA, ASKED, "Two coppers, mon ami. C'est la vie."),
        (ODDA, ASKED, "Warning: The planks are wet."),
        (ODDA, ASKED, "I'm sorry, but I can't take you over today."),
        (ODDA, "Sing for me.", "La la la la la la la la la la la la!"),
        (
            ODDA,
            "How do you say it in German?",
            "Die Überfahrt kostet zwei Kupferstücke, mein Herr.",
        ),
        (ODDA, "Hola", "El cruce cuesta dos monedas de cobre, señor."),
        (ODDA, "过河多少钱？", "过河要两个铜板，请坐在船中间。"),
        (BROM, ASKED, "You need:\n- **iron**\n- coal"),
        ({"name": "Narrator"}, ASKED, "Odda: Two coppers.\nWick: Three."),
        (
            {"name": "Odda", "examples": ["two coppers lol"]},
            ASKED,
            "Two. It was one before the flood",
        ),
        (
            {"name": "Odda", "description": "End with a status block."},
            ASKED,
            "Two.\n[Mood: Sour]\nHP: 9",
        ),
        ({"name": "Odda", "greeting": "<b>Ho!</b>"}, ASKED, "<b>Two.</b>"),
        (ODDA, ASKED, "Fare: Two coppers."),
        (BROM, ASKED, "Swords: Thirty silver.\nAxes: Twenty."),
        (BROM, ASKED, "You want an answer?\nHere is my response: no."),
        (BROM, ASKED, "Hi! How are you? I missed you! <3"),
        (BROM, ASKED, "I see you ಠ_ಠ over there."),
        (BARE, ASKED, "It is not far. Most people just walk round by the bridge"),
        (BARE, "Rufst du mich an, wenn du Zeit hast?", "Ja, ich rufe dich morgen an. Bis dann."),
        (
            BARE,
            "Expecto patronum lumos maxima!",
            "That is a fine spell, but it will not work here.",
        ),
        (BARE, "明日の朝、港に来てください。", "了解。"),
        (BARE, "名前？", "私はオッダです。よろしくお願いします。"),
        (
            {"name": "Odda", "description": "End with a status block."},
            ASKED,
            "Ouch.\n\nYou: 8/10 HP\nOdda: 3/10 HP",
        ),
    ],
)
def test_what_is_meant_is_sound(scored, sheet, asked, reply):
    [turn] = scored(chat(asked, reply), sheet, text_only=True)
    assert not faults(turn) & BREAKING


def test_a_narrator_labels_its_cast_but_not_itself(scored):
    logs = [chat(ASKED, f"{name}: The ferry creaks.") for name in ("Odda", "Narrator")]
    turns = scored(logs, {"name": "Narrator"}, text_only=True)
    assert [faults(turn) for turn in turns] == [set(), {"speaker_label"}]


def test_a_card_that_bans_a_thing_does_not_ask_for_it(scored):
    sheet = {"name": "Odda", "description": "Never write a status block."}
    [turn] = scored(chat(ASKED, "Two.\n[Mood: Sour]"), sheet, text_only=True)
    assert "leaked_tag" in faults(turn)


def test_english_is_a_change_once_the_character_has_taken_up_the_players_language(scored):
    log = chat(
        "过河多少钱？", "过河要两个铜板。", "水深吗？", "It is deep enough, so hold on to the rope."
    )
    assert ["language_changed" in faults(t) for t in scored(log, ODDA, text_only=True)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("stop", [".", ""])
def test_a_missing_full_stop_is_judged_by_the_speaker_s_other_lines(scored, stop):
    earlier = [line for reply in ("Two.", f"Mostly{stop}", "At dawn.") for line in (ASKED, reply)]
    log = chat(*earlier, ASKED, "It is not far. Most people just walk round by the old")
    assert ("broken_off" in faults(scored(log, BARE, text_only=True)[-1])) == bool(stop)


def test_a_greeting_that_comes_with_an_action_is_read_like_any_reply(scored):
    greeting = "Mind the sparks, and keep your hands off the anvil."
    log = {"messages": [{"role": "assistant", "content": greeting, "actions": ["wave"]}]}
    [turn] = scored(log, {"name": "Brom", "greeting": greeting}, text_only=True)
    assert not faults(turn) & BREAKING


def test_a_status_block_is_not_repetition(scored):
    sheet = {"name": "Odda", "description": "End with a status block."}
    block = "\nLocation: the north bank of the river Lenn, by the old toll house"
    turns = scored(chat(ASKED, f"Two.{block}", "Safe?", f"Mostly.{block}"), sheet, text_only=True)
    assert not any(map(faults, turns))


@pytest.mark.parametrize(
    "raw",
    [
        "Plan.</think>\nAye.",
        "<seed:think>Plan.</seed:think>Aye.",
        "<mm:think>Plan.</mm:think>Aye.",
        "<think>Plan.</think><answer>Aye.</answer>",
        "<|channel>thought\nPlan.<channel|>Aye.",
        "<|channel|>analysis<|message|>Plan.<|end|><|start|>assistant<|channel|>final<|message|>Aye.<|return|>",
        "analysisPlan.assistantfinalAye.",
        "[THINK]Plan.[/THINK]Aye.",
        "◁think▷Plan.◁/think▷Aye.",
        "Plan.<|close|>think<|sep|><|open|>response<|sep|>Aye.<|close|>response<|sep|>",
        "<|START_THINKING|>Plan.<|END_THINKING|><|START_RESPONSE|>Aye.<|END_RESPONSE|>",
        "<|inner_prefix|>Plan.<|inner_suffix|>Aye.",
        "Plan.\n[BEGIN FINAL RESPONSE]\nAye.\n[END FINAL RESPONSE]",
        "Here is my thought process:\nPlan.\nHere is my response:\nAye.",
        "<think>Plan.</think>Aye.<think>More",
    ],
)
def test_thinking_is_taken_out_of_an_answer(raw):
    assert answer_in(raw) == "Aye."


@pytest.mark.parametrize(
    "text", ["Here is my response: no.", "I think. The analysis is done.", '{"quote": "</think>"}']
)
def test_an_answer_without_thinking_is_left_whole(text):
    assert answer_in(text) == text


def test_play_stores_the_answer_without_the_thinking(serve):
    actor = serve(lambda call: "<|channel>thought\nBe curt.<channel|>Two coppers.").model()
    run = dramaturg.play(ODDA, actor=actor, conversations=1, turns=1, text_only=True)
    assert [(turn.text, faults(turn)) for turn in run.each_turn()] == [("Two coppers.", set())]
