"""Checks lines as the run's were checked, but against the brief file as it is now."""

import asyncio
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from dramaturg.api.reviewing.workbench import Workbench, file_stamp
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.hint_text import spelled_out
from dramaturg.cam.scoring.scorer import Scorer, Subject
from dramaturg.core.character import Brief, Character, Hint
from dramaturg.core.chat import Caller
from dramaturg.core.conversation import Conversation
from dramaturg.core.errors import InputError
from dramaturg.core.record import Record
from dramaturg.core.results import Turn
from dramaturg.formats.brief_edit import Section, edit_brief
from dramaturg.formats.brief_file import append_brief, read_briefs
from dramaturg.formats.cast import spelling
from dramaturg.models.spec import ModelSpec
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts

INHERITED = ("phrases", "embedding_model", "nli_model", "multilingual", "full_precision")


class NoteChange(Record):
    section: Section
    old: str = ""
    new: str = ""


def options_of(store: Store) -> dict[str, Any]:
    """How the run was scored, but for its judge and its users' metrics."""
    signature, given = store.get("settings")["signature"], Provenance.load(store).options
    options = {name: value for name, value in given.items() if name in INHERITED}
    return options | {"text_only": "embedding" not in signature}


def last_reply_only(conversation: Conversation, end: int | None = None) -> Conversation:
    """Its first `end` messages, with all but the last as context."""
    messages = conversation.messages[:end]
    context = (message.model_copy(update={"weight": 0}) for message in messages[:-1])
    return conversation.model_copy(update={"messages": (*context, *messages[-1:])})


class Rechecker:
    def __init__(self, bench: Workbench, judge: tuple[ModelSpec, Caller] | None) -> None:
        self._bench, self._path, self._judge = bench, bench.files.brief, judge
        self._options = options_of(bench.inbox.store)
        self._loading = asyncio.Lock()

    @cached_property
    def _scorer(self) -> Scorer:
        spec = self._judge[0] if self._judge else None
        return ScoringSetup(spec, **self._options).blueprint().build()

    async def check(self, subjects: Sequence[Subject]) -> list[list[Turn]]:
        """The brief of each subject is used only if the file has none for its character."""
        batch = [s._replace(brief=_with_rules(self.brief(s.character, s.brief))) for s in subjects]
        return await self.check_as_given(batch)

    async def check_as_given(self, batch: Sequence[Subject]) -> list[list[Turn]]:
        async with self._loading:
            scorer = await asyncio.to_thread(lambda: self._scorer)
        results = await (
            scorer.score_with(self._judge[1], batch)
            if self._judge
            else asyncio.to_thread(scorer.score, batch)
        )
        return [[scored.turn for scored in replies] for replies in results]

    def brief(self, character: Character, stored: Brief) -> Brief:
        return self._written().get(spelling(character.label), stored)

    def _written(self) -> dict[str, Brief]:
        has_briefs = self._path.is_file() and self._path.stat().st_size
        return _briefs_in(self._path, file_stamp(self._path)) if has_briefs else {}

    def edit(self, character: Character, stored: Brief, changes: Sequence[NoteChange]) -> None:
        if spelling(character.label) not in self._written():
            # `score --brief` needs every character, so a new file starts with all the run's.
            roles = () if self._written() else Transcripts(self._bench.inbox.store).roles()
            for brief in ({c.label: b for c, b in roles} | {character.label: stored}).values():
                append_brief(self._path, brief)
        for change in changes:
            new = _entry(self.brief(character, stored), change)
            try:
                edit_brief(self._path, character.label, change.section, change.old, new)
            except ValueError as error:
                raise InputError(f"{self._path}: {error}") from None


@lru_cache(maxsize=1)
def _briefs_in(path: Path, _stamp: object) -> dict[str, Brief]:
    return {spelling(brief.label): brief for brief in read_briefs(path)}


def _with_rules(brief: Brief) -> Brief:
    hints = tuple(part for hint in brief.hints for part in spelled_out(hint, brief.name))
    return brief.model_copy(update={"hints": hints})


def _entry(brief: Brief, change: NoteChange) -> Any:
    """The old entry with the new text. Rules that its old wording gave go with that wording."""
    text = " ".join(change.new.split())
    old = next((e for e in getattr(brief, change.section) if e.text == change.old), None)
    if not (text and change.old and old):
        return text
    is_read_off = isinstance(old, Hint) and old in spelled_out(Hint(text=old.text), brief.name)
    return text if is_read_off or [*old.data()] == ["text"] else old.data() | {"text": text}
