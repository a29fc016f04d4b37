"""Records findings as accepted, so that they fail no gate."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dramaturg.api.folders import PathLike
from dramaturg.api.stored import load
from dramaturg.core.accepted import Accepted, AcceptedFinding
from dramaturg.core.displayed import Displayed
from dramaturg.core.errors import InputError
from dramaturg.core.results import Finding
from dramaturg.formats.accepted import accepted_path, edit_accepted, read_accepted
from dramaturg.gate.thresholds import Thresholds, listed
from dramaturg.runs.playtest_run import PlaytestRun
from dramaturg.runs.score_run import ScoreRun

Faults = dict[str, tuple[str, Finding]]


@dataclass(frozen=True)
class Acceptance(Displayed):
    """What `accept` did to the file."""

    path: Path
    added: list[AcceptedFinding]
    removed: list[AcceptedFinding]
    unmatched: list[AcceptedFinding]
    """Entries that are still in the file, and match nothing in the run."""
    entries: int

    def to_dict(self) -> dict[str, Any]:
        lists = {"added": self.added, "removed": self.removed, "unmatched": self.unmatched}
        rows = {name: [entry.model_dump() for entry in group] for name, group in lists.items()}
        return rows | {"entries": self.entries, "file": str(self.path)}


def accept(
    run: PathLike,
    ids: str | Iterable[str] | None = None,
    *,
    accepted: PathLike | None = None,
    reason: str = "",
    kind: str | None = None,
    character: str | None = None,
    remove: bool = False,
    prune: bool = False,
) -> Acceptance:
    """Records findings as accepted: by default what fails the run's gate, or else its errors.

    Args:
        run: The run, or its folder.
        ids: Takes these findings.
        accepted: The file. By default the run's own, or ./dramaturg-accepted.yaml.
        reason: Is kept with each finding.
        kind: Takes every fault of this kind.
        character: Takes only this character's.
        remove: Takes the findings out of the file instead.
        prune: Only takes out the entries that match nothing in the run.
    """
    found = load(run)
    if not isinstance(found, ScoreRun | PlaytestRun):
        raise InputError(
            f"{found.path} is a run of `dramaturg {found.settings['kind']}`, with no findings."
        )
    accepted = accepted or (found.accepted_file if found.accepted_file.is_file() else None)
    held = read_accepted(accepted)
    faults = _faults(found)
    names = [name.lower() for name in listed(ids)]
    if prune and (names or kind or character or remove):
        raise InputError(
            "--prune goes alone: it drops every entry that matches nothing in the run."
        )
    if remove and not (names or kind or character):
        raise InputError("--remove needs ids, a --kind or a --character.")
    if prune:
        now = edit_accepted(accepted, remove=_prunable(found, held, faults))
    elif remove:
        entries = _chosen(held.by_id, str(accepted_path(accepted)), names, kind, character)
        now = edit_accepted(accepted, remove=[entry.id for entry in entries])
    else:
        offered = {name: AcceptedFinding.of(*fault, reason) for name, fault in faults.items()}
        entries = _chosen(offered, str(found.path), names, kind, character)
        if not (names or kind):
            entries = [e for e in entries if _fails(found.thresholds, held, faults[e.id][1])]
        now = edit_accepted(accepted, add=entries)
    return Acceptance(
        accepted_path(accepted),
        [entry for entry in now.accepted if held.by_id.get(entry.id) != entry],
        [entry for entry in held.accepted if entry.id not in now.by_id],
        [e for e in now.accepted if e.id not in faults and _could_find(found, e)],
        len(now.by_id),
    )


def _faults(run: ScoreRun | PlaytestRun) -> Faults:
    if isinstance(run, PlaytestRun):
        return run.faults()
    return {f.id: (t.character, f) for t in run.each_turn() for f in t.findings if f.cost}


def _could_find(run: ScoreRun | PlaytestRun, entry: AcceptedFinding) -> bool:
    return (run if isinstance(run, PlaytestRun) else run.excused).could_find(entry)


def _chosen(
    offered: dict[str, AcceptedFinding],
    place: str,
    ids: list[str],
    kind: str | None,
    character: str | None,
) -> list[AcceptedFinding]:
    """Whatever is named must be there, so that a slip of the keyboard does not pass for success."""
    if unknown := [name for name in ids if name not in offered]:
        raise InputError(f"{place} has no fault with the id {', '.join(unknown):.200}.")
    entries = [offered[name] for name in ids] or list(offered.values())
    for field, wanted in (("kind", kind), ("character", character)):
        if wanted:
            known = sorted({getattr(entry, field) for entry in entries})
            entries = [e for e in entries if getattr(e, field).casefold() == wanted.casefold()]
            if not entries:
                others = ", ".join(known) or "none"
                raise InputError(
                    f"{place} has no fault with the {field} '{wanted}': {others:.300}."
                )
    return entries


def _fails(limits: Thresholds, held: Accepted, finding: Finding) -> bool:
    """A minimum is missed by no one finding, so it chooses none."""
    by_finding = Thresholds({}, limits.forbid, limits.fail_on) or Thresholds(fail_on="error")
    is_excused = finding.id not in held.by_id and held.excuse(finding)
    return not is_excused and bool(by_finding.failed_by(finding))


def _prunable(run: ScoreRun | PlaytestRun, held: Accepted, faults: Faults) -> list[str]:
    """A file may serve several runs, so the entries of characters that this one lacks are left."""
    if run.pending or run.failures or (isinstance(run, ScoreRun) and run.sample):
        raise InputError(
            f"{run.path} has replies that were not scored, so it cannot show that an entry is no "
            "longer needed."
        )
    unmatched = (e for e in held.accepted if e.id not in faults and _could_find(run, e))
    if isinstance(run, PlaytestRun):
        return [entry.id for entry in unmatched]
    cast = {"", *(character.name for character in run.characters)}
    return [entry.id for entry in unmatched if entry.character in cast]
