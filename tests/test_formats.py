import json
from pathlib import Path

import pytest
from support.builders import BROM, chat, write_lines
from support.samples import ASKED, BINARY_LOGS, CARDS, EXPECTED, LOGS, SAID, as_json, read, saved

import dramaturg
from dramaturg import InputError
from dramaturg.formats import registry, source
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.items import Line, Script
from dramaturg.formats.reading import InputReader


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", LOGS)
def test_text_logs_however_they_are_saved(name, encoding):
    text = LOGS[name] if encoding == "utf-8" else LOGS[name].replace("\n", "\r\n") + "\r\n\r\n"
    assert read(saved(text.encode(encoding))) == EXPECTED


@pytest.mark.parametrize("name", BINARY_LOGS)
def test_binary_logs(name):
    assert read(saved(BINARY_LOGS[name])) == EXPECTED


@pytest.mark.parametrize("name", CARDS)
def test_a_card_gives_its_prompt_and_not_its_notes(name):
    shown = dramaturg.show(saved(CARDS[name]), say="Any TEA?", user_name="{{char}}")
    system, _, greeting, last = (message["content"] for message in shown.characters[0].prompt)
    for expected in (
        "You are Zoë.",
        "Be bold.",
        "Tea is rare.",
        "Zoë serves {{char}}. {{mystery}}",
        "Zoë: Always.",
    ):
        assert expected in system
    assert (greeting, last, shown.lore_entries) == ("Hi {{char}}.", "Any TEA?\n\nKeep it short.", 1)
    assert "PRIVATE" not in json.dumps(shown.to_dict())
    assert "{{mystery}}" in next(iter(shown.notes))


def test_an_accent_far_into_a_plain_file(monkeypatch):
    monkeypatch.setattr(source, "HEAD_BYTES", 200)
    assert read(saved(as_json(*[chat("a", "b")] * 9, chat(ASKED, SAID))))[-1:] == EXPECTED


def test_yaml_as_writers_type_it():
    text = (
        "Name: No\nfacts: [Brom has one daughter, Ilse.]\nhints:\n  - Tone: dry\ncatchphrases: "
        "[aye, nay]\nera: 1350\n"
    )
    [character] = InputReader().cast(sources_of(saved(text))).characters
    assert (character.name, character.facts[0].text, character.hints[0].text) == (
        "No",
        "Brom has one daughter, Ilse.",
        "Tone: dry",
    )
    assert character.catchphrases == ("aye", "nay")


def test_speakers_are_matched_and_never_guessed():
    with pytest.raises(InputError, match="did you mean 'Brom'"):
        read(chat("a", "b", character="Bromm"), BROM)
    twins = saved("name,bio\nGuard,Tall.\nGuard,Short.\n")
    with pytest.raises(InputError, match="2 different characters"):
        read(chat("a", "b", character="guard"), twins)
    assert read(chat("a", "b", character="row 2"), twins)[0][0] == "Guard"
    prompted = {
        "messages": [
            {"role": "developer", "content": "You are Ada, a spy."},
            *chat("a", "b")["messages"],
        ]
    }
    assert read(prompted, None)[0][0] == "Ada"


def test_several_named_assistants_are_scored_apart():
    said = [{"role": "assistant", "name": name, "content": "Hi."} for name in ("Ada", "Bo")]
    assert [name for name, _ in read({"messages": said}, None)] == ["Ada", "Bo"]


def test_interleaved_rows_are_grouped_and_a_bank_is_no_conversation():
    log = "chat_id,turn,role,character,message\n1,2,npc,Zoë,B\n2,1,npc,Zoë,C\n1,1,player,Zoë,A\n"
    assert [messages for _, messages in read(saved(log))] == [
        [("user", "A"), ("assistant", "B")],
        [("assistant", "C")],
    ]
    bank = saved("Qui,Quoi\nZoë,One.\nZoë,Two.\n")
    assert [len(messages) for _, messages in read(bank, columns="text=Quoi,speaker=Qui")] == [1, 1]


