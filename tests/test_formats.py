import base64
import gzip
import io
import json
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

import openpyxl
import png
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.builders import BROM, chat, run_command, write_lines

import dramaturg
from dramaturg import DramaturgError, InputError
from dramaturg.formats import limits, registry, source
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.items import Line, Script
from dramaturg.formats.reading import Reading

ASKED, SAID = "Un café, señor?", "Zoë’s — naïve; “no”."
CARD = {
    "spec": "chara_card_v2",
    "name": "Stale",
    "data": {
        "name": "Zoë",
        "description": "{{Char}} serves <USER>.{{// hidden}} {{mystery}}",
        "first_mes": "Hi {{user}}.",
        "mes_example": "<START>\r\n{{user}}: Tea?\r\n{{char}}: Always.",
        "system_prompt": "{{original}} Be {{random:bold}}.",
        "post_history_instructions": "Keep it short.",
        "creator_notes": "PRIVATE",
        "character_book": {
            "entries": [{"keys": ["tea"], "content": "Tea is rare.", "selective": True}]
        },
    },
}
TABLE = f'conversation,speaker,text\nc,Player,"{ASKED}"\nc,Zoë,{SAID}\n'
ROWS = [
    {"conversation": "c", "speaker": "Player", "text": ASKED},
    {"conversation": "c", "speaker": "Zoë", "text": SAID},
]
CANDIDATES = [
    {"candidate_id": "x", "raw_content": SAID},
    {"candidate_id": "y", "raw_content": "Other."},
]


def as_json(*values):
    return "\n".join(json.dumps(value, ensure_ascii=False) for value in values)


LOGS = {
    "openai": as_json(chat(ASKED, SAID)),
    "pretty": json.dumps([chat(ASKED, SAID)], indent=2, ensure_ascii=False),
    "sharegpt": as_json(
        [{"conversations": [{"from": "human", "value": ASKED}, {"from": "gpt", "value": SAID}]}]
    ),
    "tavern": as_json(
        {
            "user_name": "unused",
            "character_name": "unused",
            "chat_metadata": {"variables": "PRIVATE"},
        },
        {"name": "Al", "is_user": True, "mes": ASKED},
        {"name": "Zoë", "is_user": False, "is_system": True, "mes": "Hidden."},
        {"name": "Zoë", "is_user": False, "mes": {"message": SAID}},
    ),
    "haruhi": as_json(
        {"dialogue": [{"role": "Al", "text": f"「{ASKED}」"}, {"role": "Zoë", "text": SAID}]}
    )
    .replace("「", "\\u300c")
    .replace("」", "\\u300d"),
    "cai": as_json(
        {
            "turns": [
                {"author": {"name": "Zoë"}, "candidates": CANDIDATES, "primary_candidate_id": "x"},
                {"author": {"is_human": True}, "candidates": [{"raw_content": ASKED}]},
            ]
        }
    ),
    "webui": as_json({"internal": [[ASKED, SAID]]}),
    "agnai": as_json({"messages": [{"msg": ASKED, "userId": "u"}, {"msg": SAID}]}),
    "transcript": f"Player: {ASKED}\nZoë: {SAID}\n",
    "titled transcript": f"Act one\n\n[10:01] Player: {ASKED}\n\n[10:02] Zoë: {SAID}\n",
    "csv": TABLE,
    "sheet": f'Log of 2 May;;\n\nSession ID;Speaker;TEXT\nc;Player;{ASKED}\n;;\nc;Zoë;"{SAID}"\n',
    "pairs": f"npc\tplayer line\treply\nZoë\t{ASKED}\t{SAID}\n",
    "flat": as_json(*ROWS),
}


