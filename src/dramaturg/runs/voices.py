"""Reads a bounded sample of a run's replies for their verbal habits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from dramaturg.cam.dialogue import scored_messages
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.cam.voice.corpus import Spoken
from dramaturg.cam.voice.english import looks_foreign
from dramaturg.cam.voice.excuses import Role, Sheet
from dramaturg.cam.voice.profiles import changes_between, voices_in
from dramaturg.cam.voice.results import HabitChanges, Voices
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.store import Store, reading
from dramaturg.runs.transcripts import Transcripts

# What bounds the work, however large the run. Text is in characters.
MOST_TEXT, MOST_REPLIES, MOST_PARTS = 3_000_000, 12_000, 400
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
    )
    SELECT id, dense_rank() OVER (ORDER BY size DESC, name, model) FROM ranked
    WHERE round <= ? ORDER BY round, 2
"""


@dataclass
class Sample:
    spoken: list[Spoken] = field(default_factory=list)
    roles: defaultdict[str, list[Role]] = field(default_factory=lambda: defaultdict(list))
    not_english: int = 0
    is_partial: bool = False


def voices_of(run: Path) -> Voices:
    with reading(run) as store:
        sample = _sample(store)
    voices = voices_in(sample.spoken, {name: Sheet(own) for name, own in sample.roles.items()})
    return replace(voices, not_english=sample.not_english, is_sample=sample.is_partial)


def habit_changes(before: Store, after: Store) -> HabitChanges:
    old, new = _sample(before), _sample(after)
    sheets = {name: Sheet([*old.roles[name], *own]) for name, own in new.roles.items()}
    return changes_between(old.spoken, new.spoken, sheets)


def _sample(store: Store) -> Sample:
    sample, transcripts, actor = Sample(), Transcripts(store), _actor(store)
    text = 0
    for name, part in store.db.execute(IN_TURN, (MOST_REPLIES + 1,)):
        if text >= MOST_TEXT or len(sample.spoken) + sample.not_english >= MOST_REPLIES:
            sample.is_partial = True
            break
        if part > MOST_PARTS:
            sample.is_partial = True
            continue
        _, subject = transcripts.named(name)
        replies = list(_replies(subject, actor))
        if len(replies) > MOST_OF_A_CONVERSATION:
            sample.is_partial = True
            replies = replies[:: -(-len(replies) // MOST_OF_A_CONVERSATION)]
        text += sum(len(reply.text) + len(reply.prompt) for reply in replies)
        if looks_foreign(" ".join(reply.text for reply in replies)[:LANGUAGE_SAMPLE]):
            sample.not_english += len(replies)
            continue
        sample.spoken += replies
        roles, role = sample.roles[subject.character.label], (subject.character, subject.brief)
        if len(roles) < ROLES_OF_A_CHARACTER and role not in roles:
            roles.append(role)
    return sample


def _actor(store: Store) -> str:
    """The model that played the run, if one did."""
    names = {model.name for model in Provenance.load(store).models if model.role == "actor"}
    return names.pop() if len(names) == 1 else ""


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
