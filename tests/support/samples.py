"""One conversation and one card, in every format that is read."""

import base64
import gzip
import io
import json
import zipfile
import zlib
from pathlib import Path

import openpyxl
import png
import pyarrow as pa
import pyarrow.parquet as pq

from dramaturg.formats.inputs import sources_of
from dramaturg.formats.reading import InputReader
from support.builders import chat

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
    reading = InputReader(**options)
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
