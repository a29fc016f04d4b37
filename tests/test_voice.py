import json
import random
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.builders import chat, run_command, write_lines
from wordfreq import top_n_list, word_frequency

import dramaturg
from dramaturg.cam.voice.corpus import Spoken
from dramaturg.cam.voice.excuses import Sheet
from dramaturg.cam.voice.profiles import voices_in
from dramaturg.runs import voices

PLAIN = [word for word in top_n_list("en", 1000) if word.isalpha()]
WEIGHTS = [word_frequency(word, "en") ** 0.9 for word in PLAIN]


def talks(name, lines, count=40, player="Question {}?", **fields):
    """One-reply conversations. `{}` in a line stands for common words in any order."""
    chance = random.Random(name + str(lines))
    replies = (
        lines[n % len(lines)].replace("{}", " ".join(chance.choices(PLAIN, WEIGHTS, k=9)))
        for n in range(count)
    )
    return [
        chat(player.format(n), reply[0].upper() + reply[1:], character=name, **fields)
        for n, reply in enumerate(replies)
    ]


def scored(logs, character=None, out="run"):
    return dramaturg.score(logs, character, text_only=True, out=out)


def habits(run, name):
    [voice] = (voice for voice in run.voice.characters if voice.character == name)
    return {habit.text: habit for habit in voice.habits}


def cast_with(*lines, **fields):
    return [talk for name in ("Ada", "Bo", "Cy") for talk in talks(name, lines, **fields)]


def test_each_kind_is_found_with_its_count_and_lines():
    lines = [
        "*nods* Hark! {}.",
        "{}, mark my words.",
        "{} frightfully soon.",
        "{}. It is not luck but skill.",
    ]
    logs = talks("Brom", lines, 60)
    found = habits(run := scored(logs), "Brom")
    assert {text: found[text].kind for text in ("Hark", "mark my words", "not X but Y")} == {
        "Hark": "opener",
        "mark my words": "phrase",
        "not X but Y": "construction",
    }
    assert any("frightfully" in text for text in found)
    assert (str(found["mark my words"].share), found["Hark"].whose) == ("15 of 60", "unknown")
    assert found["not X but Y"].lines[0].quote == "not luck but skill"
    texts = {(turn.conversation, turn.turn): turn.text for turn in run.each_turn()}
    for line in (line for habit in found.values() for line in habit.lines):
        said = f"{line.before}{line.quote}{line.after}".strip("…")
        assert said in texts[line.conversation, line.turn]


def test_everyday_talk_has_no_habits():
    run = scored(cast_with("{}.", count=100))
    assert [voice.habits for voice in (run.voice.cast, *run.voice.characters)] == [[]] * 4


def test_a_habit_is_the_characters_or_the_models_or_the_casts():
    logs = [
        *cast_with("{}, quite frankly.", "{}, alas.", model="big"),
        *cast_with("{}.", "{}, alas.", model="small"),
        *talks("Ada", ["{}, by thunder."], model="big"),
        *talks("Ada", ["{}, by thunder."], model="small"),
    ]
    found = habits(run := scored(logs), "Ada")
    assert {text: (habit.whose, habit.model) for text, habit in found.items()} == {
        "by thunder": ("character", ""),
        "quite frankly": ("model", "big"),
        "alas": ("cast", ""),
    }
    assert {voice.model: {h.text for h in voice.habits} for voice in run.voice.models} == {
        "big": {"quite frankly", "alas"},
        "small": {"alas"},
    }


@pytest.mark.parametrize(
    ("line", "sheet", "player"),
    [
        ("{}, by my beard.", {"catchphrases": ["By my beard!"]}, "Question {}?"),
        ("{}, by my beard.", {"hints": ['Often says "by my beard".']}, "Question {}?"),
        ("Luck is not fate but skill. {}.", {"greeting": "Luck is not fate but skill."}, "Hi {}"),
        ("{}, quenched.", {"description": "Brom quenches blades."}, "Question {}?"),
        ("{}, quenched.", {}, "Is number {} quenched?"),
    ],
)
def test_what_the_writer_or_the_player_gave_is_no_habit(line, sheet, player):
    assert habits(scored(talks("Brom", [line]), out="bare"), "Brom")
    assert not habits(
        scored(talks("Brom", [line], player=player), {"name": "Brom"} | sheet), "Brom"
    )


@pytest.mark.parametrize(
    "line", ["{} with Ilse Varga.", "Brom! {}.", "{} about the anvil.", "{}. <think>verily</think>"]
)
def test_names_subjects_and_markup_are_no_habits(line):
    assert not habits(scored(talks("Brom", [line])), "Brom")


def test_a_word_that_others_only_echo_still_counts_as_said_by_them():
    others = (talks(name, ["{}, quenched."], player="Is {} quenched?") for name in ("Bo", "Cy"))
    run = scored([*talks("Ada", ["{}, quenched."]), *next(others), *next(others)])
    assert str(habits(run, "Ada")["quenched"].rest_of_cast) == "80 of 80"
    assert not habits(run, "Bo")


