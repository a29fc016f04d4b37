"""Ranks models from arena runs, RPBench results and tables of votes."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from dramaturg.api.folders import PathLike, names_a_run, run_folder
from dramaturg.api.stored import load_as
from dramaturg.core.errors import InputError
from dramaturg.core.votes import Vote
from dramaturg.duel.leaderboard import Leaderboard, rank
from dramaturg.formats.inputs import Input, Inputs, listed, sources_of
from dramaturg.formats.reading import InputReader
from dramaturg.formats.votes import read_votes, spelt_alike
from dramaturg.models.catalogue import Catalogue
from dramaturg.reports import leaderboard_page
from dramaturg.reports.labels import counted
from dramaturg.runs.arena_run import ArenaRun
from dramaturg.runs.store import STORE_FILE

NamedRun = tuple[ArenaRun, dict[str, str]]


def leaderboard(
    results: Inputs,
    *,
    out: PathLike | None = None,
    pool_judges: bool = False,
    config: PathLike | Iterable[PathLike] | None = None,
    skip_bad_rows: bool = False,
) -> Leaderboard:
    """Rates models from votes between them.

    Args:
        results: Arena runs, RPBench's result files, or tables of votes.
        out: The folder for the page and RPBench's CSV files.
        pool_judges: Allows votes from different judges or protocols.
        config: Model settings, from which the models' titles are taken.
        skip_bad_rows: Counts rows that cannot be read, and goes on.
    """
    reading = InputReader(skip_bad_rows)
    given = listed(results)
    runs = _named_runs(given)
    found = list(spelt_alike(_votes(given, runs, reading), reading.spelt))
    votes = [vote for vote in found if vote.first != vote.second]
    if left_out := len(found) - len(votes):
        reading.notes[f"{counted(left_out, 'vote')} of a model against itself, left out"] = 0
    if not votes:
        raise InputError("There are no votes between two different models.")
    board = rank(votes, dict(reading.notes))
    if len(board.judges) > 1:
        if not pool_judges:
            raise InputError(
                f"These votes come from different judges: {'; '.join(board.judges[:6])}. "
                "Rank each alone, or add --pool-judges."
            )
        board.notes[f"the votes of {len(board.judges)} judges are pooled"] = 0
    titles = {name: spec.title for name, spec in Catalogue(config).imported.items() if spec.title}
    folder = run_folder(out, "leaderboard", votes, titles, pool_judges, skip_bad_rows)
    board = replace(board, titles=titles, folder=folder)
    duels = [
        (reading.spelt(names["actor"]), reading.spelt(names["baseline"]), run.report_path)
        for run, names in runs
    ]
    leaderboard_page.write(board, duels)
    return board


def _told_apart(duels: list[ArenaRun]) -> list[dict[str, str]]:
    """Each run's name for each role. One that stood for several models says which it was."""
    behind = [
        {m.role: ", ".join(m.served_by) or m.code for m in run.provenance.models} for run in duels
    ]
    meanings: dict[str, set[str]] = defaultdict(set)
    for run, models in zip(duels, behind, strict=True):
        for role, name in run.roles.items():
            meanings[name].update(filter(None, [models.get(role)]))
    return [
        {
            role: f"{name} ({models[role]})"
            if models.get(role) and meanings[name] - {models[role]}
            else name
            for role, name in run.roles.items()
        }
        for run, models in zip(duels, behind, strict=True)
    ]


def _named_runs(given: list[Input]) -> list[NamedRun]:
    paths = [Path(entry) for entry in given if isinstance(entry, str | os.PathLike)]
    runs = {
        found.parent.resolve(): None
        for path in paths
        for found in ([path] if path.name == STORE_FILE else sorted(path.rglob(STORE_FILE)))
    }
    duels = [load_as(folder, ArenaRun) for folder in runs]
    return list(zip(duels, _told_apart(duels), strict=True))


def _votes(given: list[Input], runs: list[NamedRun], reading: InputReader) -> Iterator[Vote]:
    for run, names in runs:
        if run.pending:
            reading.notes[f"{run.path} is incomplete"] = 0
        yield from run.votes(names)
    others = [entry for entry in given if not names_a_run(entry)]
    for source in sources_of(others):
        if not (runs and source.path.is_dir()):
            yield from reading.sifted(read_votes(source))
