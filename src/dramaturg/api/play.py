"""Holds conversations with characters, then scores them."""

import asyncio
from collections.abc import Iterator
from typing import Unpack

from dramaturg.api.assessor import answered
from dramaturg.api.folders import PathLike, mark_if_shared
from dramaturg.api.options import ScoreOptions, at_least_one
from dramaturg.api.picker import merit
from dramaturg.api.score import ScoringJob
from dramaturg.cam.play import Booking, Stage
from dramaturg.cam.probes import Plan, Planner, Step
from dramaturg.cam.scoring.subject import Subject
from dramaturg.cam.state import brief_in
from dramaturg.converse.actor_prompt import DEFAULT_TEMPLATE
from dramaturg.converse.player import PROMPTS as PLAYER_PROMPTS
from dramaturg.core.actions import State
from dramaturg.core.chat import Completion
from dramaturg.core.concurrency import for_each
from dramaturg.core.conversation import Conversation, Message, carried
from dramaturg.core.errors import InputError
from dramaturg.core.record import digest
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.source import SourceFile
from dramaturg.formats.state_file import StateLike, read_state
from dramaturg.models.catalogue import with_template
from dramaturg.models.spec import ModelLike
from dramaturg.runs.progress import progress
from dramaturg.runs.results import Results
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts

CONVERSATIONS, TURNS = 10, 6


def play(
    character: Inputs,
    *,
    actor: ModelLike,
    player: ModelLike | None = None,
    replay: Inputs = None,
    conversations: int | None = None,
    turns: int | None = None,
    best_of: int = 1,
    state: StateLike = None,
    template: PathLike | None = None,
    out: PathLike | None = None,
    **options: Unpack[ScoreOptions],
) -> ScoreRun:
    """Holds conversations with each character, scores them, and writes the report.

    Args:
        character: Characters as paths, folders, dictionaries or objects, one or several.
        actor: The model that plays them.
        player: A model for the player's lines. Without it or `replay`, a script says them.
        replay: Logs whose player lines are said again.
        conversations: For each character: 10 by default, or all that `replay` has.
        turns: Replies in each conversation: 6 by default, or all that `replay` has.
        best_of: Asks for this many replies each turn, and keeps the best.
        state: The game's as each conversation opens: a dictionary, a file, or "name=value" pairs.
        template: A Jinja template for the actor's prompt.
        out: The run folder. The same call resumes an unfinished run in it.
        **options: The judge, the metrics, the gate and so on; `help(dramaturg)` lists them.
    """
    job = ScoringJob(options)
    spec = with_template(job.catalogue.resolve(actor), template)
    player_spec = job.catalogue.resolve(player) if player else None
    at_least_one(conversations=conversations, turns=turns, best_of=best_of)
    if player and replay:
        raise InputError("Give --player or --replay, not both.")
    if best_of > 1 and spec.is_stateful:
        raise InputError(
            f"{spec.name} remembers each reply that it gives, so --best-of cannot be used."
        )
    cast = job.reading.whole_cast(sources_of(character))
    logs = sources_of(replay)
    opening = read_state(state)
    if replay:
        bookings = list(_replayed(job, logs, cast, conversations, turns, opening))
    else:
        counts = (conversations or CONVERSATIONS, turns or TURNS, job.calls.seed)
        bookings = [
            Booking(c, plan, opening)
            for c in cast.characters
            for plan in Planner(brief_in(opening, job.setup.brief_of(c))).plans(*counts)
        ]
    settings = job.settings(
        "play",
        actor=spec.identity,
        prompt=digest(spec.template or DEFAULT_TEMPLATE)[:8],
        player=player_spec and player_spec.identity,
        best_of=best_of,
        characters=digest([(c.data(), job.setup.brief_of(c).data()) for c in cast.characters])[:8],
        conversations=digest([booking.plan for booking in bookings])[:8],
        **_game_settings(job, bookings),
    )
    job.options |= {
        "conversations": conversations,
        "turns": turns,
        "best_of": best_of,
        "template": template,
        "state": opening,
    }
    job.cast_as("actor", spec)
    job.cast_as("player", player_spec, PLAYER_PROMPTS)
    with job.open(out, settings) as (store, session):
        mark_if_shared(store.folder, logs)
        stage = Stage(
            session.actor("actor", spec),
            session.caller("player", player_spec) if player_spec else None,
            best_of,
        )
        chosen = {
            f"each reply is the best of {best_of} by these same checks, which flatters its score": 0
        }
        with store.db:
            store.set("planned", len(bookings))
            store.set(
                "notes",
                dict(job.reading.notes) | (chosen if best_of > 1 and not job.setup.judge else {}),
            )
        return job.finish(store, session, lambda: _hold_all(job, store, stage, bookings))