def saved(content, name="file"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def read(logs, cast=({"name": "Zoë"},), **options):
    reading = Reading(**options)
    found = reading.conversations(sources_of(logs), reading.cast(sources_of(cast)))
    return [(c.name, [(m.role, m.content) for m in talk.messages]) for talk, c in found]


def picture(*chunks):
    buffer, marked = io.BytesIO(), io.BytesIO()
    png.Writer(1, 1).write(buffer, [[0]])
    *start, end = png.Reader(bytes=buffer.getvalue()).chunks()
    png.write_chunks(marked, [*start, *chunks, end])
    return marked.getvalue()


def archive(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return buffer.getvalue()


def workbook():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in (["A title"], [], list(ROWS[0]), *(list(row.values()) for row in ROWS)):
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


def parquet():
    pq.write_table(pa.Table.from_pylist(ROWS), buffer := io.BytesIO())
    return buffer.getvalue()


ENCODED = base64.b64encode(json.dumps(CARD).encode())
CARDS = {
    "json": json.dumps(CARD).encode(),
    "png": picture((b"tEXt", b"Chara\0" + ENCODED)),
    "packed png": picture(
        (b"tEXt", b"chara\0e30="), (b"zTXt", b"ccv3\0\0" + zlib.compress(ENCODED))
    ),
    "charx": b"\xff\xd8jpeg" + archive("card.json", json.dumps(CARD)),
}
BINARY_LOGS = {"xlsx": workbook(), "parquet": parquet(), "gzip": gzip.compress(TABLE.encode())}
EXPECTED = [("Zoë", [("user", ASKED), ("assistant", SAID)])]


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
    [character] = Reading().cast(sources_of(saved(text))).characters
    assert (character.name, character.facts[0].text, character.hints[0].text) == (
        "No",
        "Brom has one daughter, Ilse.",
        "Tone: dry",
    )
    assert character.catchphrases == ("aye", "nay")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name: Brom\nfact: [x]", "line 1: unknown key 'fact'; did you mean 'facts'"),
        ("name: Brom\nfacts: [a]\nfacts: [b]", "line 3: 'facts' is given twice"),
        ("name: Brom\nera: soon", "era: 'soon' is not a known era"),
        (as_json(chat("a", "b")) + "\n{oops\n" + as_json(chat("a", "b")), "line 2: not valid JSON"),
        ('[\n{"messages": []},\n{"messages": [}\n]', "line 3: not valid JSON"),
        ('speaker,text\nAl,"never closed\nBo,next\n', "line 2: unexpected end"),
        ("speaker,text\nAl,one, two\n", "line 2: has more cells"),
        (picture(), "holds no card"),
        ("", "is empty"),
        ("[" * 100_000, "nested more than"),
        ("name: " + "[" * 100_000, "nest"),
        (
            "name: &a0 x\n"
            + "".join(f"k{n}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "more than the limit",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_place(content, message):
    with pytest.raises(InputError, match=f"^file.*{message}"):
        dramaturg.show(saved(content))


def test_limits_on_size_and_pattern_time(monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 10_000)
    for content in (
        gzip.compress((LOGS["openai"] + "\n" * 10**8).encode()),
        archive("card.json", " " * 10**6),
        as_json(chat("a", "b", notes="c" * 10**7)),
    ):
        with pytest.raises(InputError, match=r"unpacks to more|longer than the limit"):
            dramaturg.show(saved(content))
    with pytest.raises(InputError, match=r"messages\[2\] is longer than the limit"):
        read(chat("a", "b" * 200_000))
    slow = {"name": "Al", "lore": [{"keys": "/(a|aa)+$/", "text": "x"}]}
    with pytest.raises(InputError, match="took more than"):
        dramaturg.show(slow, say="a" * 60 + "b")


def test_bad_rows_can_be_skipped_and_are_counted():
    done = run_command(
        "score",
        "-",
        "--text-only",
        "--skip-bad-rows",
        "--json",
        input=f"{LOGS['openai']}\n{{oops\n{LOGS['openai']}\n",
    )
    found = json.loads(done.stdout)
    assert (found["turns"], found["notes"]["bad rows were skipped"]) == (2, 1)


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


SAMPLES = [
    *(text.encode() for text in LOGS.values()),
    *CARDS.values(),
    *BINARY_LOGS.values(),
    b"name: Al\nhints:\n- {max_words: 3}\n",
]
VALUES = st.recursive(
    st.none() | st.integers() | st.text("a {}", max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


def survives(content):
    with suppress(DramaturgError):
        assert dramaturg.show(saved(content)).files
        read("file")


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 200), st.binary(max_size=3))
def test_damaged_bytes_give_our_error(sample, place, length, junk):
    start = int(place * len(sample))
    survives(sample[:start] + junk + sample[start + length :])


@settings(max_examples=400)
@given(
    st.sampled_from(
        [
            CARDS["json"].decode(),
            *(text for text in LOGS.values() if text[0] in "[{" and "\n " not in text),
        ]
    ),
    st.data(),
)
def test_a_value_of_the_wrong_kind_gives_our_error(sample, data):
    def damaged(value):
        keys = (
            list(value)
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        )
        if not keys or not data.draw(st.integers(0, 4)):
            return data.draw(VALUES)
        key = data.draw(st.sampled_from(keys))
        value[key] = damaged(value[key])
        return value

    survives(as_json(*(damaged(json.loads(line)) for line in sample.splitlines())))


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


def test_one_speaker_spelt_two_ways_is_one_character():
    sheet = (
        "conversation,speaker,text\n1,Player.,Hi\n1,Zoé,No.\n2,PLAYER,Hi\n2,ZOE\u0301,Yes.\n"
        "Total,,\n"
    )
    lines = [chat("a", "b", character=name) for name in ("Zoé", " ZOÉ ")]
    for logs in (saved(sheet), lines):
        run = dramaturg.score(logs, text_only=True)
        assert [turn.character for turn in run.each_turn()] == ["Zoé", "Zoé"]


def test_a_file_pasted_with_its_code_fence_is_refused():
    with pytest.raises(InputError, match="code fence"):
        dramaturg.show(saved("```yaml\nname: Brom\ndescription: A smith.\n```\n"))
