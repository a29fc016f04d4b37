"""What every function that makes a run sets up: its reader, its models and its folder."""

import gc
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from dramaturg.api import options as groups
from dramaturg.api.folders import PathLike, last_and_next, run_folder, stands_for_its_run
from dramaturg.converse.actor_prompt import DEFAULT_TEMPLATE
from dramaturg.converse.prompts import Prompts
from dramaturg.core.errors import IncompleteError
from dramaturg.core.fingerprint import drift_ignored
from dramaturg.formats.inputs import Inputs, beside_run, listed, sources_of
from dramaturg.formats.reading import InputReader
from dramaturg.formats.source import SourceFile
from dramaturg.models.catalogue import Catalogue
from dramaturg.models.spec import ModelSpec
from dramaturg.reports.files import check_page
from dramaturg.runs import resuming
from dramaturg.runs import store as stores
from dramaturg.runs.call_log import CallLog, Usage
from dramaturg.runs.provenance import ModelRecord, ModelRole, Provenance
from dramaturg.runs.session import CallSettings, Session
from dramaturg.runs.stored_run import reuse_note

_is_dry: ContextVar[bool] = ContextVar("is_dry", default=False)


@dataclass(frozen=True)
class Forecast:
    """What a run would use. Calls are exact if none fails; tokens are estimates."""

    usage: list[Usage]

    def to_dict(self) -> dict[str, Any]:
        return {
            "dry_run": True,
            "calls": sum(u.calls for u in self.usage),
            "usage": [*map(asdict, self.usage)],
        }


class _Rehearsed(Exception):  # noqa: N818
    """Carries a dry run's counts out, so that no result of it is ever seen."""


def dry_run(function: Callable[..., object], *arguments: Any, **options: Any) -> Forecast:
    """Estimates the calls, tokens and cost of a run from its start. No model is called.

    Args:
        function: One that calls models, such as `dramaturg.play`.
        *arguments: Its positional arguments.
        **options: Its keyword arguments.
    """
    token = _is_dry.set(True)
    try:
        function(*arguments, **options)
    except _Rehearsed as done:
        return Forecast(done.args[0])
    finally:
        _is_dry.reset(token)
    return Forecast([])


class Job:
    def __init__(self, options: Mapping[str, Any], known: Any, concurrency: int = 8) -> None:
        groups.checked(options, known)
        calling = groups.only(options, groups.Calling)
        self.catalogue = Catalogue(calling.pop("config", None))
        if calling.get("concurrency") is None:
            calling["concurrency"] = concurrency
        self.calls = CallSettings(**calling, is_dry=_is_dry.get())
        self.reading = InputReader(**groups.only(options, groups.ReadingOptions))
        self.options = dict(options)
        self.roles: list[ModelRole] = []
        self.speakers: list[ModelRecord] = []
        """The models of earlier runs, whose replies this one judges."""
        self.functions: list[Callable[..., Any]] = []
        """The user's code that is no model."""

    def cast_as(self, role: str, spec: ModelSpec | None, prompts: Prompts | None = None) -> None:
        """Names a model for the run's record. Without `prompts`, it plays characters."""
        if spec:
            template = prompts.source if prompts else spec.template or DEFAULT_TEMPLATE
            self.roles.append(ModelRole(role, spec, template))

    def runs_and_sources(
        self, inputs: Inputs, out: PathLike | None
    ) -> tuple[list[Path], list[SourceFile]]:
        """Sorts input that may hold earlier runs."""
        runs, others = [], []
        for given in listed(inputs):
            if stands_for_its_run(given, out):
                runs.append(path := Path(given))
                with stores.reading(path) as store:
                    self.speakers += Provenance.load(store).speakers(path)
                if unread := sorted(beside_run(path)):
                    note = f"{path} is read as a run, without its {', '.join(unread[:5])}"
                    self.reading.notes[note] = 0
            else:
                others.append(given)
        return runs, sources_of(others)

    @contextmanager
    def open(
        self, out: PathLike | None, settings: dict[str, Any], *inputs: object
    ) -> Iterator[tuple[stores.Store, Session]]:
        """The run's store. Its settings are kept with whatever is first committed to it."""
        with ExitStack() as stack:
            # A run makes many short-lived objects, which the default looks over far too often.
            stack.callback(gc.set_threshold, *gc.get_threshold())
            gc.set_threshold(100_000)
            if self.calls.is_dry:
                out, self.roles = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
            models = [*map(ModelRecord.of, self.roles), *self.speakers]
            provenance = Provenance(version("dramaturg"), groups.recorded(self.options), models)
            functions = [*self.functions, *filter(None, (role.function for role in self.roles))]
            stack.enter_context(drift_ignored(functions))
            folder = run_folder(out, settings["kind"], settings, provenance, *inputs)
            if not out:
                last, fresh = last_and_next(folder)
                is_reusable = settings["kind"] == "score" and not self._may_have_changed(functions)
                folder = last if resuming.can_resume(last, is_reusable) else fresh
            # Refused now, and not when the calls have been paid for.
            check_page(folder / stores.REPORT_FILE)
            store = stack.enter_context(stores.writing(folder))
            resuming.begin(store, settings, provenance)
            reused = CallLog(store).count()
            try:
                yield store, Session(store, self.calls, self.reading.tags)
            except IncompleteError as error:
                if not reused:
                    raise
                raise IncompleteError(f"{error} It {reuse_note(reused, 'calls')}.") from error
            resuming.end(store)
            if self.calls.is_dry:
                raise _Rehearsed(CallLog(store).usage())

    def _may_have_changed(self, functions: list[Callable[..., Any]]) -> bool:
        """A function may read anything, and a folder's weights may have been trained further."""
        local = (role.spec.target for role in self.roles if role.spec.is_embedded)
        return bool(functions) or any(name and Path(name).expanduser().is_dir() for name in local)
