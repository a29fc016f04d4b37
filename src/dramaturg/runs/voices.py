"""Reads a bounded sample of a run's replies for their verbal habits."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dramaturg.cam.scored_messages import scored_messages
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.cam.voice.corpus import Spoken
from dramaturg.cam.voice.english import looks_foreign
from dramaturg.cam.voice.excuses import CastMember, Sheet
from dramaturg.cam.voice.profiles import changes_between, voices_in
from dramaturg.cam.voice.results import HabitChanges, Voices
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.store import Store, reading
from dramaturg.runs.transcripts import Transcripts

# What bounds the work, however large the run. Text is in characters.
MOST_TEXT, MOST_REPLIES, MOST_PARTS = 2_000_000, 10_000, 400
LONGEST_LINE, MOST_OF_A_CONVERSATION = 4000, 200
ROLES_OF_A_CHARACTER = 8
# Text from a conversation's start that tells its language.
LANGUAGE_SAMPLE = 400
# The most played characters and models take turns, each with its conversations in an order that
# depends only on their content.
IN_TURN = """
    WITH talks AS (
        SELECT conversations.id, conversations.key AS lot, name,
            json_extract(conversations.data, '$.metadata.model') AS model
        FROM conversations JOIN characters ON character = characters.key WHERE scored = 1
    ), ranked AS (
        SELECT id, name, model, count(*) OVER part AS size,
            row_number() OVER (part ORDER BY lot) AS round
        FROM talks WINDOW part AS (PARTITION BY name, model)
    ), placed AS (
        SELECT id, round, dense_rank() OVER (ORDER BY size DESC, name, model) AS place FROM ranked
    )
    SELECT id FROM placed WHERE place <= ? ORDER BY round, place LIMIT ?
"""


class Heard:
    """The replies that are read, and the sheets of those who spoke them."""

    def __init__(self, store: Store) -> None:
        self.spoken: list[Spoken] = []
        self.roles = defaultdict[str, list[CastMember]](list)
        self.not_english, self.is_sample = 0, False
        too_short = defaultdict[str, list[Spoken]](list)
        for replies in self._conversations(store):
            if (is_foreign := looks_foreign(_joined(replies)[:LANGUAGE_SAMPLE])) is None:
                too_short[replies[0].character] += replies
            else:
                self._add(replies, is_foreign)
        for replies in too_short.values():
            self._add(replies, bool(looks_foreign(_joined(replies))))

    def _add(self, replies: list[Spoken], is_foreign: bool) -> None:
        if is_foreign:
            self.not_english += len(replies)
        else:
            self.spoken += replies

    def _conversations(self, store: Store) -> Iterator[list[Spoken]]:
        transcripts, actor = Transcripts(store), _actor(store)
        text = count = 0
        names = store.db.execute(IN_TURN, (MOST_PARTS, MOST_REPLIES)).fetchall()
        [[scored]] = store.db.execute("SELECT count(*) FROM conversations WHERE scored = 1")
        self.is_sample = len(names) < scored
        for [name] in names:
            if text >= MOST_TEXT or count >= MOST_REPLIES:
                self.is_sample = True
                return
            _, subject = transcripts.named(name)
            roles, role = self.roles[subject.character.label], (subject.character, subject.brief)
            if len(roles) < ROLES_OF_A_CHARACTER and role not in roles:
                roles.append(role)
            if replies := list(_replies(subject, actor)):
                step = math.ceil(len(replies) / MOST_OF_A_CONVERSATION)
                self.is_sample |= step > 1
                replies = replies[::step]
                count += len(replies)
                text += sum(len(reply.text) + len(reply.prompt) for reply in replies)
                yield replies


def voices_of(run: Path) -> Voices:
    with reading(run) as store:
        heard = Heard(store)
    voices = voices_in(heard.spoken, {name: Sheet(own) for name, own in heard.roles.items()})
    return replace(voices, not_english=heard.not_english, is_sample=heard.is_sample)


def habit_changes(before: Store, after: Store) -> HabitChanges:
    old, new = Heard(before), Heard(after)
    sheets = {name: Sheet([*old.roles[name], *own]) for name, own in new.roles.items()}
    return changes_between(old.spoken, new.spoken, sheets)


def _joined(replies: list[Spoken]) -> str:
    return " ".join(reply.text for reply in replies)


def _actor(store: Store) -> str:
    """The model that played the run, if one did, without its address."""
    names = {model.name for model in Provenance.load(store).models if model.role == "actor"}
    return names.pop().partition("@")[0] if len(names) == 1 else ""


def _replies(subject: Subject, actor: str) -> Iterator[Spoken]:
    conversation, character, brief = subject
    scored, prompt, turn = scored_messages(conversation, character, brief), "", 0
    for index, message in enumerate(conversation.messages):
        if message.role == "user":
            prompt = message.content[-LONGEST_LINE:]
        elif message.role == "assistant" and (message.content.strip() or index in scored):
            turn += 1
            if index in scored and message.content.strip() and not message.dramaturg.failure:
                model = message.metadata.get("model") or conversation.metadata.get("model")
                text = message.content[:LONGEST_LINE]
                named = model if isinstance(model, str) else actor
                yield Spoken(character.label, named, conversation.id, turn, prompt, text)
            prompt = ""
