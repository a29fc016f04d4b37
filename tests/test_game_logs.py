"""Logs of mods and chat programs, and any JSON whose paths the user names."""

import json
from pathlib import Path

import pytest
from support.logs import as_lines, found_in, talks
from support.samples import saved

import dramaturg
from dramaturg.core.errors import InputError

ODDA = [{"name": "Odda"}]
BOTH = [*ODDA, {"name": "Wick"}]
FARE = ["Fare?", "> Two."]


def turns(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(texts)]


def test_mantella_names_the_character_by_its_file_and_shares_group_talk():
    group = turns("Tam: Fare?", "Odda: Two. Wick: And one for me. Odda: Hush.")
    for name, own in (("Odda", [turns("*The time is 7 at dawn.* Fare?", "Two.")]), ("Wick", [])):
        Path(f"{name} - 0A1").mkdir()
        saved(json.dumps([*own, group], indent=4), f"{name} - 0A1/{name}.json")
    assert [c.name for _, c in found_in(".")] == ["Odda", "Odda", "Wick"]
    assert talks(".", BOTH) == [
        ["*The time is 7 at dawn.*", *FARE],
        [*FARE, "And one for me.", "> Hush."],
        ["Fare?", "Two.", "> And one for me.", "Hush."],
    ]


def test_skyrimnet_is_cut_at_long_silences():
    log = saved(
        "[2026-03-02 08:10:01.100] [PLAYER]: Fare?\n"
        "[2026-03-02 08:10:03.200] [NPC] [Odda] to [Tam]: Two.\nPaid: first.\n"
        "[2026-03-02 08:10:04.000] [NPC] [Guard [Oda]] to [Odda]: Thief.\n"
        "[2026-03-02 11:00:00.000] [NPC] [Odda]: Back?\n"
    )
    assert talks(log, ODDA) == [["Fare?", "> Two.\nPaid: first.", "Thief."], ["> Back?"]]


@pytest.mark.parametrize(
    ("mode", "prompt", "actions"),
    [
        (3, "Odda: Hi.", ["\nTam: Fare?", "\nOdda: ", "Tw", "o."]),
        ("4", "{{[OUTPUT]}}Hi.", ["\n{{[INPUT]}}\nFare?\n{{[OUTPUT]}}\n", "Two.{{[OUTPUT_END]}}"]),
        (4, "<a>Odda: Hi.", ["<u>Tam: Fare?<a>", "Odda: Two."]),
    ],
)
def test_kobold_in_chat_and_instruct_modes(mode, prompt, actions):
    settings = {"opmode": mode, "chatname": "Tam", "chatopponent": "Odda", "my_api_key": "SECRET"}
    settings |= {"instruct_starttag": "\\n<u>", "instruct_endtag": "<a>"}
    save = {"gamestarted": True, "prompt": prompt, "actions": actions, "savedsettings": settings}
    assert talks(save, ODDA) == [["Hi.", *FARE]]
    assert "SECRET" not in str(found_in(save))


def test_kobolds_memory_is_no_message():
    save = {"gamestarted": True, "memory": "A ferry.", "actions": ["You: Fare?\nOdda: Two."]}
    assert (dramaturg.show(save).messages, found_in(save)[0][1].description) == (2, "A ferry.")


def test_kobold_adventures_groups_and_stories():
    def save(text, **settings):
        return {"gamestarted": True, "prompt": "", "actions": [text], "savedsettings": settings}

    assert talks(save("A river.\n\n> Fare?\n\nTwo.", opmode=2)) == [FARE]
    group = save(
        "Tam: Q\nOdda: A\nMule: five\nWick: B", chatname="Tam", chatopponent="Odda||$||Wick"
    )
    assert talks(group) == [["Q", "> A\nMule: five", "B"], ["Q", "A\nMule: five", "> B"]]
    with pytest.raises(InputError, match="a story with no speakers"):
        talks(save("Once upon a time.", opmode=1))


def test_discord_scores_bots_and_not_people():
    def message(name, text, **fields):
        author = {"id": "1", "name": name, "nickname": name.title(), "isBot": name == "odda"}
        return {"type": "Default", "timestamp": "2026-03-02T08:10:00+00:00"} | (
            {"content": text, "author": author} | fields
        )

    messages = [
        message("tam", "Joined the server.", type="GuildMemberJoin"),
        message("tam", "Fare?"),
        message("tam", ""),
        message("odda", "", type="20", embeds=[{"description": "Two."}]),
    ]
    assert talks({"guild": {}, "channel": {"name": "ferry"}, "messages": messages}) == [FARE]
    table = (
        "AuthorID,Author,Date,Content,Attachments,Reactions\n"
        '"1","tam","2026-03-02T08:10:00.0000000+01:00","Fare?","",""\n'
        '"2","Odda#0412","2026-03-02T08:10:01.0000000+01:00","Two.","",""\n'
    )
    assert talks(saved(table)) == talks(saved(table.replace("#0412", "")), ODDA) == [FARE]


def test_lines_with_only_a_name_and_a_text():
    lines = [("Odda", "Hi."), ("You", "Fare?"), ("Odda", "Two.")]
    assert talks([{"name": name, "mes": text} for name, text in lines]) == [["Hi.", *FARE]]


SAID = [{"by": {"tag": "Player"}, "said": "Fare?"}, {"by": {"tag": "Odda"}, "said": "Two."}]
EVENTS = [{"kind": "boot"}, *({"at": {"run": n}, "data": e} for e in SAID for n in (1, 2))]


@pytest.mark.parametrize(
    ("records", "columns"),
    [
        (EVENTS, "text=data.said,speaker=data.by.tag,conversation=at.run"),
        ([{"log": SAID}] * 2, "text=log[].said,speaker=log[].by.tag"),
        ([{"messages": SAID}] * 2, "text=messages.said,speaker=messages.by.tag"),
        (
            [{"all": [{"id": n, "log": SAID} for n in (1, 2)]}],
            "text=$.all[*].log[*].said,speaker=$.all[*].log[*].by.tag,conversation=$.all[*].id",
        ),
        ([{"x": SAID, "y": SAID}], "text=*.said,speaker=*.by.tag"),
        ([{"io": json.dumps({"q": "Fare?", "a": ["Two."]})}] * 2, "text=io.a[0],prompt=io.q"),
    ],
)
def test_any_json_by_its_paths(records, columns):
    assert talks(saved(as_lines(records)), ODDA, columns=columns) == [FARE, FARE]


@pytest.mark.parametrize("key", ["log", "messages", "conversation"])
def test_a_refusal_shows_the_paths_and_the_option(key):
    paths = rf"{key}\[\]\.by\.tag, {key}\[\]\.said.*--columns text="
    with pytest.raises(InputError, match=paths):
        talks({key: SAID})
    with pytest.raises(InputError, match=r"has nothing at 'log.sayd'.*log\[\]\.said"):
        talks({"log": SAID}, columns="text=log.sayd")