def test_a_group_chat_its_swipes_and_its_branch():
    def line(name, text, **others):
        return {"name": name, "is_user": name == "Al", "mes": text, "send_date": 1, **others}

    shared = [
        {"chat_metadata": {"note": "PRIVATE"}},
        line("Zoë", "Hi.", swipes=["Hi.", "Hello."]),
        line("Al", "Well?"),
        line("System", "Rain falls.", extra={"type": "narrator"}),
        line("Zoë", "Yes.", swipes=["No.", "Yes.", "No."]),
        line("Bo", "Maybe."),
    ]
    files = [
        write_lines(Path("main"), shared),
        write_lines(Path("branch"), [*shared, line("Bo", "Later.")]),
    ]
    run = dramaturg.score(files, text_only=True)
    assert [(t.character, t.text) for t in run.each_turn()] == [
        ("Zoë", "Yes."),
        ("Bo", "Maybe."),
        ("Bo", "Later."),
    ]
    assert [
        json.loads(row)["rejected"][0]["content"] for row in dramaturg.export(run, "preferences")
    ] == ["No."]
    assert not any(b"PRIVATE" in path.read_bytes() for path in run.path.iterdir())


def test_one_speaker_spelt_two_ways_is_one_character():
    sheet = (
        "conversation,speaker,text\n1,Player.,Hi\n1,Zoé,No.\n2,PLAYER,Hi\n2,ZOE\u0301,Yes.\n"
        "Total,,\n"
    )
    lines = [chat("a", "b", character=name) for name in ("Zoé", " ZOÉ ")]
    for logs in (saved(sheet), lines):
        run = dramaturg.score(logs, text_only=True)
        assert [turn.character for turn in run.each_turn()] == ["Zoé", "Zoé"]


def test_a_third_party_reader(monkeypatch):
    Path("plug-1.dist-info").mkdir()
    saved("[dramaturg.readers]\nmine = test_formats:Shouts\n", "plug-1.dist-info/entry_points.txt")
    saved("Name: plug\n", "plug-1.dist-info/METADATA")
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(registry, "_readers", registry._readers.__wrapped__)
    assert read(saved("!Hello")) == [("Zoë", [("assistant", "Hello")])]


class Shouts:
    name = "shouts"

    def recognises(self, source):
        return source.head.startswith(b"!")

    def read(self, source):
        yield Script(source.label, [Line("Zoë", source.whole_text()[1:])])


def test_the_counts_of_real_files(data):
    expected = json.loads((data / "files/expected.json").read_text(encoding="utf-8"))
    for name, counts in expected.items():
        path = data / "files" / name
        if counts.get("is_card") is False:
            with pytest.raises(InputError, match="not a character card"):
                dramaturg.show(path)
            continue
        shown = dramaturg.show(
            path.parents[name.count("/") - 2] if "nonempty_lines" in counts else path
        )
        cast = shown.characters
        found = {
            "name": cast[0].name
            if cast
            else max(shown.speakers, key=shown.speakers.get, default=""),
            "names": [member.name for member in cast],
            "characters": len(cast),
            "lorebook_entries": shown.lore_entries,
            "alternate_greetings": sum(member.alternate_greetings for member in cast),
            "facts": sum(member.facts for member in cast),
            "first_character_facts": cast[0].facts if cast else 0,
            "records": shown.shared_facts,
            "conversations": shown.conversations,
            "messages": shown.messages,
            "user_messages": shown.speakers.get("You", 0),
            "character_messages": shown.speakers.get(counts.get("name", "assistant")),
            "gerdur_lines": shown.speakers.get("Gerdur"),
            "rows": len(cast) or shown.messages,
            "blank_names": shown.speakers.get("", sum(member.name == "Unnamed" for member in cast)),
            "distinct_names": len(
                ({member.name for member in cast} or set(shown.speakers)) - {"", "Unnamed"}
            ),
            "user_example_lines": cast[0].prompt[0]["content"].count("User:") if cast else 0,
            "has_post_history_instructions": bool(cast)
            and cast[0].prompt[-1]["content"] != "Hello.",
        }
        shared = counts.keys() & found.keys()
        assert {key: found[key] for key in shared} == {key: counts[key] for key in shared}, name
        assert shared or cast[0].name == "Luna"