def _game_settings(job: ScoringJob, bookings: list[Booking]) -> dict[str, str]:
    """Only those that are set, so that runs without them keep their settings."""
    states = [(b.state, list(b.changes.items())) for b in bookings]
    settings = {
        "state": digest(states)[:8] if any(map(any, states)) else "",
        "action_pattern": job.reading.tags.pattern if job.reading.tags else "",
    }
    return {name: value for name, value in settings.items() if value}


async def _hold_all(job: ScoringJob, store: Store, stage: Stage, bookings: list[Booking]) -> None:
    results, transcripts = Results(store), Transcripts(store)
    scorer = job.setup.blueprint(without_judge=True).build() if stage.best_of > 1 else None
    finished = results.finished()
    waiting = [entry for entry in enumerate(bookings) if entry[0] not in finished]

    async def hold(entry: tuple[int, Booking]) -> None:
        position, booking = entry
        character, plan = booking.character, booking.plan
        brief = job.setup.brief_of(character)

        async def rank(messages: list[Message], candidates: list[Completion]) -> list[float]:
            assert scorer
            said = (tuple(answered(messages, take.text, take.actions)) for take in candidates)
            talks = (Conversation(messages=each, state=booking.state) for each in said)
            subjects = [Subject(talk, character, brief) for talk in talks]
            return [merit(s[-1].turn) for s in await asyncio.to_thread(scorer.score, subjects)]

        conversation, is_finished = await stage.hold(booking, rank)
        with store.db:
            transcripts.put(position + 1, Subject(conversation, character, brief))
            results.put(position, plan.id, is_finished)
        advance(1)

    with progress("Holding conversations", len(waiting)) as advance:
        await for_each(waiting, hold, job.calls.concurrency)


def _replayed(
    job: ScoringJob,
    logs: list[SourceFile],
    cast: Cast,
    most: int | None,
    turns: int | None,
    opening: State,
) -> Iterator[Booking]:
    """Each log's player lines, said again to the character that the log names."""
    held: dict[str, int] = {}
    names: set[str] = set()
    for conversation, character in job.reading.conversations(logs, cast):
        if character not in cast.characters:
            raise InputError(
                f"{conversation.id} is with {character.name}, who is not among the "
                "characters given."
            )
        logged = enumerate(conversation.messages)
        said = {index: m for index, m in logged if m.role == "user" and m.content.strip()}
        steps = [Step(message.content, message.dramaturg.probe) for message in said.values()][
            :turns
        ]
        if steps and held.get(character.label, 0) != most:
            held[character.label] = held.get(character.label, 0) + 1
            name = (
                conversation.id
                if conversation.id not in names
                else f"{conversation.id}#{len(names) + 1}"
            )
            names.add(name)
            yield Booking(
                character.model_copy(update={"scene": conversation.scene or character.scene}),
                Plan(name, "", steps),
                opening | conversation.state,
                _changes(conversation, list(said)[:turns]),
            )
    if not names:
        raise InputError("The logs to replay have no player lines.")


def _changes(conversation: Conversation, lines: list[int]) -> dict[int, State]:
    """What changed in a log by the time that each of the player's lines was answered."""
    messages, changes, done = conversation.messages, {}, 0
    for number, line in enumerate(lines):
        is_answered = line + 1 < len(messages) and messages[line + 1].role == "assistant"
        stop = line + 1 + is_answered
        changes[number], done = carried({}, messages[done:stop]), stop
    return {number: change for number, change in changes.items() if change}
