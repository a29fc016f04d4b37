"""What the app's page may ask for. A method named get_x or post_x answers /api/x."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from aiohttp import web
from pydantic import Field, ValidationError, validate_call

from dramaturg.api.reviewing import decisions, loading
from dramaturg.api.reviewing.decisions import Decision, DecisionName, MarkChange
from dramaturg.api.reviewing.workbench import Workbench
from dramaturg.core.errors import DramaturgError, InputError
from dramaturg.core.feedback import Mark
from dramaturg.formats.accepted import edit_accepted
from dramaturg.reports import inbox_view, review_page
from dramaturg.reports.page import render
from dramaturg.reports.score_overview import overview
from dramaturg.runs.inbox import DecisionState, Filter, Inbox
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import reading

JsonBody = dict[str, Any]


def routes_of(bench: Workbench, answerer: object) -> Iterator[web.RouteDef]:
    for name in dir(answerer):
        verb, _, path = name.partition("_")
        if verb in ("get", "post"):
            method = validate_call(getattr(answerer, name))
            yield web.route(verb.upper(), f"/api/{path}", _handler(bench, method))


def _handler(
    bench: Workbench, method: Callable[..., Any]
) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        try:
            given = dict(await request.json() if request.method == "POST" else request.query)
        except (ValueError, TypeError, RecursionError):
            raise InputError("The request should be a JSON object.") from None
        given.pop("token", None)
        bench.catch_up()
        try:
            answer = method(**given)
            return web.json_response(await answer if inspect.isawaitable(answer) else answer)
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None

    return handle


class DeskRoutes:
    def __init__(self, bench: Workbench, actor: str) -> None:
        self._bench, self._actor = bench, actor
        self._overview: tuple[str, asyncio.Task[str]] | None = None

    async def page(self, _: web.Request) -> web.Response:
        bench = self._bench
        bench.catch_up()
        values = {"files": bench.files, "folder": bench.folder, "actor": self._actor}
        page = render("review.html", **values, **inbox_view.menus(bench.inbox))
        return web.Response(text=page, content_type="text/html")

    def get_status(self, seen: str = "") -> JsonBody:
        """Nothing, if all is as it was at the version `seen`."""
        bench = self._bench
        if seen == bench.version:
            return {}
        marks = (mark for mark in bench.feedback.values() if mark.marks or mark.correction)
        return {
            "version": bench.version,
            "edition": bench.edition,
            "open": int((bench.inbox.states == DecisionState.OPEN).sum()),
            "marks": [mark.data() for mark in marks],
        }

    def get_findings(self, page: int = 1, **filters: str) -> JsonBody:
        return review_page.findings(self._bench.inbox, _filter(filters), page)

    def get_conversations(self, page: int = 1, **filters: str) -> JsonBody:
        return review_page.conversations(self._bench.inbox, _filter(filters), page)

    def get_script(self, conversation: str, reply: int = 0) -> JsonBody:
        return {"html": review_page.script(self._bench.inbox, conversation, reply)}

    async def get_overview(self) -> JsonBody:
        """It reads every reply, so it is made only when asked for, and beside the other work."""
        bench = self._bench
        if not self._overview or self._overview[0] != bench.version:
            making = asyncio.to_thread(_overview, bench.folder, bench.files.accepted)
            self._overview = bench.version, asyncio.create_task(making)
        try:
            return {"html": await asyncio.shield(self._overview[1])}
        except DramaturgError:
            self._overview = None
            raise

    def get_thresholds(self) -> JsonBody:
        bench, limits = self._bench, self._bench.accepted.least_confidence
        dismissed = decisions.dismissed(bench)
        upheld = bench.confirmed - dismissed
        return {"html": review_page.thresholds(bench.inbox, upheld, dismissed, limits)}

    def post_threshold(
        self, kind: str, least: Annotated[float, Field(ge=0, le=1)] | None
    ) -> JsonBody:
        before = self._bench.accepted.least_confidence.get(kind.lower())
        edit_accepted(self._bench.accepted_file(), least_confidence={kind: least or None})
        return {"before": before}

    def post_decisions(self, changes: list[Decision]) -> JsonBody:
        return {"undo": [each.model_dump() for each in decisions.decide(self._bench, changes)]}

    def post_problem(self, state: DecisionName, filters: dict[str, str]) -> JsonBody:
        changes = decisions.for_every_row(self._bench, _filter(filters), state)
        return self.post_decisions(list(changes))

    def post_marks(self, changes: list[MarkChange]) -> JsonBody:
        return {"skipped": decisions.change_marks(self._bench, changes)}

    def post_load(self, marks: list[Mark]) -> JsonBody:
        loaded = loading.load(self._bench, marks)
        return vars(loaded) | {"before": [mark.data() for mark in loaded.before]}

    def post_restore(self, marks: list[Mark]) -> JsonBody:
        loading.restore(self._bench, marks)
        return {}


def _filter(given: dict[str, str]) -> Filter:
    wanted = Filter(**{name: given.get(name, "") for name in Filter.__dataclass_fields__})
    return replace(wanted, state={"": "open", "all": ""}.get(wanted.state, wanted.state))


def _overview(folder: Path, accepted: Path) -> str:
    with reading(folder) as store:
        run = ScoreRun.load(store, accepted if accepted.is_file() else None)
        inbox = Inbox(store, run.accepted)
        values = overview(run, inbox, inbox_view.most_telling(inbox))
        return render("overview.html", **values, is_live=True)
