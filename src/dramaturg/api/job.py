"""What every function that makes a run sets up: its reader, its models and its folder."""

import gc
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dramaturg.api import options as groups
from dramaturg.api.folders import PathLike, run_folder
from dramaturg.formats.reading import Reading
from dramaturg.models.catalogue import Catalogue
from dramaturg.reports.files import check_page
from dramaturg.runs import store as stores
from dramaturg.runs.call_log import CallLog, Usage
from dramaturg.runs.session import CallSettings, Session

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
    """What `function(*arguments, **options)` would use from the start. No model is called."""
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
        self.reading = Reading(**groups.only(options, groups.Reading))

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
                out = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            folder = run_folder(out, settings["kind"], settings, *inputs)
            # Refused now, and not when the calls have been paid for.
            check_page(folder / stores.REPORT_FILE)
            store = stack.enter_context(stores.writing(folder))
            store.adopt(settings)
            yield store, Session(store, self.calls)
            if self.calls.is_dry:
                raise _Rehearsed(CallLog(store).usage())
