"""Serves the review app for a run."""

import socket
import sqlite3
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from aiohttp import web

from dramaturg.api.folders import PathLike
from dramaturg.api.reviewing.checking import Rechecker
from dramaturg.api.reviewing.guard import HOST, Guard
from dramaturg.api.reviewing.routes import DeskRoutes, routes_of
from dramaturg.api.reviewing.server import Review
from dramaturg.api.reviewing.simulator import Simulator
from dramaturg.api.reviewing.workbench import Files, Workbench
from dramaturg.api.reviewing.writing_routes import WritingRoutes
from dramaturg.core.accepted import Accepted
from dramaturg.core.errors import InputError
from dramaturg.formats import accepted as accepted_file
from dramaturg.formats import suite_file
from dramaturg.formats.feedback import edit_feedback, feedback_on
from dramaturg.formats.inputs import FEEDBACK_FILE
from dramaturg.models.catalogue import Catalogue, with_template
from dramaturg.models.spec import ModelLike, ModelSpec
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.migrations import MIGRATIONS
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.session import CallSettings, Session
from dramaturg.runs.store import Store, is_writable, reading

# The same port each time keeps bookmarks working.
USUAL_PORT = 8730
CALLS_AT_ONCE = 4
LARGEST_REQUEST = 32 * 2**20


def review(
    run: PathLike,
    *,
    actor: ModelLike | None = None,
    port: int | None = None,
    open: bool = True,
    judge: ModelLike | None = None,
    accepted: PathLike | None = None,
    feedback: PathLike | None = None,
    brief: PathLike | None = None,
    suite: PathLike | None = None,
    template: PathLike | None = None,
    config: PathLike | Iterable[PathLike] | None = None,
    wait: bool = True,
) -> Review:
    """Serves the review app for `run` on 127.0.0.1, prints its address, and opens it if `open`.

    Args:
        run: The folder of a run of `score` or `play`.
        actor: The model that plays the characters in the simulator.
        port: 0 picks a free one. By default 8730, if that is free.
        open: Whether to open the address in a browser.
        judge: A model that also reads the lines that the app checks.
        accepted: The file of findings that are no fault, and of thresholds; by default the run's.
        feedback: The file of marks, confirmations and picks; by default in the run's folder.
        brief: The brief file that is edited; by default the run's, or `brief.yaml`.
        suite: The file that playtests are saved to; by default `playtests.yaml`.
        template: The actor's prompt template.
        config: Files that name models and give their settings.
        wait: Whether to serve until Ctrl-C, or return at once, to be closed by the caller.
    """
    catalogue = Catalogue(config)
    actor_spec = with_template(catalogue.resolve(actor), template) if actor else None
    judge_spec = catalogue.resolve(judge) if judge else None
    with reading(Path(run).expanduser()) as store:
        folder, files = store.folder.absolute(), _files(store, accepted, feedback, brief, suite)
        # As for the gate, the run's copy serves if its file is not here.
        carried = Accepted() if accepted else GateSettings.load(store).accepted
    with ExitStack() as stack:
        listener = stack.enter_context(_listening(port))
        if not feedback and not files.feedback.exists() and (folder / FEEDBACK_FILE).is_file():
            # The run cannot be written to, so its writers' work goes on in a copy.
            edit_feedback(files.feedback, lambda held: held.update(feedback_on(folder)))
        bench = stack.enter_context(closing(Workbench(folder, files, carried)))
        session = _session(folder, stack)
        guard = Guard(listener.getsockname()[1])
        app = _application(bench, guard, session, actor_spec, judge_spec)
        serving = Review(app, guard.address, listener, session, stack.pop_all())
    print(f"Reviewing {run} at {serving.url}", flush=True)
    print(f"Decisions go to {files.accepted} and {files.feedback}.", file=sys.stderr)
    if open:
        threading.Thread(target=webbrowser.open, args=(serving.url,), daemon=True).start()
    if wait:
        serving.wait()
    return serving


def _files(store: Store, *given: PathLike | None) -> Files:
    if (kind := store.get("settings")["kind"]) not in ("score", "play"):
        raise InputError(
            f"{store.folder} is a run of `dramaturg {kind}`; review takes one of score or play. "
            "Open its report.html."
        )
    # A run that came from another machine names files that this one has not got.
    own = (store.get("accepted_file", ""), Provenance.load(store).options.get("brief", ""))
    accepted, brief = (Path(path) if _is_here(Path(path)) else None for path in own)
    usual = (
        accepted or accepted_file.DEFAULT_FILE,
        store.folder / FEEDBACK_FILE if is_writable(store.folder) else FEEDBACK_FILE,
        brief or "brief.yaml",
        suite_file.DEFAULT_FILE,
    )
    paths = [Path(a or b).expanduser().absolute() for a, b in zip(given, usual, strict=True)]
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("--accepted, --feedback, --brief and --suite must be different files.")
    for path in paths:
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{path} should be a file, in a folder that exists.")
    return Files(*paths)


def _is_here(path: Path) -> bool:
    """Whether it exists, or is the usual file of a folder that does."""
    return path.is_file() or (path.name == accepted_file.DEFAULT_FILE.name and path.parent.is_dir())


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listening(0)
        cause = getattr(error, "strerror", error)
        raise InputError(f"Cannot listen on port {port}: {cause}. --port 0 picks one.") from None


def _session(folder: Path, stack: ExitStack) -> Session:
    """Its calls are kept in memory, so that the run stays as it is."""
    db = stack.enter_context(closing(sqlite3.connect(":memory:", check_same_thread=False)))
    db.executescript("".join(MIGRATIONS))
    return Session(Store(folder, db), CallSettings(CALLS_AT_ONCE))


def _application(
    bench: Workbench,
    guard: Guard,
    session: Session,
    actor: ModelSpec | None,
    judge: ModelSpec | None,
) -> web.Application:
    checking = Rechecker(bench, (judge, session.caller("judge", judge)) if judge else None)
    simulator = None
    if actor:
        player = session.actor("actor", actor)
        simulator = Simulator(player, actor.is_stateful, checking, bench.files)
    desk = DeskRoutes(bench, actor.name if actor else "")
    app = web.Application(middlewares=[guard.middleware], client_max_size=LARGEST_REQUEST)
    app.router.add_get("/", desk.page)
    for answerer in (desk, WritingRoutes(bench, checking, simulator)):
        app.add_routes(routes_of(bench, answerer))
    return app
