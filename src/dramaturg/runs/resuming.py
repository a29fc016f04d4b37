"""Whether a command may go on with the run that a folder holds."""

import json
import uuid
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dramaturg.core.errors import InputError
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store, reading, to_json
from dramaturg.runs.transcripts import Transcripts

# The command that judges a run's replies again, and calls no actor.
JUDGE_AGAIN = {"score": "score", "play": "score", "interview": "interview --answers"}


def can_resume(folder: Path, even_finished: bool) -> bool:
    try:
        with reading(folder) as store:
            return not store.get("superseded") and (even_finished or not _is_finished(store))
    except InputError:
        # Nothing is stored there yet. If it is damaged instead, opening it says so.
        return True


def begin(store: Store, settings: Mapping[str, Any], provenance: Provenance) -> None:
    """Starts a run, or takes up one that has the same settings and models and is not finished.

    `score` only reads what others said, so a finished run of it may be given more logs.
    """
    wanted = json.loads(to_json(settings))
    if _has_work(store):
        _check_resumable(store, wanted, provenance)
    else:
        store.db.execute("DELETE FROM meta WHERE key != 'run'")
        store.set("id", uuid.uuid4().hex)
    transcripts = Transcripts(store)
    scored = transcripts.count() - transcripts.count(unscored=True)
    scored -= sum(transcripts.left_out().values())
    store.set("reused", {"calls": CallLog(store).count(), "conversations": scored})
    store.set("settings", wanted)
    store.set("ended", False)
    provenance.save(store)


def end(store: Store) -> None:
    """Called once the report is written, so that a command stopped before then can resume."""
    with store.db:
        store.set("ended", True)


def _has_work(store: Store) -> bool:
    return store.get("settings") is not None and any(
        store.db.execute(f"SELECT 1 FROM {table}").fetchone()
        for table in ("conversations", "calls", "results")
    )


def _is_finished(store: Store) -> bool:
    pending = Results(store).pending() or Transcripts(store).count(unscored=True)
    return _has_work(store) and store.get("ended", True) and not pending


def _check_resumable(store: Store, wanted: dict[str, Any], provenance: Provenance) -> None:
    stored, earlier = store.get("settings"), Provenance.load(store)
    changes = [*_changes(stored, wanted), *_other_models(store, earlier, provenance)]
    if changes and earlier.version != provenance.version and stored["kind"] == wanted["kind"]:
        command = JUDGE_AGAIN.get(stored["kind"])
        upgrade = f" To upgrade it: dramaturg {command} {store.folder} --out NEW" if command else ""
        raise InputError(
            f"{_refusal(store, f'a run of another version of Dramaturg ({changes[0]})')}{upgrade}"
        )
    if changes:
        raise _refusal(store, f"a run with other settings ({'; '.join(changes[:4])})")
    if reason := store.get("superseded"):
        raise _refusal(store, f"a run that cannot go on ({reason})")
    if wanted["kind"] != "score" and _is_finished(store):
        raise _refusal(store, "a finished run")


def _changes(stored: dict[str, Any], wanted: dict[str, Any]) -> Iterator[str]:
    for key in sorted(stored.keys() | wanted.keys()):
        old, new = stored.get(key), wanted.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _changes(old, new)
        elif old != new:
            yield f"{key} was {old!s:.60}, now {new!s:.60}"


def _other_models(store: Store, earlier: Provenance, now: Provenance) -> Iterator[str]:
    """A model that never answered may be put right, since nothing of it would be mixed in."""
    answered = CallLog(store).served_by()
    before = {(model.role, model.name): model for model in earlier.models if not model.source}
    for model in now.models:
        old = before.get((model.role, model.name))
        if old and model.role in answered and not model.source:
            if old.address != model.address:
                yield f"the {model.role} was at {old.address}, now {model.address}"
            if old.code != model.code:
                yield f"the {model.role}'s function has changed"


def _refusal(store: Store, what: str) -> InputError:
    return InputError(
        f"{store.folder} holds {what}. To start again, choose another --out, or remove that run. "
        f"To reread it, use `dramaturg report {store.folder}` or `dramaturg export`."
    )