@given(st.lists(st.text("ab I,.…—-*(?\n\0<>'😀7", max_size=12), min_size=1, max_size=4))
@settings(max_examples=40)
def test_any_text_can_be_profiled(lines):
    spoken = [Spoken("AB"[n % 2], "", str(n), 1, str(n), lines[n % len(lines)]) for n in range(40)]
    found = voices_in(spoken, {name: Sheet([]) for name in "AB"})
    for habit in (habit for voice in (found.cast, *found.characters) for habit in voice.habits):
        assert 4 <= habit.share.replies <= habit.share.of
        assert all(line.before + line.quote + line.after in lines for line in habit.lines)


def test_a_few_lines_prove_nothing():
    assert scored(talks("Brom", ["{}, alas."], 11), out="few").voice.characters[0].habits is None
    assert not habits(scored(talks("Brom", ["{}, alas.", *["{}."] * 12]), out="rare"), "Brom")
    one_question = talks("Brom", ["{}, alas."], player="How are you?")
    assert not habits(scored(one_question, out="same"), "Brom")


def test_one_long_conversation_is_enough():
    messages = [m for talk in talks("Brom", ["{}, alas."], 20) for m in talk["messages"]]
    assert "alas" in habits(scored({"character": "Brom", "messages": messages}), "Brom")


def test_clipped_english_is_still_english():
    line = "Grok smash little man. Grok hungry. Bridge cost {} goat. Pay toll, puny human."
    logs = [chat(f"{n}?", line.format(n), character="Grok") for n in range(30)]
    voice = scored(logs).voice
    assert voice.not_english == 0
    assert voice.cast.habits


@pytest.mark.parametrize("line", ["Je ne sais pas, mon ami, numéro {}.", "我不知道，我的朋友{}。"])
def test_other_languages_are_passed_over(line):
    logs = [chat(f"{n}?", line.format(n), character="Luc") for n in range(30)]
    voice = scored(logs).voice
    assert (voice.not_english, voice.cast.habits) == (30, None)


def test_a_large_run_is_sampled_evenly_whatever_its_order(monkeypatch):
    monkeypatch.setattr(voices, "MOST_REPLIES", 60)
    logs = [talk | {"id": str(n)} for n, talk in enumerate(cast_with("{}, alas."))]
    first, second = scored(logs).voice, scored(logs[::-1], out="reversed").voice
    assert (first.is_sample, [voice.replies for voice in first.characters]) == (True, [20] * 3)
    assert asdict(first) == asdict(second)


def test_the_command_shows_habits_and_compare_names_those_gained_and_lost(tmp_path):
    before = [*cast_with("{}, alas.", "{}, no doubt."), *talks("Bo", ["{}."])]
    after = [*cast_with("{}.", "{}, no doubt."), *talks("Bo", ["<b>{}, by thunder."])]
    scored(before, out="before")
    logs = write_lines(tmp_path / "logs.jsonl", after)
    assert "“by thunder”" in run_command("score", logs, "--text-only", "--out", "after").stdout
    page = (tmp_path / "after/report.html").read_text(encoding="utf-8")
    assert "<strong>by thunder</strong>" in page
    done = run_command("compare", "before", "after", "--out", "compared", "--json")
    changes = json.loads(done.stdout)["habits"]
    assert {
        way: [(c["character"], c["habit"]["text"], c["before"]["replies"]) for c in found]
        for way, found in changes.items()
    } == {
        "gained": [("Bo", "by thunder", 0)],
        "lost": [(None, "alas", 60), *((name, "alas", 20) for name in ("Ada", "Cy", "Bo"))],
    }
    for name in ("comparison.html", "comparison.md"):
        assert "“by thunder”" in (tmp_path / "compared" / name).read_text(encoding="utf-8")
    assert dramaturg.compare("after", "after", out="same").habits.gained == []


def test_a_models_pet_phrase_comes_out_and_peoples_lines_give_few(data):
    def rows(name):
        return map(json.loads, (data / "lines" / name).read_text(encoding="utf-8").splitlines())

    answers = [
        row for row in rows("character_llm.jsonl") if row["run"].startswith("Beethoven_chat")
    ]
    logs = [chat(r["question"], r["reply"][0]["content"], character="B") for r in answers[:20]]
    assert "my dear sir" in next(iter(habits(scored(logs), "B"))).lower()
    scenes = {}
    for row in rows("wesnoth_human.jsonl"):
        said = {"role": "assistant", "content": row["text"]}
        scenes.setdefault((row["speaker"], row["scenario"]), []).append(said)
    logs = [{"character": name, "messages": said} for (name, _), said in scenes.items()]
    voice = scored(logs, out="people").voice
    assert sum(len(each.habits or ()) for each in (voice.cast, *voice.characters)) <= 6
