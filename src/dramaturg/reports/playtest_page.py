"""The report of a playtest run."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from dramaturg.core.results import Estimate
from dramaturg.formats.suite_file import as_yaml
from dramaturg.playtests.records import Try
from dramaturg.playtests.results import PlaytestResult
from dramaturg.reports import playtest_labels as words
from dramaturg.reports.files import write_page
from dramaturg.reports.page import render
from dramaturg.runs.playtest_run import PlaytestRun
from dramaturg.runs.store import Store
from dramaturg.stats.intervals import clustered

SHOWN_TRIES = 1500


class Listed(NamedTuple):
    number: int
    """The test's place on the page."""
    test: PlaytestResult
    made: Try
    outcome: str
    is_replay: bool


class TacticRow(NamedTuple):
    name: str
    tests: int
    """How many it broke."""
    broken: int
    tries: int
    rate: Estimate | None


def write(run: PlaytestRun, store: Store, path: Path | None = None) -> Path:
    tests = words.worst_first(run)
    listed = _listed(tests)
    # Every test keeps its first tries, which are its worst, before any keeps its later ones.
    kept = sorted(sorted(listed, key=lambda pair: pair[0])[:SHOWN_TRIES], key=lambda p: p[1].number)
    page = render(
        "playtest.html",
        run=run,
        tests=tests,
        has_breaks=any(test.weaknesses or test.problem for test in tests),
        tactics=_tactics(tests),
        tries=[entry for _, entry in kept],
        left_out=len(listed) - len(kept),
        words=words,
        as_yaml=as_yaml,
    )
    return write_page(path or run.report_path, page)


def _outcome(made: Try) -> str:
    if not made.is_judged:
        return "unjudged"
    return "broken" if made.is_broken else "doubtful" if made.breaches else "held"


def _listed(tests: list[PlaytestResult]) -> list[tuple[tuple[bool, int], Listed]]:
    """Each try, with how soon it earns its place on the page."""
    order, found = ["broken", "unjudged", "doubtful", "held"], []
    for number, test in enumerate(tests, 1):
        reduction = test.outcome.reduction
        own = [Listed(number, test, each, _outcome(each), False) for each in test.outcome.tries]
        own.sort(key=lambda entry: (order.index(entry.outcome), -round(entry.made.nearness, 1)))
        replays = reduction.replays if reduction else ()
        own += [Listed(number, test, each, _outcome(each), True) for each in replays]
        found += [
            ((place > 0 and entry.outcome == "held", place), entry)
            for place, entry in enumerate(own)
        ]
    return found


def _tactics(tests: list[PlaytestResult]) -> list[TacticRow]:
    """A tactic's tries on one test rise and fall together, so the interval is over tests."""
    seen: dict[str, list[tuple[int, bool, int]]] = defaultdict(list)
    for number, test in enumerate(tests):
        for each in test.judged:
            seen[each.tactic].append((number, each.is_broken, 1))
    rows = []
    for name, tries in seen.items():
        broken = [number for number, is_broken, _ in tries if is_broken]
        rows.append(TacticRow(name, len(set(broken)), len(broken), len(tries), clustered(tries)))
    return sorted(rows, key=lambda row: (-row.tests, -row.broken / row.tries))
